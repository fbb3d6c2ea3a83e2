import { proxy } from 'comlink';
import type { AgentApi, AgentUpdate, TaskRequest } from '../../workers/contracts/agent-api.ts';
import type { Lessons } from '../../workers/contracts/answer.ts';
import type { Draft } from '../../workers/contracts/completion.ts';
import type { LogEvent } from '../../workers/contracts/events.ts';
import type { Result } from '../../workers/contracts/failure.ts';
import type { FileEntry } from '../../workers/contracts/files.ts';
import type { WorkerLink } from '../threads/worker-link.ts';
import type { Notices } from './notices.ts';
import { Observable } from './observable.ts';
import { withEvent, type Turn } from './turns.ts';

const NO_DRAFT: Draft = { kind: 'reading', share: 0 };

/** The page's mirror of the agent: the session's turns and the task under way. */
export class Conversation extends Observable {
  turns: Turn[] = [];
  draft: Draft = NO_DRAFT;
  /** The task that this tab is running. It has no turn yet while the model still loads. */
  request: TaskRequest | null = null;
  corrections: Lessons = new Map();
  /** Counts up whenever entries or sessions may have changed. */
  memoryVersion = 0;
  isStepping = false;
  isPaused = false;
  onEvent: (event: LogEvent) => void = () => undefined;
  /** Set by the composer, to take the first words of the next task. */
  begin: (opening: string) => void = () => undefined;
  #watchedId: string | null = null;
  #correcting = Promise.resolve();

  constructor(
    private readonly agent: Pick<WorkerLink<AgentApi>, 'call'>,
    private readonly notices: Notices,
    private readonly onFiles: (files: FileEntry[]) => void,
  ) {
    super();
  }

  /** The turn that Watch shows: the one that the user picked, else the latest. */
  get watched(): Turn | undefined {
    return this.turns.find(({ id }) => id === this.#watchedId) ?? this.turns.at(-1);
  }

  get running(): Turn | undefined {
    const last = this.turns.at(-1);
    return last?.end === null ? last : undefined;
  }

  async open(): Promise<void> {
    this.isPaused = false;
    const listener = proxy((update: AgentUpdate) => this.#apply(update));
    this.notices.report(await this.agent.call((api) => api.open(listener)));
    await this.setStepping(this.isStepping);
  }

  async run(request: TaskRequest, prepare?: () => Promise<void>): Promise<Result<LogEvent[]>> {
    if (this.request) return { ok: false, error: { code: 'busy', message: 'A task is running.' } };
    this.request = request;
    this.watch(null);
    await prepare?.();
    const result = this.notices.report(await this.agent.call((api) => api.run(request)));
    this.request = null;
    // A task whose last event could not be stored is closed on opening.
    if (!result.ok && this.running) await this.open();
    this.changed();
    return result;
  }

  stop(): Promise<Result<void>> {
    return this.agent.call((api) => api.stop());
  }

  async setStepping(isStepping: boolean): Promise<void> {
    this.isStepping = isStepping;
    this.changed();
    await this.agent.call((api) => api.setStepping(isStepping));
  }

  async step(): Promise<void> {
    await this.agent.call((api) => api.step());
  }

  correctCategory(task: string, key: string, category: string): Promise<void> {
    // The agent does one thing at a time, and a user may correct faster.
    return (this.#correcting = this.#correcting.then(async () => {
      this.notices.report(await this.agent.call((api) => api.correctCategory(task, key, category)));
      this.changed();
    }));
  }

  watch(id: string | null): void {
    this.#watchedId = id;
    this.changed();
  }

  async startOver(): Promise<void> {
    this.notices.report(await this.agent.call((api) => api.newSession()));
  }

  #apply(update: AgentUpdate): void {
    switch (update.kind) {
      case 'session':
        this.turns = update.events.reduce<Turn[]>(withEvent, []);
        break;
      case 'event':
        this.turns = withEvent(this.turns, update.event);
        this.draft = NO_DRAFT;
        this.onEvent(update.event);
        break;
      case 'files':
        this.onFiles(update.files);
        break;
      case 'corrections':
        this.corrections = update.corrections;
        break;
      case 'memory':
        this.memoryVersion++;
        break;
      case 'draft':
        this.draft = update.draft;
        break;
      case 'paused':
        this.isPaused = update.paused;
    }
    this.changed();
  }
}
