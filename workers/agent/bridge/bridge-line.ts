import { abortable } from '../../contracts/abort.ts';
import type { BridgeAccess } from '../../contracts/bridge.ts';
import { unwrap } from '../../contracts/failure.ts';
import type { Bridge } from './bridge.ts';

/** The page's connection to the bridge. This thread may make no request of its own. */
export class BridgeLine {
  #access: BridgeAccess | null = null;

  attach(access: BridgeAccess): void {
    this.#access = access;
  }

  /** The bridge as a task that begins now has it, or null while none is connected. */
  async connected(): Promise<Bridge | null> {
    const access = this.#access;
    const offered = await access?.tools();
    if (!access || !offered?.ok || !offered.value) return null;
    return {
      kind: 'paired',
      // They go into the log, and a digest covers a config's secrets.
      tools: offered.value.map(({ name, description, parameters, source }) => ({
        name,
        parameters,
        source,
        ...(description && { description }),
      })),
      isTrusted: async (tool) => unwrap(await access.isTrusted(tool)),
      preview: async (call, signal) => unwrap(await abortable(access.preview(call), signal)),
      async call(call, signal) {
        signal.throwIfAborted();
        const id = crypto.randomUUID();
        const cancel = () => void access.cancel(id);
        signal.addEventListener('abort', cancel);
        try {
          return unwrap(await abortable(access.call(id, call), signal));
        } finally {
          signal.removeEventListener('abort', cancel);
        }
      },
    };
  }
}
