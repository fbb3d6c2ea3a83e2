import type {
  Completion,
  CompletionRequest,
  Message,
  ModelInfo,
  Responder,
  TokenCount,
  OnDraft,
} from './completion.ts';
import type { Result } from './failure.ts';
import type { ModelListing } from './models.ts';

export type EngineChoice =
  | { engine: 'demo' }
  /** An empty `model` means the first that the runtime lists. */
  | { engine: 'local'; url: string; model: string }
  | { engine: 'auto' | 'gpu' | 'cpu'; model: string };

export type GpuVerdict = 'usable' | 'no-webgpu' | 'no-adapter' | 'software' | 'limits';

export interface Capabilities {
  engine: 'gpu' | 'cpu';
  /** Why that engine. */
  gpu: GpuVerdict;
  /** The adapter's own description, or ''. */
  adapter: string;
  threads: number;
}

export interface ContractCheck {
  name: string;
  /** Null if the check passed. */
  problem: string | null;
}

/** What the agent worker sees of the inference worker. */
export interface CompletionApi {
  describe(responder: Responder): Promise<Result<ModelInfo>>;
  countTokens(responder: Responder, messages: Message[]): Promise<Result<TokenCount>>;
  /** An `AbortSignal` cannot cross threads, so the caller names the call and may `cancel` it. */
  complete(
    call: string,
    responder: Responder,
    request: CompletionRequest,
    onDraft: OnDraft,
  ): Promise<Result<Completion>>;
  cancel(call: string): Promise<Result<void>>;
}

/** What the page sees of it. */
export interface InferenceApi extends CompletionApi {
  /** Serves `CompletionApi` on the port. */
  attach(port: MessagePort): Promise<Result<void>>;
  capabilities(): Promise<Result<Capabilities>>;
  listModels(): Promise<Result<ModelListing[]>>;
  removeModel(id: string): Promise<Result<void>>;
  /** Replaces the guardian. Progress runs from 0 to 1. */
  load(choice: EngineChoice, onProgress: (share: number) => void): Promise<Result<ModelInfo>>;
  /** Connects to a loopback runtime and has it answer one constrained question. */
  testConnection(url: string, model: string): Promise<Result<ModelInfo>>;
  /** Loads an engine of its own, holds it to the engine contract, and unloads it. */
  checkContract(choice: EngineChoice): Promise<Result<ContractCheck[]>>;
}

export const GPU_VERDICTS: Record<GpuVerdict, string> = {
  usable: 'this device has a usable GPU',
  'no-webgpu': 'this browser has no WebGPU',
  'no-adapter': 'the browser found no GPU that it can use',
  software: 'WebGPU is only emulated in software here',
  limits: 'the GPU’s limits are too low',
};
