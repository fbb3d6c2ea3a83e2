import { proxy, type Remote } from 'comlink';
import type { AgentApi, AgentUpdate, TaskRequest } from '../../workers/contracts/agent-api.ts';
import type { Lessons } from '../../workers/contracts/answer.ts';
import type { Draft } from '../../workers/contracts/completion.ts';
import type { LogEvent } from '../../workers/contracts/events.ts';
import type { Result } from '../../workers/contracts/failure.ts';
import type { FileEntry } from '../../workers/contracts/files.ts';
import type { WorkerLink } from '../threads/worker-link.ts';
import type { Notices } from './notices.ts';
import { Observable } from './observable.ts';
import { isTurn, tasksOf, withEvent, type Forgotten, type Turn } from './turns.ts';
import { statusOf, type TaskStatus } from './work/status.ts';

const NO_DRAFT: Draft = { kind: 'reading', share: 0 };

/** A tab that stays open lets older tasks go, as if it had been opened anew. They stay in the log. */
const TASKS_AT_HAND = 30;

export type AgentCall<T> = (api: Remote<AgentApi>) => Promise<Result<T>>;

/** The page's mirror of the agent: the session's turns and the task under way. */
export class Conversation extends Observable {
  /** The current session's id. Null until the agent has sent it. */
  session: string | null = null;
  /** Of a long session, only the last. */
  tasks: (Turn | Forgotten)[] = [];
  /** The tasks that offered to forget an entry, which the user has kept. */
  readonly declined = new Set<string>();
  draft: Draft = NO_DRAFT;
  /** The task that this tab is running. It has no turn yet while the model still loads. */
  request: Pick<TaskRequest, 'text'> | null = null;
  /** Counts up whenever the session was sent anew, as after a part of it was erased. */
  logVersion = 0;
  corrections: Lessons = new Map();
  /** Counts up whenever entries or sessions may have changed. */
  memoryVersion = 0;
  isStepping = false;
  isPaused = false;
  onEvent: (event: LogEvent) => void = () => undefined;
  /** Set by the composer, to take the first words of the next task. */
  begin: (opening: string) => void = () => undefined;
  #watchedId: string | null = null;
  #cutOffId: string | null = null;
  #correcting = Promise.resolve();
  #firstSeq = 0;
  /** More than usual, once the user has asked for earlier ones. */
  #mostTasks = TASKS_AT_HAND;
  #isFetchingEarlier = false;
  /** Whether another tab has changed what is stored, while this one was running a task. */
  #isBehind = false;

  constructor(
    private readonly agent: Pick<WorkerLink<AgentApi>, 'call'>,
    private readonly notices: Notices,
    private readonly otherTabs: Pick<BroadcastChannel, 'postMessage' | 'onmessage'>,
    private readonly onFiles: (files: FileEntry[]) => void,
  ) {
    super();
    otherTabs.onmessage = () => {
      if (this.request) this.#isBehind = true;
      else if (this.session !== null) void this.open();
    };
  }

  /** The tasks that were not forgotten. */
  get turns(): Turn[] {
    return this.tasks.filter(isTurn);
  }

  get hasEarlier(): boolean {
    return this.#firstSeq > 0;
  }

  /** The turn that Watch shows: the one that the user picked, else the latest. */
  get watched(): Turn | undefined {
    return this.turns.find(({ id }) => id === this.#watchedId) ?? this.turns.at(-1);
  }

  get running(): Turn | undefined {
    const last = this.tasks.findLast(isTurn);
    return last?.end === null && last.id !== this.#cutOffId ? last : undefined;
  }

  statusOf(turn: Turn): TaskStatus {
    return statusOf(turn, turn.id === this.running?.id);
  }

  async open(): Promise<void> {
    this.isPaused = false;
    this.#isBehind = false;
    // Each listener has its own, so that nothing is left of a worker that died midway.
    const ahead: LogEvent[] = [];
    const listener = proxy((update: AgentUpdate) => this.#apply(update, ahead));
    this.notices.report(await this.agent.call((api) => api.open(listener)));
    await this.setStepping(this.isStepping);
  }

  /** Holds this tab busy while `send` runs a task with those words: a new one, or an old one again. */
  async run<T>(
    text: string,
    send: AgentCall<T>,
    prepare?: () => Promise<void>,
  ): Promise<Result<T>> {
    if (this.request) return { ok: false, error: { code: 'busy', message: 'A task is running.' } };
    this.request = { text };
    this.watch(null);
    await prepare?.();
    const result = this.notices.report(await this.agent.call(send));
    this.request = null;
    // A task whose last event could not be stored is found cut off on opening.
    if ((!result.ok && this.running) || this.#isBehind) await this.open();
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

  decline(task: string): void {
    this.declined.add(task);
    this.changed();
  }

  read<T>(send: AgentCall<T>): Promise<Result<T>> {
    return this.agent.call(send);
  }

  /** Changes entries or sessions. The other tabs then read theirs anew, so none shows what is gone. */
  async change<T>(send: AgentCall<T>): Promise<Result<T>> {
    const result = await this.agent.call(send);
    if (result.ok) this.otherTabs.postMessage('changed');
    return result;
  }

  onMemoryChange(listener: () => void): void {
    let seen = this.memoryVersion;
    this.subscribe(() => {
      if (seen === this.memoryVersion) return;
      seen = this.memoryVersion;
      listener();
    });
  }

  async showEarlier(): Promise<void> {
    if (this.#isFetchingEarlier) return;
    this.#isFetchingEarlier = true;
    const from = this.#firstSeq;
    // The agent sends whole tasks only, and a long one may take several steps to reach.
    while (this.hasEarlier && this.#firstSeq >= from && !this.request) {
      const { tasks } = this;
      if (!this.notices.report(await this.agent.call((api) => api.showEarlier())).ok) break;
      while (this.tasks === tasks) await this.nextChange();
    }
    this.#isFetchingEarlier = false;
  }

  /** All events of the session, also those of the tasks that are not shown. */
  async readWhole(): Promise<Result<LogEvent[]>> {
    const events: LogEvent[] = [];
    const take = proxy((piece: LogEvent[]) => void events.push(...piece));
    const last = this.notices.report(await this.agent.call((api) => api.readSession(take)));
    return last.ok ? { ok: true, value: events.concat(last.value) } : last;
  }

  #dropOldest(): void {
    if (this.tasks.length <= this.#mostTasks) return;
    this.tasks = this.tasks.slice(-this.#mostTasks);
    this.#firstSeq = this.turns[0]?.events[0]?.seq ?? this.#firstSeq;
  }

  #apply(update: AgentUpdate, ahead: LogEvent[]): void {
    const lastId = this.turns.at(-1)?.events.at(-1)?.id;
    switch (update.kind) {
      case 'ahead':
        return void ahead.push(...update.events);
      case 'session': {
        const events = [...ahead.splice(0), ...update.events];
        this.session = update.id;
        this.tasks = tasksOf(events);
        this.#firstSeq = events[0]?.seq ?? 0;
        this.#mostTasks = Math.max(TASKS_AT_HAND, this.tasks.length + 1);
        this.logVersion++;
        if (events.at(-1)?.id !== lastId) this.#cutOffId = null;
        break;
      }
      case 'cut-off':
        this.#cutOffId = update.task;
        break;
      case 'event':
        this.tasks = withEvent(this.tasks, update.event);
        this.#dropOldest();
        this.draft = NO_DRAFT;
        this.#cutOffId = null;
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
