import { byteLength } from '../../contracts/bytes.ts';
import type {
  Completion,
  Message,
  Model,
  TokenCount,
  OnDraft,
} from '../../contracts/completion.ts';

/**
 * A loaded model. The pool calls it one request at a time. `complete` rejects once its signal
 * aborts, and must leave the engine fit for the next request.
 */
export interface Engine extends Model {
  unload(): Promise<void>;
  /** Aborts, with the cause, once its GPU is lost or out of memory. No later reply can be trusted. */
  broken?: AbortSignal;
  /** The bytes that it has gathered, and that only loading it again can free. */
  hoardedBytes?: () => number;
}

/** Progress runs from 0 to 1. */
export type OnProgress = (share: number) => void;

/** Errs on the high side: German and tables take about one token for three characters. */
export function estimateTokens(text: string): number {
  return Math.ceil(byteLength(text) / 3);
}

const TOKENS_AROUND_A_MESSAGE = 5;

export function estimatePrompt(messages: Message[]): TokenCount {
  const tokens = messages.reduce(
    (sum, { content }) => sum + estimateTokens(content) + TOKENS_AROUND_A_MESSAGE,
    TOKENS_AROUND_A_MESSAGE,
  );
  return { tokens, estimated: true };
}

/** Gathers a streamed reply, and times it. */
export class Transcript {
  text = '';
  readonly #start = performance.now();
  #firstText: number | null = null;

  constructor(private readonly onDraft: OnDraft) {}

  add(piece: string | null | undefined): void {
    if (!piece) return;
    this.#firstText ??= performance.now();
    this.text += piece;
    this.onDraft({ kind: 'writing', text: this.text });
  }

  timing(): Completion['timing'] {
    const now = performance.now();
    const first = this.#firstText ?? now;
    return { promptMs: Math.round(first - this.#start), outputMs: Math.round(now - first) };
  }
}

/** What the in-browser engines are given. Prompts are short, and the KV cache grows with this. */
export const CONTEXT_WINDOW = 4096;

/** llama.cpp applies a loaded adapter unless each request turns it off. A merged one is subtracted. */
export const adapterSwitch = (id: number, tuned = false, isMerged = false) => ({
  lora: [{ id, scale: Number(tuned) - Number(isMerged) }],
});
