/** The agent worker: the loop, the tools and the stored data. Its policy allows no request at all. */
import type { AgentApi } from '../contracts/agent-api.ts';
import { attempt } from '../contracts/failure.ts';
import { serveFromWorker } from '../contracts/handshake.ts';
import { inPieces } from './log-pieces.ts';
import { BenchmarkStore } from './aams/benchmark-store.ts';
import { CorrectionStore } from './aams/corrections.ts';
import { Database } from './aams/database.ts';
import { EntryStore } from './aams/entry-store.ts';
import { EventLog } from './aams/event-log.ts';
import { Sessions } from './aams/sessions.ts';
import { Agent } from './agent.ts';
import { backupApi } from './backup-api.ts';
import { SafetySnapshot } from './backup/snapshot.ts';
import { BridgeLine } from './bridge/bridge-line.ts';
import { controlApi } from './control-api.ts';
import { InferenceLine } from './inference-line.ts';
import { ladderApi } from './ladder-api.ts';
import { memoryApi } from './memory-api.ts';
import { SandboxLine } from './sandbox-line.ts';
import { inspectBytes, inspectionOf } from './workspace/inspection.ts';
import { OpfsStore } from './workspace/opfs-store.ts';

/** A worker that was just ended, by a reload or a restart, lets go of its lock a moment later. */
const LOCK_WAIT_MS = 1000;

async function exclusively(work: () => Promise<void>): Promise<boolean> {
  let hasRun = false;
  const signal = AbortSignal.timeout(LOCK_WAIT_MS);
  try {
    await navigator.locks.request('loupe/task', { signal }, () => {
      hasRun = true;
      return work();
    });
  } catch (thrown) {
    if (hasRun) throw thrown;
  }
  return hasRun;
}

const database = new Database();
const line = new InferenceLine();
const sandbox = new SandboxLine();
const bridge = new BridgeLine();
const log = new EventLog(database);
const entries = new EntryStore(database, (texts) => line.embed(texts));
const store = new OpfsStore(database);
const snapshot = new SafetySnapshot(database);
const agent = new Agent({
  log,
  entries,
  store,
  corrections: new CorrectionStore(database),
  sandbox,
  bridge,
  models: line,
  exclusively,
});

const { workspace } = agent;
const changingFiles = <T>(change: Promise<T>) =>
  attempt(() => change.finally(() => agent.showFiles()));

const api: AgentApi = {
  ...memoryApi(agent, { log, entries, snapshot, sessions: new Sessions(database, log) }),
  ...controlApi(agent, { log, entries }),
  ...backupApi(agent, { database, entries, store, snapshot }),
  ...ladderApi(agent, {
    benchmarks: new BenchmarkStore(database),
    entries,
    snapshot,
    sandbox,
    models: line,
  }),
  open: (listener) => attempt(() => agent.open(inPieces(listener))),
  attach: (port) => attempt(() => line.attach(port)),
  lend: (lent) => attempt(() => sandbox.attach(lent)),
  lendBridge: (lent) => attempt(() => bridge.attach(lent)),
  run: (request) => attempt(() => agent.run(request)),
  runTrial: (onResult) => attempt(() => agent.runTrial(onResult)),
  proposeCall: (request, tools) => attempt(() => agent.proposeCall(request, tools)),
  stop: () => attempt(() => agent.stop()),
  setStepping: (stepping) => attempt(() => agent.stepper.setStepping(stepping)),
  step: () => attempt(() => agent.stepper.step()),
  correctCategory: (...choice) => changingFiles(agent.correctCategory(...choice)),
  addFile: (name, bytes) => changingFiles(workspace.add(name, bytes)),
  inspect: (name, limits, bytes) =>
    attempt(async () =>
      bytes
        ? inspectBytes(name, bytes, limits, sandbox)
        : (await workspace.contents(name)).map((content) => inspectionOf(content, limits)),
    ),
  renameFile: (name, to) => changingFiles(workspace.rename(name, to)),
  correctFile: (name, corrections) => changingFiles(workspace.correct(name, corrections)),
  undoOverwrite: (name) => changingFiles(workspace.undo(name)),
  readFile: (name) => attempt(() => workspace.bytes(name)),
  removeFile: (name) => changingFiles(workspace.remove(name)),
};

serveFromWorker(api, self);
