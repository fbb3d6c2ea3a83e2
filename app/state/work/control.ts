import type { TaskRequest } from '../../../workers/contracts/agent-api.ts';
import type { Branch } from '../../../workers/contracts/control-api.ts';
import type { LogEvent } from '../../../workers/contracts/events.ts';
import type { Result } from '../../../workers/contracts/failure.ts';
import type { MemoryEntry } from '../../../workers/contracts/memory.ts';
import type { Plan } from '../../../workers/contracts/plan.ts';
import type { AgentCall, Conversation } from '../conversation.ts';
import type { Notices } from '../notices.ts';
import { Observable } from '../observable.ts';
import type { Preferences } from '../preferences.ts';
import { planOf } from './status.ts';

type Ran = Promise<Result<LogEvent[]>>;

interface Neighbours {
  conversation: Conversation;
  preferences: Preferences;
  notices: Notices;
  ask(text: string, how: Partial<TaskRequest>): Ran;
  launch<T>(text: string, send: AgentCall<T>): Promise<Result<T>>;
}

/** How the user directs a task: before it runs, while it runs, and afterwards. */
export class Control extends Observable {
  /** Messages that the running task has not taken up yet. */
  pending: { text: string }[] = [];
  /** The task that is being replayed. */
  replaying: string | null = null;
  /** The outcome of the last replay. */
  replayed: { task: string; differences: string[] } | null = null;

  constructor(private readonly around: Neighbours) {
    super();
  }

  /** Only a plan can be steered, and only in the tab that runs it. */
  get canSteer(): boolean {
    const { request, running } = this.around.conversation;
    return !!request && !!running && !!planOf(running);
  }

  /** Steers the running plan, or else starts a task. False if the words are in no log. */
  async say(text: string): Promise<boolean> {
    const { conversation, preferences, notices } = this.around;
    if (this.canSteer) {
      const message = { text };
      this.#setPending([...this.pending, message]);
      const steered = notices.report(await conversation.read((api) => api.steer(text)));
      const isLate = steered.ok && !steered.value;
      // Late messages become tasks one after the other.
      while (isLate && conversation.request) await conversation.nextChange();
      this.#setPending(this.pending.filter((other) => other !== message));
      if (!isLate) return steered.ok;
    }
    const review = preferences.chosen.reviewsPlans;
    return (await this.around.ask(text, { approvals: 'ask', review })).ok;
  }

  begin(plan: Plan): Ran {
    return this.around.ask(plan.understood, { approvals: 'ask', plan });
  }

  branch(branch: Branch): Ran {
    return this.around.launch(this.#textOf(branch.task), (api) => api.branch(branch, 'ask'));
  }

  async replay(task: string): Promise<void> {
    const { conversation, notices } = this.around;
    if (this.replaying) return;
    [this.replaying, this.replayed] = [task, null];
    this.changed();
    const result = notices.report(await conversation.read((api) => api.replay(task)));
    this.replaying = null;
    if (result.ok) this.replayed = { task, differences: result.value.differences };
    this.changed();
  }

  /** False if the answer did not arrive. */
  async approve(granted: boolean): Promise<boolean> {
    const { conversation, notices } = this.around;
    return notices.report(await conversation.read((api) => api.approve(granted))).ok;
  }

  /** Unlike "step by step", a pause ends with its task. Resolves once it is over. */
  async pause(): Promise<void> {
    const { conversation } = this.around;
    await conversation.setStepping(true);
    while (conversation.request && conversation.isStepping) await conversation.nextChange();
    if (conversation.isStepping) await conversation.setStepping(false);
  }

  saveSkill(task: string, name: string): Promise<Result<MemoryEntry>> {
    return this.around.conversation.change((api) => api.saveSkill(task, name.trim()));
  }

  #textOf(task: string): string {
    return this.around.conversation.turns.find(({ id }) => id === task)?.start.text ?? '';
  }

  #setPending(pending: Control['pending']): void {
    this.pending = pending;
    this.changed();
  }
}
