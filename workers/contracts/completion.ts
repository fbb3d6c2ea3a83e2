import type { Adapter } from './adapters.ts';
import type { Failure } from './failure.ts';
import type { Grammar } from './grammar.ts';

export interface Message {
  role: 'system' | 'user' | 'assistant';
  content: string;
}

export interface CompletionRequest {
  messages: Message[];
  /** Null asks for free text. */
  grammar: Grammar | null;
  maxTokens: number;
  seed: number;
  /** Whether the model's adapter is to act on it. */
  tuned?: boolean;
}

export interface TokenCount {
  tokens: number;
  /** True where the engine has no tokenizer to ask. */
  estimated: boolean;
}

export interface Usage {
  promptTokens: number;
  /** The part of `promptTokens` that the engine did not have to read again. */
  cachedTokens: number;
  completionTokens: number;
  estimated: boolean;
}

export interface Completion {
  text: string;
  /** `length`: cut off at `maxTokens`. Such a reply is never acted on. */
  finish: 'stop' | 'length';
  usage: Usage;
  /** Until the first token, and from there to the last. */
  timing: { promptMs: number; outputMs: number };
  /** What the engine really sent, where it had to reshape the request's messages. */
  sent?: Message[];
}

/** A reply in the making: how much of the prompt is read, from 0 to 1, and then the text so far. */
export type Draft = { kind: 'reading'; share: number } | { kind: 'writing'; text: string };

export type OnDraft = (draft: Draft) => void;

export type EngineName = 'gpu' | 'cpu' | 'local' | 'demo';

export interface ModelInfo {
  engine: EngineName;
  library: 'webllm' | 'wllama' | 'runtime' | 'rules' | 'replay';
  name: string;
  contextWindow: TokenCount;
  adapter?: Adapter;
  /** Set where it stands in: why the wanted model does not answer. */
  degraded?: Failure;
}

/** The guardian stays loaded and takes every decision. The planner is loaded for hard ones. */
export type Role = 'guardian' | 'planner';

/** Who answers: the model in a role, the keyword rules, or the tour's recorded replies. */
export type Responder = Role | 'demo' | 'replay';

/** What the agent needs of a model. Failures are thrown as `Fault`. */
export interface Model {
  info: ModelInfo;
  countTokens(messages: Message[]): Promise<TokenCount>;
  complete(request: CompletionRequest, onDraft: OnDraft, signal: AbortSignal): Promise<Completion>;
}
