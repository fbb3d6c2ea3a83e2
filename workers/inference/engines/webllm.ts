import { MLCEngine, type ChatCompletionChunk } from '@mlc-ai/web-llm';
import type { ChatConfig } from '@mlc-ai/web-llm/lib/config.js';
import { abortable } from '../../contracts/abort.ts';
import { Fault } from '../../contracts/failure.ts';
import { mlcCache } from '../../contracts/installed.ts';
import { MLC_CONFIG_FILE, MLC_LIBRARY_FILE, type ModelManifest } from '../../contracts/models.ts';
import { toGbnf } from '../grammar/gbnf.ts';
import type { ModelAtHand } from '../storage/library.ts';
import { mlcCounter } from '../tokens/mlc-chat.ts';
import { troubleOf, watchDevices } from './device-watch.ts';
import { CONTEXT_WINDOW, Transcript, type Engine, type OnProgress } from './engine.ts';

/** Once WebLLM has loaded a model, all its files are in its caches. */
async function cachedJson({ folder, manifest }: ModelAtHand, name: string): Promise<object> {
  const response = await (await mlcCache(name)).match(folder + name);
  if (!response) throw new Fault('bad-model', `${manifest.name} has no ${name}.`);
  return (await response.json()) as object;
}

/** WebLLM cannot unload after a failure. Destroying its device frees the memory all the same. */
async function start(engine: MLCEngine, { id, name }: ModelManifest) {
  const broken = new AbortController();
  const devices: GPUDevice[] = [];
  const unload = async () => {
    await abortable(engine.unload(), broken.signal).catch(() => undefined);
    for (const device of devices) device.destroy();
  };
  const stopWatching = watchDevices(
    (trouble) => broken.abort(troubleOf(trouble, name)),
    (device) => devices.push(device),
  );
  try {
    await abortable(engine.reload(id), broken.signal);
    return { broken: broken.signal, unload };
  } catch (thrown) {
    await unload();
    throw thrown;
  } finally {
    stopWatching();
  }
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
  const { broken, unload } = await start(engine, model.manifest);
  const config = (await cachedJson(model, MLC_CONFIG_FILE)) as ChatConfig & { model_type?: string };
  const tokenizer = await cachedJson(model, 'tokenizer.json');
  // WebLLM keeps a model from thinking aloud by opening its reply with an empty thought.
  const opening = config.model_type === 'qwen3' ? '<think>\n\n</think>\n\n' : '';
  const count = mlcCounter(config.conv_template, tokenizer, opening);

  return {
    info: {
      engine: 'gpu',
      library: 'webllm',
      name,
      contextWindow: { tokens: CONTEXT_WINDOW, estimated: false },
    },
    broken,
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
        ...(opening && { extra_body: { enable_thinking: false } }),
      });
      let usage: ChatCompletionChunk['usage'];
      let isCut = false;
      let raw = '';
      // A stream that is left unfinished keeps the model locked, so a stop drains it too.
      for await (const chunk of stream) {
        raw += chunk.choices[0]?.delta.content ?? '';
        const start = opening.startsWith(raw.slice(0, opening.length)) ? opening.length : 0;
        if (signal.aborted) await engine.interruptGenerate();
        else transcript.add(raw.slice(start + transcript.text.length));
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
    unload,
  };
}
