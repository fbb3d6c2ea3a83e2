import { LogLevel, Wllama, type LoadModelParams } from '@wllama/wllama';
import { abortable } from '../../contracts/abort.ts';
import type { ModelInfo } from '../../contracts/completion.ts';
import { attempt, Fault, messageOf } from '../../contracts/failure.ts';
import type { Stock } from '../../contracts/pool.ts';
import { WLLAMA_ASSETS } from '../../contracts/vendor.ts';
import { machineFacts } from '../capabilities.ts';
import { APP_ROOT } from '../storage/beside.ts';
import type { ModelAtHand } from '../storage/library.ts';
import { readGgufChat } from '../tokens/gguf-chat.ts';
import { adapterFile, adapterFor } from './adapter.ts';
import { troubleOf, watchingWorkers, type Trouble } from './device-watch.ts';
import { adapterSwitch, CONTEXT_WINDOW, type Engine, type OnProgress } from './engine.ts';
import { steer } from './steering.ts';
import { WllamaReply, type Order } from './wllama-reply.ts';
import { setupsFor, type Setup } from './wllama-setup.ts';

/**
 * llama.cpp keeps the KV cache of earlier prompts, which serves decisions that take turns. wllama
 * cannot lower its limit of 8 GB, which is beyond WebAssembly's, and only the trace tells its size.
 */
const KEPT_PROMPTS = /cache state: \d+ prompts, ([\d.]+) MiB/;
/** wllama hands its level on as llama.cpp's verbosity, where this number stands for the trace. */
const TRACE = LogLevel.ERROR;

/** wllama has no call for an adapter, and takes it for a second piece of the model. */
const SECOND_FILE = '/models/model-00002-of-00002.gguf';

const LACK_OF_MEMORY =
  /out of memory|\bOOM\b|bad_alloc|(failed|unable) to allocate|cannot (allocate|enlarge)/i;

export async function startWllama(
  files: [model: Blob, ...adapter: Blob[]],
  name: string,
  engine: 'cpu' | 'gpu',
  broken: AbortController,
  settings: LoadModelParams,
  onTrace?: (line: string) => void,
): Promise<Wllama> {
  const complaints: string[] = [];
  const note = (...parts: unknown[]) => void complaints.push(parts.join(' '));
  const ignore = () => undefined;
  const wllama = new Wllama(
    { default: APP_ROOT + WLLAMA_ASSETS.wasm },
    { logger: { debug: onTrace ?? ignore, log: ignore, warn: ignore, error: note } },
  );
  // Left alone, it would fetch its build for older browsers from a CDN.
  wllama.setCompat(
    { worker: APP_ROOT + WLLAMA_ASSETS.compatScript, wasm: APP_ROOT + WLLAMA_ASSETS.compatWasm },
    'firefox_safari',
  );
  const load = () => {
    const loading = wllama.loadModel(files, {
      ...(onTrace && { log_level: TRACE }),
      ...(files.length > 1 && { lora_adapters: [{ path: SECOND_FILE }] }),
      ...(engine === 'cpu' && { n_gpu_layers: 0 }),
      ...settings,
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

/** With the first setup for which there is memory. */
async function startFirst([setup, ...others]: Setup[], start: (setup: Setup) => Promise<Wllama>) {
  if (!setup) throw new Fault('internal', 'There is no way to load the model.');
  try {
    return { ...setup, wllama: await start(setup) };
  } catch (thrown) {
    const lacksMemory = thrown instanceof Fault && thrown.code === 'out-of-memory';
    if (!lacksMemory || others.length === 0) throw thrown;
  }
  return startFirst(others, start);
}

/** Runs a GGUF file with llama.cpp, on WebAssembly or on WebGPU. */
export async function loadWllama(
  model: ModelAtHand,
  engine: 'cpu' | 'gpu',
  onProgress: OnProgress,
  stock?: Stock,
): Promise<Engine> {
  const { name } = model.manifest;
  const blob = await model.blob();
  onProgress(0.3);
  const chat = await readGgufChat(blob, name);
  onProgress(0.5);
  const context = Math.min(CONTEXT_WINDOW, chat.trainedContext);
  const broken = new AbortController();
  const adapter = adapterFor(model.manifest.id, chat);
  const fetched = adapter && (await attempt(() => adapterFile(adapter)));
  const setups = setupsFor(
    { blob, header: chat.header },
    fetched?.ok ? fetched.value : undefined,
    engine,
    machineFacts(),
    stock,
  );
  let keptMib = 0;
  const onTrace = (line: string) => {
    keptMib = Number(KEPT_PROMPTS.exec(line)?.[1] ?? keptMib);
  };
  const { wllama, isMerged } = await startFirst(setups, ({ files, settings }) =>
    startWllama(
      files,
      name,
      engine,
      broken,
      { n_ctx: context, ...settings },
      stock ? undefined : onTrace,
    ),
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
    hoardedBytes: () => keptMib * 2 ** 20,
    countTokens: (messages) => Promise.resolve(chat.count(chat.render(messages))),
    async complete({ messages, grammar, maxTokens, seed, tuned }, onDraft, signal) {
      const prompt = chat.render(messages);
      const { tokens, estimated } = chat.count(prompt);
      const isSteered = grammar !== null && !stock;
      const order: Order = {
        name,
        prompt,
        tokenSizes: chat.tokenSizes,
        promptTokens: isSteered && !estimated ? tokens : null,
        settings: { seed, ...(info.adapter && adapterSwitch(0, tuned, isMerged)) },
      };
      const reply = new WllamaReply(wllama, order, onDraft, signal);
      return reply.completed(
        isSteered
          ? await steer(reply, grammar, Math.min(maxTokens, context - tokens))
          : await reply.write({ begun: '', grammar, maxTokens }),
      );
    },
    unload: () => wllama.exit(),
  };
}
