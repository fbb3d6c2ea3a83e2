import type { RawCompletionChunk, Wllama } from '@wllama/wllama';
import type { Completion, OnDraft } from '../../contracts/completion.ts';
import { Fault } from '../../contracts/failure.ts';
import { toGbnf } from '../grammar/gbnf.ts';
import { Transcript } from './engine.ts';
import type { Leg, Writer, Written } from './steering.ts';

type Timings = NonNullable<RawCompletionChunk['timings']>;

export interface Order {
  name: string;
  prompt: string;
  /** Null where only llama.cpp can count them. The reply is then written in one leg. */
  promptTokens: number | null;
  /** What every leg's request holds, such as the seed. */
  settings: object;
  tokenSizes: Writer['tokenSizes'];
}

/** One reply of llama.cpp, which may be written in several legs. */
export class WllamaReply implements Writer {
  readonly tokenSizes: Writer['tokenSizes'];
  readonly #transcript: Transcript;
  readonly #legs: Timings[] = [];

  constructor(
    private readonly wllama: Wllama,
    private readonly order: Order,
    private readonly onDraft: OnDraft,
    private readonly signal: AbortSignal,
  ) {
    this.tokenSizes = order.tokenSizes;
    this.#transcript = new Transcript(onDraft);
  }

  async write({ begun, grammar, maxTokens, pausesAfter }: Leg): Promise<Written> {
    const { name, prompt, settings } = this.order;
    const pause = new AbortController();
    const written: Written = { text: '', finish: 'stop' };
    let timings: Timings | undefined;
    const onData = (chunk: RawCompletionChunk) => {
      const {
        prompt_progress: read,
        choices: [choice],
      } = chunk;
      timings = chunk.timings ?? timings;
      if (read) this.onDraft({ kind: 'reading', share: read.processed / read.total });
      if (choice?.finish_reason === 'length') written.finish = 'length';
      if (!choice?.text) return;
      this.#show(begun + (written.text += choice.text));
      if (pausesAfter?.(choice.text)) pause.abort();
    };
    try {
      await this.wllama.createCompletion({
        prompt: prompt + begun,
        ...settings,
        ...(grammar && { grammar: toGbnf(grammar) }),
        ...(pausesAfter && { timings_per_token: true }),
        max_tokens: maxTokens,
        temperature: 0,
        stream: true,
        return_progress: this.#legs.length === 0,
        abortSignal: AbortSignal.any([this.signal, pause.signal]),
        onData,
      });
    } catch (thrown) {
      if (this.signal.aborted || !pause.signal.aborted) throw thrown;
    }
    if (!timings) throw new Fault('engine-failed', `${name} ended without a result.`);
    this.#legs.push(timings);
    return pause.signal.aborted ? { ...written, finish: 'pause' } : written;
  }

  /** Fixed text counts as output where the model had to read it. A fixed ending cost nothing. */
  completed({ text, finish }: Written): Completion {
    this.#show(text);
    const [first, last] = [this.#legs[0], this.#legs.at(-1)];
    const read = last ? last.cache_n + last.prompt_n : 0;
    const promptTokens = Math.min(this.order.promptTokens ?? read, read);
    return {
      text,
      finish: finish === 'length' ? 'length' : 'stop',
      usage: {
        promptTokens,
        cachedTokens: Math.min(first?.cache_n ?? 0, promptTokens),
        completionTokens: read - promptTokens + (last?.predicted_n ?? 0),
        estimated: false,
      },
      timing: this.#transcript.timing(),
    };
  }

  #show(text: string): void {
    this.#transcript.add(text.slice(this.#transcript.text.length));
  }
}
