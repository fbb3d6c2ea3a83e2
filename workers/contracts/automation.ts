import type { Language } from './answer.ts';
import type {
  BackupForm,
  BackupSummary,
  Changes,
  RestoreReport,
  RestoreRequest,
} from './backup.ts';
import type { BridgeTool } from './bridge.ts';
import type {
  CompletionRequest,
  Completion,
  Message,
  ModelInfo,
  Role,
  TokenCount,
} from './completion.ts';
import type { Approvals, ControlApi } from './control-api.ts';
import type { LogEvent } from './events.ts';
import type { Result } from './failure.ts';
import type { Inspection, InspectionLimits, Intake } from './files.ts';
import type { Capabilities, ContractCheck } from './inference-api.ts';
import type { LadderApi, LadderRun, RunOrder } from './ladder.ts';
import type { Forgetting, Indexing } from './memory-api.ts';
import type { ModelManifest } from './models.ts';
import type { EngineChoice, Lineup } from './pool.ts';
import type { Closing } from './sessions.ts';
import type { Proposal, ToolSpec } from './tool-spec.ts';

/** With this query parameter the page offers `Automation` as `loupe`, and loads no model itself. */
export const DRIVEN_PARAMETER = 'driven';

/** A backup may be of any size, so it travels as a file. */
export interface BackupAutomation {
  /** Hands the backup to the browser, as a download. */
  backUp(form: BackupForm, passphrase: string | null): Promise<Result<BackupSummary>>;
  /** Takes the file that the driver has put into the page's file input. */
  restorePicked(request: RestoreRequest): Promise<Result<RestoreReport>>;
  rollBack(isDryRun: boolean): Promise<Result<Changes>>;
}

/** How the command line drives the page. Bytes travel as Base64. */
export interface Automation
  extends
    BackupAutomation,
    Pick<ControlApi, 'resume' | 'approve' | 'saveSkill'>,
    Pick<LadderApi, 'ladderTrace'> {
  capabilities(): Promise<Result<Capabilities>>;
  install(id: string, hub: string): Promise<Result<ModelManifest>>;
  seat(lineup: Lineup): Promise<Result<ModelInfo>>;
  /** Loads the role's model if need be. */
  describe(role: Role): Promise<Result<ModelInfo>>;
  restPlanner(): Promise<Result<void>>;
  checkContract(choice: EngineChoice): Promise<Result<ContractCheck[]>>;
  countTokens(messages: Message[], role: Role): Promise<Result<TokenCount>>;
  complete(request: CompletionRequest, role: Role): Promise<Result<Completion>>;
  addFile(name: string, base64: string): Promise<Result<Intake>>;
  /** These two take the file that the driver has put into the page's file input. */
  addPicked(): Promise<Result<Intake>>;
  inspectPicked(limits: InspectionLimits): Promise<Result<Inspection[]>>;
  readFile(name: string): Promise<Result<string>>;
  removeFile(name: string): Promise<Result<void>>;
  run(
    text: string,
    seed: number,
    tour: boolean,
    approvals?: Approvals,
  ): Promise<Result<LogEvent[]>>;
  /** Pairs and connects for as long as the page lives. Nothing is stored. */
  pairBridge(url: string, code: string): Promise<Result<BridgeTool[]>>;
  proposeCall(request: string, tools: ToolSpec[]): Promise<Result<Proposal>>;
  /** The events of the current session. */
  session(): Promise<Result<LogEvent[]>>;
  newSession(): Promise<Result<Closing>>;
  forget(id: string): Promise<Result<Forgetting>>;
  /** Adds facts as the Memory view does, and indexes them if the pack for that is at hand. */
  remember(texts: string[]): Promise<Result<Indexing | null>>;
  /** `revision` is that of a model which is served beside the app, and not installed. */
  runLevel(order: RunOrder, revision: string | null): Promise<Result<LadderRun>>;
  /** One HTML file. */
  ladderReport(runs: LadderRun[], language: Language): Promise<Result<string>>;
  stop(): Promise<Result<void>>;
}

export interface DrivenGlobals {
  loupe?: Automation;
  /** Set by the driver, to hear of each event as it is stored. */
  loupeHeard?: (event: LogEvent) => void;
}
