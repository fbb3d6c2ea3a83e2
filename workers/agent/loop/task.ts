import type { Language, Lessons } from '../../contracts/answer.ts';
import type { Model, OnDraft, Role } from '../../contracts/completion.ts';
import type { Entry, Payload } from '../../contracts/events.ts';
import type { Effect, Plan } from '../../contracts/plan.ts';
import type { Memory } from '../aams/recall.ts';
import type { Bridge } from '../bridge/bridge.ts';
import type { RunProgram } from '../sandbox-line.ts';
import type { Workspace } from '../workspace/workspace.ts';
import type { Limits } from './limits.ts';

/** Everything that the loop works with. It knows no thread, view or database. */
export interface Task {
  text: string;
  language: Language;
  seed: number;
  /** The model that holds the role now, loaded if need be. It may change within a task. */
  modelFor(role: Role): Promise<Model>;
  hasPlanner: boolean;
  /** Unloads the planner. */
  restPlanner?(): Promise<void>;
  /** The role that takes every decision. Without one, each decision finds its own. */
  role?: Role;
  /** The plan to run, where the user gave one. */
  plan?: Plan;
  /** Whether a plan that the agent makes is to wait for the user's word. */
  review?: boolean;
  /** Takes the next message that the user has sent while the task runs. */
  steering?(): string | undefined;
  /** Whether it is one of the tour, on the sample project. */
  tour?: boolean;
  workspace: Workspace;
  bridge: Bridge | null;
  runProgram: RunProgram;
  corrections: Lessons;
  memory: Memory;
  /** The session's events before this task. */
  earlier: readonly Entry[];
  limits: Limits;
  signal: AbortSignal;
  /** The task's events so far. */
  events: readonly Entry[];
  /** Resolves once the event is stored, and is in `events`. */
  record(payload: Payload): Promise<void>;
  /** Puts an effect to the user. */
  consent(effect: Effect): Promise<boolean>;
  showDraft: OnDraft;
  /** Awaited before each model call and tool call, so that the user can go step by step. */
  beforeStep(): Promise<void>;
}
