import { ADAPTERS } from '#tuning';
import type {
  Completion,
  CompletionRequest,
  Message,
  ModelInfo,
  TokenCount,
  OnDraft,
} from '../../contracts/completion.ts';
import { attempt, Fault } from '../../contracts/failure.ts';
import { loopbackUrl } from '../../contracts/loopback.ts';
import { toGbnf } from '../grammar/gbnf.ts';
import { fromJsonForm, inJsonForm, toJsonSchema } from '../grammar/json-form.ts';
import {
  adapterSwitch,
  estimatePrompt,
  estimateTokens,
  Transcript,
  type Engine,
} from './engine.ts';
import { notChatApi, RuntimeClient } from './runtime-client.ts';

/** The default of Ollama and LM Studio, whose chat API does not tell. */
const ASSUMED_CONTEXT = 4096;
/** For the braces, quotation marks and key of the JSON form. */
const JSON_FORM_TOKENS = 48;
const NO_THINKING = { chat_template_kwargs: { enable_thinking: false } };

interface Said {
  content?: unknown;
  tool_calls?: { function?: { name?: string; arguments?: string } }[];
}

/** A runtime is not ours, so every field may be missing. */
interface Chunk {
  error?: unknown;
  choices?: { delta?: Said; message?: Said; finish_reason?: string | null }[];
  usage?: {
    prompt_tokens?: number;
    completion_tokens?: number;
    prompt_tokens_details?: { cached_tokens?: number };
  } | null;
  timings?: { cache_n?: number };
}

class LocalRuntime implements Engine {
  constructor(
    readonly info: ModelInfo,
    private readonly client: RuntimeClient,
    private readonly model: string,
    /** llama.cpp's own endpoints, which bring grammars and a tokenizer. Null elsewhere. */
    private readonly llamaRoot: string | null,
    /** The place of our adapter among those that llama.cpp has loaded. */
    private readonly adapterId: number | undefined,
  ) {}

  async countTokens(messages: Message[]): Promise<TokenCount> {
    const counted = await attempt(async () => {
      if (this.llamaRoot === null) return null;
      const { prompt } = (await this.client.json(`${this.llamaRoot}/apply-template`, {
        messages,
        ...NO_THINKING,
      })) as { prompt: string };
      const { tokens } = (await this.client.json(`${this.llamaRoot}/tokenize`, {
        content: prompt,
        add_special: true,
      })) as { tokens: number[] };
      return { tokens: tokens.length, estimated: false };
    });
    return (counted.ok && counted.value) || estimatePrompt(messages);
  }

  async complete(
    request: CompletionRequest,
    onDraft: OnDraft,
    signal: AbortSignal,
  ): Promise<Completion> {
    const asJson = request.grammar !== null && this.llamaRoot === null;
    const messages = asJson ? inJsonForm(request.messages) : request.messages;
    const maxTokens = request.maxTokens + (asJson ? JSON_FORM_TOKENS : 0);
    const body = {
      model: this.model,
      messages,
      max_tokens: maxTokens,
      temperature: 0,
      seed: request.seed,
      stream: true,
      stream_options: { include_usage: true },
      ...this.#constraint(request),
      ...(this.adapterId !== undefined && adapterSwitch(this.adapterId, request.tuned)),
    };
    const reply = await this.#gather(body, maxTokens, onDraft, signal);
    const { prompt_tokens: prompt, completion_tokens: output } = reply.usage ?? {};
    return {
      text: asJson ? fromJsonForm(reply.text) : reply.text,
      finish: reply.finish === 'length' ? 'length' : 'stop',
      usage: {
        promptTokens: prompt || estimatePrompt(messages).tokens,
        cachedTokens: reply.usage?.prompt_tokens_details?.cached_tokens ?? reply.cached,
        completionTokens: output || estimateTokens(reply.text),
        estimated: !prompt || !output,
      },
      timing: reply.timing,
      ...(asJson && { sent: messages }),
    };
  }

  /** The runtime owns its model. */
  async unload(): Promise<void> {}

  #constraint({ grammar }: CompletionRequest): object {
    if (this.llamaRoot !== null)
      return { ...NO_THINKING, ...(grammar && { grammar: toGbnf(grammar) }) };
    if (!grammar) return {};
    const format = { name: 'decision', strict: true, schema: toJsonSchema(grammar) };
    return { response_format: { type: 'json_schema', json_schema: format } };
  }

  async #gather(body: object, maxTokens: number, onDraft: OnDraft, signal: AbortSignal) {
    const { base } = this.client;
    const transcript = new Transcript(onDraft);
    const call = { name: '', arguments: '' };
    const seen = { finish: '', cached: 0, chunks: 0, usage: null as Chunk['usage'] };
    const take = (data: unknown) => {
      const chunk = (data ?? {}) as Chunk;
      if (chunk.error) {
        throw new Fault(
          'server-error',
          `The runtime at ${base} reported: ${JSON.stringify(chunk.error)}`,
        );
      }
      if (!Array.isArray(chunk.choices) && !chunk.usage)
        throw notChatApi(base, JSON.stringify(data));
      if (++seen.chunks > maxTokens * 20 + 100) {
        throw new Fault(
          'bad-response',
          `The runtime at ${base} ignores the token limit and does not stop.`,
        );
      }
      const [choice] = chunk.choices ?? [];
      const said = choice?.delta ?? choice?.message;
      if (typeof said?.content === 'string') transcript.add(said.content);
      call.name += said?.tool_calls?.[0]?.function?.name ?? '';
      call.arguments += said?.tool_calls?.[0]?.function?.arguments ?? '';
      seen.finish = choice?.finish_reason ?? (choice?.message ? 'stop' : seen.finish);
      seen.usage = chunk.usage ?? seen.usage;
      seen.cached = chunk.timings?.cache_n ?? seen.cached;
    };
    const ended = await this.client.stream(body, take, signal);
    if (!ended && !seen.finish) {
      throw new Fault(
        'connection-dropped',
        `The runtime at ${base} dropped the connection in the middle of a reply.`,
      );
    }
    if (call.name) transcript.add(JSON.stringify(call));
    return { ...seen, text: transcript.text, timing: transcript.timing() };
  }
}

/** The models that the runtime lists, or null if it has no such list. Chat may work regardless. */
async function listedModels(client: RuntimeClient): Promise<string[] | null> {
  const listing = await attempt(() => client.json(`${client.base}/models`));
  if (!listing.ok) {
    const { code, message } = listing.error;
    if (['wrong-path', 'bad-response', 'server-error'].includes(code)) return null;
    throw new Fault(code, message);
  }
  const { data } = (listing.value ?? {}) as { data?: { id?: unknown }[] | null };
  if (data === undefined) return null;
  return Array.isArray(data) ? data.map(({ id }) => String(id)) : [];
}

async function llamaContext(client: RuntimeClient, root: string): Promise<number | null> {
  const props = await attempt(async () => {
    const body = (await client.json(`${root}/props`)) as {
      default_generation_settings: { n_ctx: unknown };
    };
    return body.default_generation_settings.n_ctx;
  });
  return props.ok && typeof props.value === 'number' && props.value > 0 ? props.value : null;
}

/** Ours, if llama.cpp was started with it. It tells an adapter's path, and nothing of its content. */
async function loadedAdapter(client: RuntimeClient, root: string) {
  const found = await attempt(async () => {
    const loaded = (await client.json(`${root}/lora-adapters`)) as { id: number; path: string }[];
    return loaded.flatMap(({ id, path }) =>
      ADAPTERS.filter(({ file }) => path.endsWith(file)).map((adapter) => ({ id, adapter })),
    );
  });
  return found.ok ? found.value[0] : undefined;
}

export async function connectRuntime(address: string, wanted: string): Promise<Engine> {
  const url = loopbackUrl(address);
  const client = new RuntimeClient(new URL(url).pathname === '/' ? `${url}/v1` : url);
  const models = await listedModels(client);
  const root = client.base.replace(/\/v1$/, '');
  const context = await llamaContext(client, root);
  if (models?.length === 0) {
    throw new Fault(
      'no-runtime-model',
      `The runtime at ${client.base} has no model. Load or pull one there.`,
    );
  }
  // llama.cpp serves its one model under any name, and Ollama adds a tag.
  const isListed = models?.some((name) => name === wanted || name === `${wanted}:latest`);
  if (wanted && models && !isListed && context === null) {
    throw new Fault(
      'no-runtime-model',
      `The runtime has no model "${wanted}". It has: ${models.join(', ')}.`,
    );
  }
  const model =
    (isListed || !models ? wanted : '') ||
    (models?.find((name) => !/embed/i.test(name)) ?? 'default');
  const ours = context === null ? undefined : await loadedAdapter(client, root);
  const info: ModelInfo = {
    ...(ours && { adapter: ours.adapter }),
    engine: 'local',
    library: 'runtime',
    name: model.split(/[/\\]/).at(-1) ?? model,
    contextWindow: { tokens: context ?? ASSUMED_CONTEXT, estimated: context === null },
  };
  return new LocalRuntime(info, client, model, context === null ? null : root, ours?.id);
}
