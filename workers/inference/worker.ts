/** The inference worker: the models, and nothing of the agent. */
import { expose } from 'comlink';
import { abortable } from '../contracts/abort.ts';
import { attempt } from '../contracts/failure.ts';
import { serveFromWorker } from '../contracts/handshake.ts';
import type { CompletionApi, InferenceApi } from '../contracts/inference-api.ts';
import { probeCapabilities } from './capabilities.ts';
import { testConnection } from './engines/connection-test.ts';
import { checkContract } from './engines/contract.ts';
import { openEngine } from './engines/engines.ts';
import { Pool } from './pool.ts';
import { removeInstalled } from './storage/cache-shelf.ts';
import { listModels } from './storage/library.ts';

const pool = new Pool(openEngine);
const calls = new Map<string, AbortController>();

/** Whatever a library throws is the engine's failure. */
const onEngine = <T>(work: () => Promise<T>) => attempt(work, 'engine-failed');

const completions: CompletionApi = {
  describe: (responder) => onEngine(() => pool.use(responder, (engine) => engine.info)),
  countTokens: (responder, messages) =>
    onEngine(() => pool.use(responder, (engine) => engine.countTokens(messages))),
  complete(call, responder, request, onDraft) {
    const stop = new AbortController();
    calls.set(call, stop);
    const reply = pool.use(responder, (engine) => engine.complete(request, onDraft, stop.signal));
    return onEngine(() => abortable(reply, stop.signal)).finally(() => calls.delete(call));
  },
  cancel: (call) => attempt(() => calls.get(call)?.abort()),
};

const api: InferenceApi = {
  ...completions,
  attach: (port) =>
    attempt(() => {
      // A new line means that the old agent is gone, and its calls would block the engine.
      for (const stop of calls.values()) stop.abort();
      expose(completions, port);
    }),
  capabilities: () => attempt(probeCapabilities),
  listModels: () => attempt(listModels),
  removeModel: (id) => attempt(() => removeInstalled(id)),
  load: (choice, onProgress) => onEngine(async () => (await pool.load(choice, onProgress)).info),
  testConnection: (url, model) => onEngine(() => testConnection(url, model)),
  checkContract: (choice) =>
    onEngine(() => checkContract((onProgress) => openEngine(choice, onProgress))),
};

serveFromWorker(api, self);
