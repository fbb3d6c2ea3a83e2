import type { Language, Lessons } from '../../contracts/answer.ts';
import type { Model, OnDraft, Role } from '../../contracts/completion.ts';
import type { Entry, Payload } from '../../contracts/events.ts';
import type { Effect, Plan } from '../../contracts/plan.ts';
import type { Memory } from '../aams/recall.ts';
import type { Bridge } from '../bridge/bridge.ts';
import type { Decision } from '../decisions/decision.ts';
import type { ProbePage, RunProgram } from '../sandbox-line.ts';
import type { Workspace } from '../workspace/workspace.ts';
import type { Limits } from './limits.ts';
import type { Move } from './next-move.ts';
import type { Progress } from './progress.ts';

/** Switches a technique off, so that the ladder can measure what it is worth. */
export interface Variation {
  /** Gets the decision in the form that the model would meet. */
  decision?(this: void, decision: Decision): Decision;
  move?(this: void, move: Move, progress: Progress): Move;
}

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
  /** Without it, a page is kept unopened, and the answer says so. */
  probePage?: ProbePage;
  corrections: Lessons;
  memory: Memory;
  /** The session's events before this task. */
  earlier: readonly Entry[];
  limits: Limits;
  variation?: Variation;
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
