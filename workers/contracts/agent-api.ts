import type { Language, Lessons } from './answer.ts';
import type { BackupApi } from './backup-api.ts';
import type { BridgeAccess } from './bridge.ts';
import type { Draft, Responder } from './completion.ts';
import type { Approvals, ControlApi } from './control-api.ts';
import type { LogEvent } from './events.ts';
import type { Result } from './failure.ts';
import type { FileCorrections, FileEntry, Inspection, InspectionLimits, Intake } from './files.ts';
import type { LadderApi } from './ladder.ts';
import type { MemoryApi } from './memory-api.ts';
import type { Plan } from './plan.ts';
import type { SandboxApi } from './sandbox.ts';
import type { Proposal, ToolSpec } from './tool-spec.ts';

export interface TaskRequest {
  text: string;
  /** Used when the text itself shows no language. */
  language: Language;
  responder: Responder;
  seed: number;
  /** A tour task works on the sample project, and has the simulated bridge unless one is connected. */
  tour: boolean;
  /** Without this, whatever needs an approval is declined. */
  approvals?: Approvals;
  /** A task that has made a plan then ends, as `stopped` with the code `waiting`. */
  review?: boolean;
  /** The plan to run, as the user has seen or edited it. */
  plan?: Plan;
}

export type AgentUpdate =
  /** The current session's last tasks. It has earlier ones unless the first event's `seq` is 0. */
  | { kind: 'session'; id: string; events: LogEvent[] }
  /** A piece of the events of the next `session`, which come before its own. */
  | { kind: 'ahead'; events: LogEvent[] }
  /** The last task has no end, and no tab is running it. It can be resumed until the next event. */
  | { kind: 'cut-off'; task: string }
  /** Entries or sessions may have changed. */
  | { kind: 'memory' }
  | { kind: 'event'; event: LogEvent }
  | { kind: 'files'; files: FileEntry[] }
  | { kind: 'corrections'; corrections: Lessons }
  /** The reply so far. It is not an event: only the finished reply is stored. */
  | { kind: 'draft'; draft: Draft }
  | { kind: 'paused'; paused: boolean };

/** One of the fixed tasks that try a model out. */
export interface TrialResult {
  task: string;
  passed: boolean;
  ms: number;
}

export const TRIAL_TASKS = 5;

export interface AgentApi extends MemoryApi, BackupApi, ControlApi, LadderApi {
  /** Sends the current session and files to `listener`, and every change from then on. */
  open(listener: (update: AgentUpdate) => void): Promise<Result<void>>;
  /** Takes a new line to the inference worker. Calls that wait on the old one fail. */
  attach(port: MessagePort): Promise<Result<void>>;
  lend(sandbox: SandboxApi): Promise<Result<void>>;
  lendBridge(bridge: BridgeAccess): Promise<Result<void>>;
  /** Resolves with the task's events once it has ended, however it ended. */
  run(request: TaskRequest): Promise<Result<LogEvent[]>>;
  /** Runs the trial tasks on the guardian, with the sample project, and logs none of them. */
  runTrial(onResult: (result: TrialResult) => void): Promise<Result<TrialResult[]>>;
  /** What the guardian would call, of tools that it knows by description. Nothing is run or logged. */
  proposeCall(request: string, tools: ToolSpec[]): Promise<Result<Proposal>>;
  stop(): Promise<Result<void>>;
  /** While stepping, the loop waits for `step` before each model call and each tool call. */
  setStepping(stepping: boolean): Promise<Result<void>>;
  step(): Promise<Result<void>>;
  /** Remembers the category, and writes that task's file anew. */
  correctCategory(task: string, key: string, category: string): Promise<Result<void>>;
  addFile(name: string, bytes: Uint8Array): Promise<Result<Intake>>;
  /** A stored file or, with `bytes`, one that is not to be stored. */
  inspect(
    name: string,
    limits: InspectionLimits,
    bytes?: Uint8Array,
  ): Promise<Result<Inspection[]>>;
  renameFile(name: string, to: string): Promise<Result<void>>;
  correctFile(name: string, corrections: FileCorrections): Promise<Result<void>>;
  undoOverwrite(name: string): Promise<Result<void>>;
  readFile(name: string): Promise<Result<Uint8Array>>;
  removeFile(name: string): Promise<Result<void>>;
}
