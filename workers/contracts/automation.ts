import type { CompletionRequest, Completion, ModelInfo } from './completion.ts';
import type { LogEvent } from './events.ts';
import type { Result } from './failure.ts';
import type { Capabilities, ContractCheck, EngineChoice } from './inference-api.ts';
import type { ModelManifest } from './models.ts';

/** With this query parameter the page offers `Automation` as `loupe`, and loads no model itself. */
export const DRIVEN_PARAMETER = 'driven';

/** How the command line drives the page. Bytes travel as Base64. */
export interface Automation {
  capabilities(): Promise<Result<Capabilities>>;
  install(id: string): Promise<Result<ModelManifest>>;
  load(choice: EngineChoice): Promise<Result<ModelInfo>>;
  checkContract(choice: EngineChoice): Promise<Result<ContractCheck[]>>;
  complete(request: CompletionRequest): Promise<Result<Completion>>;
  addFile(name: string, base64: string): Promise<Result<void>>;
  readFile(name: string): Promise<Result<string>>;
  removeFile(name: string): Promise<Result<void>>;
  run(text: string, seed: number, tour: boolean): Promise<Result<LogEvent[]>>;
  stop(): Promise<Result<void>>;
}

export interface DrivenGlobals {
  loupe?: Automation;
  /** Set by the driver, to hear of each event as it is stored. */
  loupeHeard?: (event: LogEvent) => void;
}
