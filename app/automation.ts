/** What the command line calls. It goes through the same state as the views do. */
import type { Automation, DrivenGlobals } from '../workers/contracts/automation.ts';
import { proxy } from 'comlink';
import { loupe } from './state/loupe.ts';

function toBase64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

export async function offerAutomation(): Promise<void> {
  const { conversation, models, threads } = loupe;
  const globals = globalThis as DrivenGlobals;
  conversation.onEvent = (event) => globals.loupeHeard?.(event);
  await loupe.start({ engine: 'demo' });
  globals.loupe = {
    capabilities: () => models.probe(),
    install: (id) => models.install(id),
    load: (choice) => models.load(choice),
    checkContract: (choice) => threads.inference.call((api) => api.checkContract(choice)),
    complete: (request) =>
      threads.inference.call((api) =>
        api.complete(
          crypto.randomUUID(),
          'guardian',
          request,
          proxy(() => undefined),
        ),
      ),
    addFile: (name, base64) => conversation.addFile(new File([fromBase64(base64)], name)),
    async readFile(name) {
      const bytes = await conversation.readFile(name);
      return bytes.ok ? { ok: true, value: toBase64(bytes.value) } : bytes;
    },
    removeFile: (name) => conversation.removeFile(name),
    run: (text, seed, tour) => loupe.ask(text, { seed, tour }),
    stop: () => conversation.stop(),
  } satisfies Automation;
  document.documentElement.dataset['driven'] = '';
}
