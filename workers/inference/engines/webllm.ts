import { MLCEngine, type ChatCompletionChunk } from '@mlc-ai/web-llm';
import type { ChatConfig } from '@mlc-ai/web-llm/lib/config.js';
import { Fault } from '../../contracts/failure.ts';
import { MLC_CONFIG_FILE, MLC_LIBRARY_FILE } from '../../contracts/models.ts';
import { toGbnf } from '../grammar/gbnf.ts';
import { mlcCache } from '../storage/cache-shelf.ts';
import type { ModelAtHand } from '../storage/library.ts';
import { mlcCounter } from '../tokens/mlc-chat.ts';
import { CONTEXT_WINDOW, Transcript, type Engine, type OnProgress } from './engine.ts';

/** Once WebLLM has loaded a model, all its files are in its caches. */
async function cachedJson({ folder, manifest }: ModelAtHand, name: string): Promise<object> {
  const response = await (await mlcCache(name)).match(folder + name);
  if (!response) throw new Fault('bad-model', `${manifest.name} has no ${name}.`);
  return (await response.json()) as object;
}

/** Runs an MLC model on WebGPU. Each model gets an `MLCEngine` of its own, as `unload` drops all. */
export async function loadWebLlm(model: ModelAtHand, onProgress: OnProgress): Promise<Engine> {
  const { id, name } = model.manifest;
  const record = {
    model_id: id,
    model: model.folder,
    model_lib: model.folder + MLC_LIBRARY_FILE,
    overrides: { context_window_size: CONTEXT_WINDOW },
  };
  const engine = new MLCEngine({
    appConfig: { model_list: [record] },
    initProgressCallback: ({ progress }) => onProgress(progress),
    logLevel: 'SILENT',
  });
  await engine.reload(id);
  const config = (await cachedJson(model, MLC_CONFIG_FILE)) as ChatConfig;
  const count = mlcCounter(config.conv_template, await cachedJson(model, 'tokenizer.json'));

  return {
    info: {
      engine: 'gpu',
      library: 'webllm',
      name,
      contextWindow: { tokens: CONTEXT_WINDOW, estimated: false },
    },
    countTokens: (messages) => Promise.resolve({ tokens: count(messages), estimated: false }),
    async complete({ messages, grammar, maxTokens, seed }, onDraft, signal) {
      const transcript = new Transcript(onDraft);
      const stream = await engine.chat.completions.create({
        messages,
        ...(grammar && { response_format: { type: 'grammar', grammar: toGbnf(grammar) } }),
        max_tokens: maxTokens,
        temperature: 0,
        seed,
        stream: true,
        stream_options: { include_usage: true },
      });
      let usage: ChatCompletionChunk['usage'];
      let isCut = false;
      // A stream that is left unfinished keeps the model locked, so a stop drains it too.
      for await (const chunk of stream) {
        if (signal.aborted) await engine.interruptGenerate();
        else transcript.add(chunk.choices[0]?.delta.content);
        isCut ||= chunk.choices[0]?.finish_reason === 'length';
        usage = chunk.usage ?? usage;
      }
      signal.throwIfAborted();
      if (!usage) throw new Fault('engine-failed', `${name} ended without a result.`);
      // WebLLM's `prompt_tokens` leaves out what it kept from the turn before.
      const promptTokens = Math.max(count(messages), usage.prompt_tokens);
      return {
        text: transcript.text,
        finish: isCut ? 'length' : 'stop',
        usage: {
          promptTokens,
          cachedTokens: promptTokens - usage.prompt_tokens,
          completionTokens: usage.completion_tokens,
          estimated: false,
        },
        timing: transcript.timing(),
      };
    },
    unload: () => engine.unload(),
  };
}
