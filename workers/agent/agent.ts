import type { AgentUpdate, TaskRequest, TrialResult } from '../contracts/agent-api.ts';
import type { Model, Responder } from '../contracts/completion.ts';
import type { Replay } from '../contracts/control-api.ts';
import { isTour, type LogEvent, type Payload } from '../contracts/events.ts';
import { Fault } from '../contracts/failure.ts';
import type { Proposal, ToolSpec } from '../contracts/tool-spec.ts';
import type { CorrectionStore } from './aams/corrections.ts';
import type { EntryStore } from './aams/entry-store.ts';
import type { EventLog } from './aams/event-log.ts';
import { passingMemory } from './aams/recall.ts';
import { rewrite } from './artifacts/rewrite.ts';
import type { BridgeLine } from './bridge/bridge-line.ts';
import { simulatedBridge } from './bridge/simulated-bridge.ts';
import { lastResult } from './context/last-result.ts';
import { Directions } from './control/directions.ts';
import { orderFor, taskIn, type Order } from './control/orders.ts';
import { withReply } from './control/recorded.ts';
import { filesBefore, replay } from './control/replay.ts';
import { LIMITS } from './loop/limits.ts';
import { writtenIn } from './loop/progress.ts';
import { proposeCall } from './loop/propose-call.ts';
import { runTask, startOf } from './loop/run-task.ts';
import { Stepper } from './loop/stepper.ts';
import type { Task } from './loop/task.ts';
import { runTrial } from './loop/trial.ts';
import type { SandboxLine } from './sandbox-line.ts';
import type { FileStore } from './workspace/file-store.ts';
import { Workspace } from './workspace/workspace.ts';

/** A long session is read from its end, so that it slows neither the start nor a task. */
const EVENTS_AT_HAND = 300;

export interface Surroundings {
  log: EventLog;
  entries: EntryStore;
  store: FileStore;
  corrections: CorrectionStore;
  sandbox: Pick<SandboxLine, 'run' | 'recognise'> & Partial<Pick<SandboxLine, 'probe'>>;
  bridge?: Pick<BridgeLine, 'connected'>;
  models: {
    modelFor(responder: Responder, signal: AbortSignal): Promise<Model>;
    hasPlanner(signal: AbortSignal): Promise<boolean>;
    restPlanner(signal: AbortSignal): Promise<void>;
  };
  /** Runs `work` unless a task is running, in this tab or in another. Says whether it ran. */
  exclusively(work: () => Promise<void>): Promise<boolean>;
}

/** Runs one task at a time in the current session, and tells the page of every change. */
export class Agent {
  readonly workspace: Workspace;
  readonly stepper = new Stepper((paused) => this.#tell({ kind: 'paused', paused }));
  readonly directions = new Directions();
  #tell: (update: AgentUpdate) => void = () => undefined;
  #running = new Set<AbortController>();
  /** The last event that the page has. */
  #shown: string | undefined;
  #window = { session: '', events: EVENTS_AT_HAND };

  constructor(private readonly around: Surroundings) {
    this.workspace = new Workspace(around.store, around.sandbox);
  }

  async open(listener: (update: AgentUpdate) => void): Promise<void> {
    this.#tell = listener;
    let last: LogEvent | undefined;
    await this.around.exclusively(async () => void (last = await this.#cutOff()));
    await this.#showAll();
    if (last && last.id === this.#shown) this.#tell({ kind: 'cut-off', task: last.task });
  }

  async showFiles(): Promise<void> {
    this.#tell({ kind: 'files', files: await this.workspace.list() });
  }

  /** Changes what is stored while no task runs, and shows the page the outcome. */
  change<T>(work: () => Promise<T>): Promise<T> {
    return this.#alone(async () => {
      await this.#closeInterrupted();
      return work().finally(() => this.#showAll());
    });
  }

  showEarlier(): Promise<void> {
    this.#window.events *= 3;
    return this.#showSession();
  }

  async correctCategory(task: string, key: string, category: string): Promise<void> {
    const { log, sandbox, corrections: store } = this.around;
    await this.#stoppable(async (signal) => {
      await store.add(key, category);
      const corrections = await store.all();
      this.#tell({ kind: 'corrections', corrections });
      const session = await log.read(await log.currentSession());
      const { events, start, earlier } = taskIn(session, task);
      const { language } = start;
      const { files } = await this.workspace.snapshot();
      await rewrite(events, {
        language,
        signal,
        corrections,
        earlier,
        workspace: this.workspace,
        bridge: null,
        runProgram: sandbox.run,
        memory: passingMemory(),
        lastResult: lastResult(earlier, files, language),
      });
    });
  }

  stop(): void {
    for (const task of this.#running) task.abort();
  }

  async run(request: TaskRequest): Promise<LogEvent[]> {
    const order = orderFor(request);
    return this.#carryOut(() => Promise.resolve(order));
  }

  /** Runs what `orderFrom` makes of the current session's events. */
  takeUp(orderFrom: (session: LogEvent[]) => Order): Promise<LogEvent[]> {
    const { log } = this.around;
    return this.#carryOut(async () => orderFrom(await log.read(await log.currentSession())));
  }

  replay(task: string): Promise<Replay> {
    const { log, store, sandbox, entries, corrections } = this.around;
    return this.#stoppable(async (signal) => {
      const { events, start, earlier } = taskIn(await log.read(await log.currentSession()), task);
      const tour = isTour(start);
      const known = (await entries.forTask({ by: 'user' }, signal)).entries;
      return replay(events, {
        signal,
        earlier: tour ? [] : earlier,
        runProgram: sandbox.run,
        probePage: sandbox.probe,
        workspace: new Workspace(await filesBefore(store, events), sandbox, tour),
        memory: passingMemory(
          known.filter(({ created }) => !tour && created < (events[0]?.time ?? '')),
        ),
        corrections: await corrections.all(),
      });
    });
  }

  async runTrial(onResult: (result: TrialResult) => void): Promise<TrialResult[]> {
    const { models } = this.around;
    const results: TrialResult[] = [];
    await this.#stoppable(async (signal) => {
      const modelFor = () => models.modelFor('guardian', signal);
      for await (const result of runTrial(modelFor, this.#samples(), signal)) {
        results.push(result);
        onResult(result);
      }
    });
    return results;
  }

  proposeCall(request: string, tools: ToolSpec[]): Promise<Proposal> {
    return this.#stoppable((signal) =>
      proposeCall(request, tools, (role) => this.around.models.modelFor(role, signal), signal),
    );
  }

  /** Work that is no task of the user's, and yet holds the task lock and ends with `stop`. */
  async aside<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    const result = await this.#stoppable(work);
    this.#tell({ kind: 'memory' });
    return result;
  }

  #samples(): Workspace {
    return new Workspace(this.around.store, this.around.sandbox, true);
  }

  async #stoppable<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    const stop = new AbortController();
    this.#running.add(stop);
    try {
      return await this.#alone(() => work(stop.signal));
    } finally {
      this.#running.delete(stop);
    }
  }

  async #carryOut(getOrder: () => Promise<Order>): Promise<LogEvent[]> {
    const events: LogEvent[] = [];
    await this.#stoppable(async (signal) => {
      const order = await getOrder();
      await this.directions.during(() => this.#perform(order, events, signal));
    });
    await this.showFiles();
    this.#tell({ kind: 'memory' });
    return events;
  }

  async #perform(order: Order, events: LogEvent[], signal: AbortSignal): Promise<void> {
    const { log, entries, models, sandbox } = this.around;
    const { text, language, seed, tour, responder, review, plan, cutOff, from } = order;
    const isPooled = responder === 'guardian';
    if (!cutOff) await this.#closeInterrupted();
    const session = await log.currentSession();
    // Another tab may have gone on, or begun a new session.
    if ((await log.last(session))?.id !== this.#shown) await this.#showSession();
    const id = cutOff?.[0]?.task ?? crypto.randomUUID();
    events.push(...(cutOff ?? []));
    const task: Task = {
      text,
      language,
      seed,
      signal,
      events,
      review,
      plan,
      tour,
      limits: LIMITS,
      modelFor: (role) => models.modelFor(isPooled ? role : responder, signal),
      hasPlanner: isPooled && (await models.hasPlanner(signal)),
      restPlanner: () => models.restPlanner(signal),
      workspace: tour ? this.#samples() : this.workspace,
      bridge: (await this.around.bridge?.connected()) ?? (tour ? simulatedBridge : null),
      runProgram: sandbox.run,
      probePage: sandbox.probe,
      corrections: await this.around.corrections.all(),
      memory: tour
        ? passingMemory()
        : await entries.forTask({ by: 'chat', session, task: id }, signal),
      earlier: order.earlier ?? (tour ? [] : await log.tail(session, EVENTS_AT_HAND)),
      record: async (payload: Payload) => {
        const event = await log.append(session, id, payload, events.at(-1));
        events.push(event);
        this.#shown = event.id;
        this.#tell({ kind: 'event', event });
      },
      consent: () => this.directions.consent(order.approvals, signal),
      steering: () => this.directions.take(),
      showDraft: (draft) => this.#tell({ kind: 'draft', draft }),
      beforeStep: () => this.stepper.beforeStep(signal),
    };
    if (from) await task.record({ ...(await startOf(task)), from });
    for (const payload of order.opening ?? []) await task.record(payload);
    await runTask(order.reply === undefined ? task : withReply(task, order.reply));
  }

  async #alone<T>(work: () => Promise<T>): Promise<T> {
    let result: Promise<T> | undefined;
    await this.around.exclusively(async () => void (await (result = work())));
    if (!result) throw new Fault('busy', 'Another task is running, in this tab or in another.');
    return result;
  }

  async #showAll(): Promise<void> {
    await this.#showSession();
    await this.showFiles();
    this.#tell({ kind: 'corrections', corrections: await this.around.corrections.all() });
    this.#tell({ kind: 'memory' });
  }

  async #showSession(): Promise<void> {
    const { log } = this.around;
    const id = await log.currentSession();
    if (id !== this.#window.session) this.#window = { session: id, events: EVENTS_AT_HAND };
    const events = await log.tail(id, this.#window.events);
    this.#shown = events.at(-1)?.id;
    this.#tell({ kind: 'session', id, events });
  }

  /** The last event, if its task has no end. While the lock is held, nobody is running that task. */
  async #cutOff(): Promise<LogEvent | undefined> {
    const { log } = this.around;
    const last = await log.last(await log.currentSession());
    return last && !['task.ended', 'erased'].includes(last.payload.type) ? last : undefined;
  }

  /** Ends the task that a closed tab or a dead worker left open, since something else comes next. */
  async #closeInterrupted(): Promise<void> {
    const { log } = this.around;
    const last = await this.#cutOff();
    if (!last) return;
    const { session } = last;
    const written = writtenIn(
      (await log.tail(session, 1)).filter(({ task }) => task === last.task),
    );
    const message = 'The task was cut off: the tab was closed, or the agent worker died.';
    await log.append(session, last.task, {
      type: 'task.ended',
      outcome: { status: 'failed', failure: { code: 'interrupted', message } },
      artifacts: written.map(({ file }) => file),
    });
  }
}
