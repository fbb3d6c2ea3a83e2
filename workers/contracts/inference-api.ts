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
import type { LibraryApi } from './library.ts';
import type { EngineChoice, Lineup, OnPoolStatus, Seating } from './pool.ts';

export type GpuVerdict = 'usable' | 'no-webgpu' | 'no-adapter' | 'software' | 'limits';

export interface GpuLimits {
  bufferBytes: number;
  bindingBytes: number;
  storageBuffers: number;
  workgroupBytes: number;
}

export interface Capabilities {
  engine: 'gpu' | 'cpu';
  /** Why that engine. */
  gpu: GpuVerdict;
  /** The adapter's own description, or ''. */
  adapter: string;
  /** Null without an adapter. */
  limits: GpuLimits | null;
  /** Whether the GPU computes in 16 bits, which some builds of a model need. */
  f16: boolean;
  threads: number;
  cores: number;
  /** As the browser rounds it; null where it does not tell. */
  memoryBytes: number | null;
  isHandheld: boolean;
}

export interface ContractCheck {
  name: string;
  /** Null if the check passed. */
  problem: string | null;
}

/** What the agent worker sees of the inference worker. */
export interface CompletionApi {
  describe(responder: Responder): Promise<Result<ModelInfo>>;
  /** Whether a planner is chosen and has not failed. Asking loads nothing. */
  hasPlanner(): Promise<Result<boolean>>;
  /** Unloads the planner now, which otherwise goes after a while without work. */
  restPlanner(): Promise<Result<void>>;
  countTokens(responder: Responder, messages: Message[]): Promise<Result<TokenCount>>;
  /** An `AbortSignal` cannot cross threads, so the caller names the call and may `cancel` it. */
  complete(
    call: string,
    responder: Responder,
    request: CompletionRequest,
    onDraft: OnDraft,
  ): Promise<Result<Completion>>;
  cancel(call: string): Promise<Result<void>>;
  /** A vector of length 1 for each text. Null without the pack for search by meaning. */
  embed(texts: string[]): Promise<Result<Float32Array[] | null>>;
}

/** What the page sees of it. */
export interface InferenceApi extends CompletionApi, LibraryApi {
  /** Serves `CompletionApi` on the port. */
  attach(port: MessagePort): Promise<Result<void>>;
  capabilities(): Promise<Result<Capabilities>>;
  watchPool(listener: OnPoolStatus): Promise<Result<void>>;
  /** Resolves once the guardian is loaded. With null, a silent tab holds the models. */
  seat(lineup: Lineup, how: Seating): Promise<Result<ModelInfo | null>>;
  /** Connects to a loopback runtime and has it answer one constrained question. */
  testConnection(url: string, model: string): Promise<Result<ModelInfo>>;
  /** Empties the pool, loads an engine, holds it to the engine contract, and unloads it. */
  checkContract(call: string, choice: EngineChoice): Promise<Result<ContractCheck[]>>;
}

/** Why llama.cpp cannot use the GPU, or null. Without f16 it would take the CPU, and not say so. */
export function whyNoGpuForGguf({ gpu, f16 }: Capabilities): string | null {
  if (gpu !== 'usable') return GPU_VERDICTS[gpu];
  return f16 ? null : 'GGUF models need f16, which this GPU or browser lacks';
}

export const GPU_VERDICTS: Record<GpuVerdict, string> = {
  usable: 'this device has a usable GPU',
  'no-webgpu': 'this browser has no WebGPU',
  'no-adapter': 'the browser found no GPU that it can use',
  software: 'WebGPU is only emulated in software here',
  limits: 'the GPU’s limits are too low',
};
