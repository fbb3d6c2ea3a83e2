import { Fault } from '../../contracts/failure.ts';
import { GPU_VERDICTS } from '../../contracts/inference-api.ts';
import type { EngineChoice } from '../../contracts/pool.ts';
import { probeCapabilities } from '../capabilities.ts';
import { findModel } from '../storage/library.ts';
import { demoEngine } from './demo.ts';
import type { Engine, OnProgress } from './engine.ts';
import { guarded } from './guard.ts';
import { checkKnownAnswer } from './known-answer.ts';
import { connectRuntime } from './local-runtime.ts';

async function open(choice: EngineChoice, onProgress: OnProgress): Promise<Engine> {
  if (choice.engine === 'demo') return demoEngine('rules');
  if (choice.engine === 'local') return connectRuntime(choice.url, choice.model);

  const model = await findModel(choice.model);
  const { name, layout } = model.manifest;
  if (layout === 'pack') throw new Fault('bad-model', `${name} is a helper pack, not a model.`);
  const verdict = choice.engine === 'cpu' ? null : (await probeCapabilities()).gpu;
  if (verdict && verdict !== 'usable' && (choice.engine === 'gpu' || layout === 'mlc')) {
    const way =
      layout === 'mlc' ? 'Choose a GGUF model, which also runs on the CPU' : 'Use the cpu engine';
    throw new Fault('no-gpu', `${name} cannot run on the GPU: ${GPU_VERDICTS[verdict]}. ${way}.`);
  }
  // Both libraries are large, so each loads on first use.
  if (layout === 'gguf') {
    const { loadWllama } = await import('./wllama.ts');
    return loadWllama(model, verdict === 'usable' ? 'gpu' : 'cpu', onProgress);
  }
  if (!verdict) throw new Fault('no-gpu', `${name} is an MLC model, which runs on the GPU only.`);
  const { loadWebLlm } = await import('./webllm.ts');
  return loadWebLlm(model, onProgress);
}

export async function openEngine(choice: EngineChoice, onProgress: OnProgress): Promise<Engine> {
  onProgress(0);
  const engine = guarded(await open(choice, onProgress));
  onProgress(1);
  return engine;
}

/** As the pool loads it: a model in the browser must also get a known answer right. */
export async function openChecked(choice: EngineChoice, onProgress: OnProgress): Promise<Engine> {
  const engine = await openEngine(choice, (share) => onProgress(share * 0.9));
  try {
    if (choice.engine !== 'demo' && choice.engine !== 'local') await checkKnownAnswer(engine);
    return engine;
  } catch (thrown) {
    await engine.unload();
    throw thrown;
  }
}
