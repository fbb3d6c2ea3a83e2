/** The inference worker: the models, and nothing of the agent. */
import { expose } from 'comlink';
import { Calls } from '../contracts/abort.ts';
import type { OnDraft, Responder, Role } from '../contracts/completion.ts';
import { attempt } from '../contracts/failure.ts';
import { serveFromWorker } from '../contracts/handshake.ts';
import type { CompletionApi, InferenceApi } from '../contracts/inference-api.ts';
import { EMPTY_SEATS, type OnPoolStatus } from '../contracts/pool.ts';
import { knownCapabilities } from './capabilities.ts';
import { testConnection } from './engines/connection-test.ts';
import { demoEngine } from './engines/demo.ts';
import { Embedder } from './engines/embedder.ts';
import { guarded } from './engines/guard.ts';
import { onEngine, openPool } from './pool/service.ts';
import { SharedPool } from './pool/shared-pool.ts';
import { libraryApi } from './storage/library-api.ts';

const standIns = { demo: guarded(demoEngine('rules')), replay: guarded(demoEngine('replay')) };
const isRole = (responder: Responder): responder is Role => !(responder in standIns);

const embedder = new Embedder();
const calls = new Calls();
/** This tab's calls to the pool, and who wants their drafts. */
const pooled = new Map<string, OnDraft>();
let onStatus: OnPoolStatus = () => undefined;

const pool = new SharedPool(openPool, (news, holder) =>
  news.kind === 'status' ? onStatus(news.status, holder) : pooled.get(news.call)?.(news.draft),
);

function tracked<T>(call: string, onDraft: OnDraft, work: Promise<T>): Promise<T> {
  pooled.set(call, onDraft);
  return work.finally(() => pooled.delete(call));
}

function cancel(call: string): void {
  calls.cancel(call);
  if (pooled.has(call)) void pool.offer((service) => service.cancel(call));
}

const completions: CompletionApi = {
  describe: (responder) =>
    isRole(responder)
      ? pool.call((service) => service.describe(responder))
      : attempt(() => standIns[responder].info),
  hasPlanner: () => pool.call((service) => service.hasPlanner()),
  countTokens: (responder, messages) =>
    isRole(responder)
      ? pool.call((service) => service.countTokens(responder, messages))
      : onEngine(() => standIns[responder].countTokens(messages)),
  complete: (call, responder, request, onDraft) =>
    isRole(responder)
      ? tracked(
          call,
          onDraft,
          pool.call((service) => service.complete(call, responder, request)),
        )
      : onEngine(() =>
          calls.run(call, (stop) => standIns[responder].complete(request, onDraft, stop)),
        ),
  restPlanner: () => pool.call((service) => service.restPlanner()),
  cancel: (call) => attempt(() => cancel(call)),
  embed: (texts) => onEngine(() => embedder.embed(texts)),
};

const api: InferenceApi = {
  ...completions,
  ...libraryApi(calls),
  attach: (port) =>
    attempt(() => {
      // A new line means that the old agent is gone, and its calls would block the engine.
      for (const call of pooled.keys()) cancel(call);
      expose(completions, port);
    }),
  capabilities: () => attempt(knownCapabilities),
  watchPool: (listener) => attempt(() => void (onStatus = listener)),
  async seat(lineup, how) {
    if (how !== 'start') return pool.call((service) => service.seat(lineup, how));
    // Merely opening a tab takes nothing away from another.
    pool.lineup ??= lineup;
    const seated = await pool.offer(async (service) => {
      const known = await service.status();
      if (known.ok && known.value.lineup) onStatus(known.value, pool.holder);
      return service.seat(lineup, how);
    });
    if (!seated) onStatus({ lineup, seats: EMPTY_SEATS }, 'silent');
    return seated ?? { ok: true, value: null };
  },
  testConnection: (url, model) => onEngine(() => testConnection(url, model)),
  checkContract: (call, choice) =>
    tracked(
      call,
      () => undefined,
      pool.call((service) => service.checkContract(call, choice)),
    ),
};

serveFromWorker(api, self);
