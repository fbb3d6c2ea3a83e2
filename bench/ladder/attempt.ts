/** One go at a drawn scenario, in a workspace and with a memory that nothing else sees. */
import { eventAfter } from '../../workers/agent/aams/event-log.ts';
import { passingMemory } from '../../workers/agent/aams/recall.ts';
import type { Surroundings } from '../../workers/agent/agent.ts';
import { LIMITS } from '../../workers/agent/loop/limits.ts';
import type { Task } from '../../workers/agent/loop/task.ts';
import { MemoryStore } from '../../workers/agent/workspace/memory-store.ts';
import { Workspace } from '../../workers/agent/workspace/workspace.ts';
import type { Model, ModelInfo, Role } from '../../workers/contracts/completion.ts';
import { payloadsOf, type LogEvent } from '../../workers/contracts/events.ts';
import { Fault, PASSING, type FailureCode } from '../../workers/contracts/failure.ts';
import type { RunOrder } from '../../workers/contracts/ladder.ts';
import type { MemoryEntry } from '../../workers/contracts/memory.ts';
import type { Drawn, Rig } from './scenario.ts';
import { METHODS } from './ways/ways.ts';

/** What the agent worker lends to a run. */
export interface Means {
  models: Surroundings['models'];
  sandbox: Surroundings['sandbox'];
  rig: Rig;
  signal: AbortSignal;
}

export interface Attempt {
  id: string;
  events: LogEvent[];
  workspace: Workspace;
  seconds: number;
  /** The last model in each role. A planner that was not loaded is not in it. */
  seated: { guardian: ModelInfo; planner?: ModelInfo };
}

/** What says nothing of the agent. Running out of memory does: it is one of the measures. */
const OF_THE_SETUP: FailureCode[] = [
  ...PASSING.filter((code) => code !== 'out-of-memory'),
  ...(['no-model', 'bad-model', 'no-planner', 'no-gpu', 'bad-answer', 'timeout'] as const),
  ...(['over-budget', 'fatal-load', 'no-pack', 'busy', 'version-mismatch'] as const),
  ...(['cors', 'wrong-path', 'unauthorised', 'no-runtime-model', 'unconstrained'] as const),
];

function checkSetup(events: LogEvent[]): void {
  const ends = [...payloadsOf(events, 'step.ended'), ...payloadsOf(events, 'task.ended')];
  for (const { outcome } of ends) {
    if (outcome.status === 'done' || !OF_THE_SETUP.includes(outcome.failure.code)) continue;
    throw new Fault(outcome.failure.code, `The run does not count. ${outcome.failure.message}`);
  }
}

function asOrdered(model: Model, { way, window = Infinity }: RunOrder): Model {
  const { adapter, contextWindow, ...info } = model.info;
  return {
    ...model,
    info: {
      ...info,
      contextWindow: { ...contextWindow, tokens: Math.min(contextWindow.tokens, window) },
      ...(adapter && !METHODS[way].isUntuned && { adapter }),
    },
  };
}

export async function attemptAt(
  { request, files }: Drawn,
  order: RunOrder,
  { models, sandbox, signal }: Means,
  { entries = [], onEvent }: { entries?: MemoryEntry[]; onEvent?: (event: LogEvent) => void } = {},
): Promise<Attempt> {
  const method = METHODS[order.way];
  const workspace = new Workspace(new MemoryStore(), sandbox);
  for (const [name, text] of Object.entries(files))
    await workspace.add(name, new TextEncoder().encode(text));

  const load = async (role: Role) => asOrdered(await models.modelFor(role, signal), order);
  const seated: Attempt['seated'] = { guardian: (await load('guardian')).info };
  if (seated.guardian.engine === 'demo')
    throw new Fault('no-model', 'The demo responder is no model, and is never measured.');
  const hasPlanner = order.level > 1 && (await models.hasPlanner(signal));

  const id = crypto.randomUUID();
  const events: LogEvent[] = [];
  const task: Task = {
    text: request,
    language: order.language,
    seed: order.seed,
    limits: LIMITS,
    workspace,
    signal,
    events,
    hasPlanner,
    bridge: null,
    earlier: [],
    async modelFor(wanted) {
      const role = hasPlanner ? wanted : 'guardian';
      const model = await load(role);
      seated[role] = model.info;
      return model;
    },
    restPlanner: () => models.restPlanner(signal),
    runProgram: sandbox.run,
    probePage: sandbox.probe,
    corrections: new Map(),
    memory: passingMemory(entries),
    async record(payload) {
      const event = await eventAfter(events.at(-1), {
        session: id,
        task: id,
        payload,
        time: new Date().toISOString(),
        id: crypto.randomUUID(),
        salt: crypto.randomUUID(),
      });
      events.push(event);
      onEvent?.(event);
    },
    // With no bridge, an effect can touch only this workspace and this memory.
    consent: () => Promise.resolve(true),
    showDraft: () => undefined,
    beforeStep: () => Promise.resolve(),
  };

  const start = performance.now();
  await method.perform(task, order.level);
  const seconds = Math.round((performance.now() - start) / 10) / 100;
  // So that the next run finds it unloaded too, also after a stop.
  if (seated.planner) await models.restPlanner(new AbortController().signal);
  signal.throwIfAborted();
  checkSetup(events);
  return { id, events, workspace, seconds, seated };
}
