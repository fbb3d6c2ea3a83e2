/** What the command line calls. It goes through the same state as the views do. */
import type { Automation, DrivenGlobals } from '../workers/contracts/automation.ts';
import { proxy, transfer } from 'comlink';
import { attempt, Fault, unwrap } from '../workers/contracts/failure.ts';
import { lineupOf } from '../workers/contracts/pool.ts';
import { backupAutomation } from './backup-automation.ts';
import { circumstancesNow } from './state/ladder/circumstances.ts';
import { loupe } from './state/loupe.ts';

const ignore = () => undefined;

function toBase64(bytes: Uint8Array): string {
  const pieces: string[] = [];
  for (let at = 0; at < bytes.length; at += 8192)
    pieces.push(String.fromCharCode(...bytes.subarray(at, at + 8192)));
  return btoa(pieces.join(''));
}

function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

export async function offerAutomation(): Promise<void> {
  const { conversation, files, models, threads } = loupe;
  const globals = globalThis as DrivenGlobals;
  conversation.onEvent = (event) => globals.loupeHeard?.(event);
  await loupe.start(lineupOf({ engine: 'demo' }));
  const { inference } = threads;
  const picker = Object.assign(document.createElement('input'), { type: 'file', hidden: true });
  document.body.append(picker);
  const picked = () => picker.files?.[0] ?? new File([], '');
  globals.loupe = {
    ...backupAutomation(threads.agent, picked),
    capabilities: () => inference.call((api) => api.capabilities()),
    install: (id, hub) =>
      models.fetch({ id, hub, revision: 'pinned' }, ignore, new AbortController().signal),
    seat: (lineup) =>
      attempt(async () => {
        const info = unwrap(await models.roles.seat(lineup, 'afresh'));
        if (!info) throw new Fault('busy', 'Another tab holds the models.');
        return info;
      }),
    describe: (role) => inference.call((api) => api.describe(role)),
    restPlanner: () => inference.call((api) => api.restPlanner()),
    checkContract: (choice) =>
      inference.call((api) => api.checkContract(crypto.randomUUID(), choice)),
    countTokens: (messages, role) => inference.call((api) => api.countTokens(role, messages)),
    complete: (request, role) =>
      inference.call((api) => api.complete(crypto.randomUUID(), role, request, proxy(ignore))),
    addFile: (name, base64) => files.addOne(new File([fromBase64(base64)], name)),
    addPicked: () => files.addOne(picked()),
    async inspectPicked(limits) {
      const bytes = new Uint8Array(await picked().arrayBuffer());
      const sent = transfer(bytes, [bytes.buffer]);
      return threads.agent.call((api) => api.inspect(picked().name, limits, sent));
    },
    async readFile(name) {
      const bytes = await files.bytesOf(name);
      return bytes.ok ? { ok: true, value: toBase64(bytes.value) } : bytes;
    },
    removeFile: (name) => files.remove(name),
    run: (text, seed, tour, approvals) => loupe.ask(text, { seed, tour, approvals }),
    resume: (approvals) => loupe.resume(approvals),
    approve: (granted) => threads.agent.call((api) => api.approve(granted)),
    saveSkill: (task, name) => threads.agent.call((api) => api.saveSkill(task, name)),
    pairBridge: (url, code) => loupe.bridge.pair(url, code),
    proposeCall: (request, tools) => threads.agent.call((api) => api.proposeCall(request, tools)),
    session: () => threads.agent.call((api) => api.readSession()),
    forget: (id) => threads.agent.call((api) => api.forgetEntry(id)),
    async remember(texts) {
      for (const text of texts) {
        const wording = { kind: 'fact', title: '', text } as const;
        const written = await threads.agent.call((api) => api.writeEntry(wording));
        if (!written.ok) return written;
      }
      for (;;) {
        const index = await threads.agent.call((api) => api.indexMeanings());
        if (!index.ok || index.value?.done === index.value?.total) return index;
      }
    },
    newSession: () => threads.agent.call((api) => api.newSession()),
    async runLevel(order, revision) {
      const now = await circumstancesNow();
      const circumstances = { ...now, revision: revision ?? now.revision };
      return threads.agent.call((api) => api.runLevel(order, circumstances, proxy(ignore)));
    },
    ladderTrace: (run) => threads.agent.call((api) => api.ladderTrace(run)),
    ladderReport: (runs, language) =>
      attempt(async () => (await import('./state/ladder/report.ts')).reportOf(runs, language)),
    stop: () => conversation.stop(),
  } satisfies Automation;
  document.documentElement.dataset['driven'] = '';
}
