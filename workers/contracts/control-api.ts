/** How the user directs a task: before it runs, while it runs, and afterwards. */
import type { Responder } from './completion.ts';
import type { Entry, LogEvent } from './events.ts';
import type { Result } from './failure.ts';
import type { MemoryEntry } from './memory.ts';

/** `ask`: the task waits for `approve`. */
export type Approvals = 'ask' | 'grant' | 'decline';

/** A new task that begins with the events of one in the current session, which stays as it is. */
export type Branch = { task: string } & (
  | {
      how: 'fork';
      /** The pass from whose question on the new task goes its own way. */
      pass: number;
      /** Stands in for the model's reply in that pass. */
      reply?: string;
      /** Who takes the decisions from there on. */
      responder?: Responder;
    }
  /** Runs that subtask again, and those that build on it. */
  | { how: 'retry'; step: number }
);

export interface Replay {
  /** They are not stored, and no file or memory has changed. */
  events: Entry[];
  /** What came out otherwise than in the recorded run, in English. Empty if nothing did. */
  differences: string[];
}

export interface ControlApi {
  /** Goes on with the current session's last task, if it was cut off, was stopped or lost its model. */
  resume(approvals: Approvals): Promise<Result<LogEvent[]>>;
  branch(branch: Branch, approvals: Approvals): Promise<Result<LogEvent[]>>;
  /** Runs a finished task's tools again, on copies of the files, with the recorded replies. */
  replay(task: string): Promise<Result<Replay>>;
  /** Answers the running task's `approval.asked`. */
  approve(granted: boolean): Promise<Result<void>>;
  /** True once the running task has taken the message up; false if it ended first, or has no plan. */
  steer(text: string): Promise<Result<boolean>>;
  /** Keeps the plan of a task that passed. A name that is taken is refused. */
  saveSkill(task: string, name: string): Promise<Result<MemoryEntry>>;
}
