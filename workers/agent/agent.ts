import type { AgentUpdate, TaskRequest, TrialResult } from '../contracts/agent-api.ts';
import type { Model, Responder } from '../contracts/completion.ts';
import { payloadsOf, type LogEvent, type Payload } from '../contracts/events.ts';
import { Fault } from '../contracts/failure.ts';
import type { Proposal, ToolSpec } from '../contracts/tool-spec.ts';
import type { CorrectionStore } from './aams/corrections.ts';
import type { EntryStore } from './aams/entry-store.ts';
import type { EventLog } from './aams/event-log.ts';
import { passingMemory } from './aams/recall.ts';
import { rewrite } from './artifacts/rewrite.ts';
import { simulatedBridge } from './bridge/simulated-bridge.ts';
import { lastResult } from './context/last-result.ts';
import { LIMITS } from './loop/limits.ts';
import { progressOf } from './loop/progress.ts';
import { proposeCall } from './loop/propose-call.ts';
import { runTask } from './loop/run-task.ts';
import { Stepper } from './loop/stepper.ts';
import { runTrial } from './loop/trial.ts';
import type { SandboxLine } from './sandbox-line.ts';
import { languageOf } from './text/language.ts';
import type { FileStore } from './workspace/file-store.ts';
import { Workspace } from './workspace/workspace.ts';

/** More than any model's window holds. It bounds the work done before tokens are counted. */
const LONGEST_REQUEST = 20_000;

/** A long session is read from its end, so that it slows neither the start nor a task. */
const EVENTS_AT_HAND = 300;

export interface Surroundings {
  log: EventLog;
  entries: EntryStore;
  store: FileStore;
  corrections: CorrectionStore;
  sandbox: Pick<SandboxLine, 'run' | 'recognise'>;
  models: {
    modelFor(responder: Responder, signal: AbortSignal): Promise<Model>;
    hasPlanner(signal: AbortSignal): Promise<boolean>;
  };
  /** Runs `work` unless a task is running, in this tab or in another. Says whether it ran. */
  exclusively(work: () => Promise<void>): Promise<boolean>;
}

/** Runs one task at a time in the current session, and tells the page of every change. */
export class Agent {
  readonly workspace: Workspace;
  readonly stepper = new Stepper((paused) => this.#tell({ kind: 'paused', paused }));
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
    await this.around.exclusively(() => this.#closeInterrupted());
    await this.#showAll();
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
      const start = session.findIndex((event) => event.task === task);
      const { language = 'en' } = payloadsOf(session.slice(start), 'task.started')[0] ?? {};
      const { files } = await this.workspace.snapshot();
      await rewrite(
        session.filter((event) => event.task === task),
        {
          ...{ language, signal, corrections, workspace: this.workspace, bridge: null },
          runProgram: sandbox.run,
          memory: passingMemory(),
          lastResult: lastResult(session.slice(0, start), files, language),
          ...{ earlier: [], isAgain: false, approve: () => Promise.resolve(false) },
          finding: () => Promise.resolve(null),
        },
      );
    });
  }

  stop(): void {
    for (const task of this.#running) task.abort();
  }

  async run(request: TaskRequest): Promise<LogEvent[]> {
    const text = request.text.trim().normalize();
    if (text === '') throw new Fault('bad-input', 'The task is empty.');
    if (text.length > LONGEST_REQUEST) {
      throw new Fault(
        'context-overflow',
        `The task has ${text.length} characters. Add long text as a file.`,
      );
    }
    const events: LogEvent[] = [];
    await this.#stoppable((signal) => this.#perform({ ...request, text }, events, signal));
    await this.showFiles();
    this.#tell({ kind: 'memory' });
    return events;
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

  async #perform(request: TaskRequest, events: LogEvent[], signal: AbortSignal): Promise<void> {
    const { log, entries, models, sandbox } = this.around;
    const { text, seed, tour, responder } = request;
    const isPooled = responder === 'guardian';
    await this.#closeInterrupted();
    const session = await log.currentSession();
    // Another tab may have gone on, or begun a new session.
    if ((await log.last(session))?.id !== this.#shown) await this.#showSession();
    const task = crypto.randomUUID();
    await runTask({
      text,
      seed,
      signal,
      events,
      language: languageOf(text, request.language),
      modelFor: (role) => models.modelFor(isPooled ? role : responder, signal),
      hasPlanner: isPooled && (await models.hasPlanner(signal)),
      workspace: tour ? this.#samples() : this.workspace,
      bridge: tour ? simulatedBridge : null,
      runProgram: sandbox.run,
      corrections: await this.around.corrections.all(),
      memory: tour ? passingMemory() : await entries.forTask({ by: 'chat', session, task }, signal),
      earlier: tour ? [] : await log.tail(session, EVENTS_AT_HAND),
      limits: LIMITS,
      record: async (payload: Payload) => {
        const event = await log.append(session, task, payload);
        events.push(event);
        this.#shown = event.id;
        this.#tell({ kind: 'event', event });
      },
      consent: () => Promise.resolve(false),
      showDraft: (draft) => this.#tell({ kind: 'draft', draft }),
      beforeStep: () => this.stepper.beforeStep(signal),
    });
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

  /** Ends the task that a closed tab or a dead worker left open. */
  async #closeInterrupted(): Promise<void> {
    const { log } = this.around;
    const session = await log.currentSession();
    const last = await log.last(session);
    if (!last || ['task.ended', 'erased'].includes(last.payload.type)) return;
    const { written } = progressOf(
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
