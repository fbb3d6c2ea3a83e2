import { Wllama, type LoadModelParams, type RawCompletionChunk } from '@wllama/wllama';
import { abortable } from '../../contracts/abort.ts';
import type { ModelInfo } from '../../contracts/completion.ts';
import { attempt, Fault, messageOf } from '../../contracts/failure.ts';
import { WLLAMA_ASSETS } from '../../contracts/vendor.ts';
import { usableThreads } from '../capabilities.ts';
import { toGbnf } from '../grammar/gbnf.ts';
import { APP_ROOT } from '../storage/beside.ts';
import type { ModelAtHand } from '../storage/library.ts';
import { readGgufChat } from '../tokens/gguf-chat.ts';
import { adapterBlob, adapterFor } from './adapter.ts';
import { troubleOf, watchingWorkers, type Trouble } from './device-watch.ts';
import {
  adapterSwitch,
  CONTEXT_WINDOW,
  Transcript,
  type Engine,
  type OnProgress,
} from './engine.ts';

/** A stop takes effect between batches, and a CPU reads only tens of tokens a second. */
const BATCH_TOKENS = { cpu: 64, gpu: 512 };

/** wllama has no call for an adapter, and takes it for a second piece of the model. */
const SECOND_FILE = '/models/model-00002-of-00002.gguf';

const LACK_OF_MEMORY =
  /out of memory|\bOOM\b|bad_alloc|(failed|unable) to allocate|cannot (allocate|enlarge)/i;

export async function startWllama(
  files: [model: Blob, ...adapter: Blob[]],
  name: string,
  engine: 'cpu' | 'gpu',
  context: number,
  broken: AbortController,
  more: LoadModelParams = {},
): Promise<Wllama> {
  const complaints: string[] = [];
  const note = (...parts: unknown[]) => void complaints.push(parts.join(' '));
  const ignore = () => undefined;
  const wllama = new Wllama(
    { default: APP_ROOT + WLLAMA_ASSETS.wasm },
    { logger: { debug: ignore, log: ignore, warn: ignore, error: note } },
  );
  // Left alone, it would fetch its build for older browsers from a CDN.
  wllama.setCompat(
    { worker: APP_ROOT + WLLAMA_ASSETS.compatScript, wasm: APP_ROOT + WLLAMA_ASSETS.compatWasm },
    'firefox_safari',
  );
  const load = () => {
    const loading = wllama.loadModel(files, {
      n_ctx: context,
      n_threads: usableThreads(),
      n_batch: BATCH_TOKENS[engine],
      n_parallel: 1,
      warmup: false,
      ...(files.length > 1 && { lora_adapters: [{ path: SECOND_FILE }] }),
      ...(engine === 'cpu' && { n_gpu_layers: 0 }),
      ...more,
    });
    return abortable(loading, broken.signal);
  };
  const loadOnGpu = async () => {
    const devices: true[] = [];
    const onTrouble = (trouble: Trouble) => broken.abort(troubleOf(trouble, name));
    await watchingWorkers(onTrouble, () => devices.push(true), load);
    if (devices.length > 0) return;
    // It has loaded the model on the CPU instead, which must not pass for the GPU.
    throw new Fault('no-gpu', `llama.cpp could not use the GPU for ${name}.`);
  };
  try {
    await (engine === 'cpu' ? load() : loadOnGpu());
    if (!wllama.getLoadedContextInfo().n_vocab) throw new Error('llama.cpp refused the file');
  } catch (thrown) {
    await wllama.exit();
    broken.signal.throwIfAborted();
    if (thrown instanceof Fault) throw thrown;
    const causes = [...complaints, messageOf(thrown)];
    if (causes.some((cause) => LACK_OF_MEMORY.test(cause))) {
      throw new Fault('out-of-memory', `There is too little free memory for ${name}.`);
    }
    // On a GPU the file may be sound, and the driver at fault.
    const code =
      engine === 'gpu' && !/llama_model_load/.test(causes[0] ?? '') ? 'engine-failed' : 'bad-model';
    throw new Fault(code, `${name} could not be loaded: ${causes[0]}`);
  }
  return wllama;
}

/** Runs a GGUF file with llama.cpp, on WebAssembly or on WebGPU. */
export async function loadWllama(
  model: ModelAtHand,
  engine: 'cpu' | 'gpu',
  onProgress: OnProgress,
): Promise<Engine> {
  const { name } = model.manifest;
  const file = await model.blob();
  onProgress(0.3);
  const chat = await readGgufChat(file, name);
  onProgress(0.5);
  const context = Math.min(CONTEXT_WINDOW, chat.trainedContext);
  const broken = new AbortController();
  const adapter = adapterFor(model.manifest.id, chat);
  const fetched = adapter && (await attempt(() => adapterBlob(adapter)));
  const wllama = await startWllama(
    fetched?.ok ? [file, fetched.value] : [file],
    name,
    engine,
    context,
    broken,
  );
  const info: ModelInfo = {
    engine,
    library: 'wllama',
    name,
    contextWindow: { tokens: context, estimated: false },
    ...(fetched && (fetched.ok ? { adapter } : { degraded: fetched.error })),
  };
  return {
    info,
    broken: broken.signal,
    countTokens: (messages) => Promise.resolve(chat.count(chat.render(messages))),
    async complete({ messages, grammar, maxTokens, seed, tuned }, onDraft, signal) {
      const transcript = new Transcript(onDraft);
      const chunks: RawCompletionChunk[] = [];
      await wllama.createCompletion({
        prompt: chat.render(messages),
        ...(grammar && { grammar: toGbnf(grammar) }),
        ...(info.adapter && adapterSwitch(0, tuned)),
        max_tokens: maxTokens,
        temperature: 0,
        seed,
        stream: true,
        return_progress: true,
        abortSignal: signal,
        onData(chunk) {
          chunks.push(chunk);
          const read = chunk.prompt_progress;
          if (read) onDraft({ kind: 'reading', share: read.processed / read.total });
          transcript.add(chunk.choices[0]?.text);
        },
      });
      const timings = chunks.findLast((chunk) => chunk.timings)?.timings;
      if (!timings) throw new Fault('engine-failed', `${name} ended without a result.`);
      const isCut = chunks.some((chunk) => chunk.choices[0]?.finish_reason === 'length');
      return {
        text: transcript.text,
        finish: isCut ? 'length' : 'stop',
        usage: {
          promptTokens: timings.cache_n + timings.prompt_n,
          cachedTokens: timings.cache_n,
          completionTokens: timings.predicted_n,
          estimated: false,
        },
        timing: {
          promptMs: Math.round(timings.prompt_ms),
          outputMs: Math.round(timings.predicted_ms),
        },
      };
    },
    unload: () => wllama.exit(),
  };
}
