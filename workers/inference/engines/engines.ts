import { Fault } from '../../contracts/failure.ts';
import { GPU_VERDICTS, whyNoGpuForGguf } from '../../contracts/inference-api.ts';
import type { EngineChoice } from '../../contracts/pool.ts';
import { probeCapabilities } from '../capabilities.ts';
import { findModel } from '../storage/library.ts';
import { demoEngine } from './demo.ts';
import type { Engine, OnProgress } from './engine.ts';
import { sparingTheForegone } from './foregone.ts';
import { guarded } from './guard.ts';
import { checkKnownAnswer } from './known-answer.ts';
import { connectRuntime } from './local-runtime.ts';

async function open(choice: EngineChoice, onProgress: OnProgress): Promise<Engine> {
  if (choice.engine === 'demo') return demoEngine('rules');
  if (choice.engine === 'local') return connectRuntime(choice.url, choice.model);

  const model = await findModel(choice.model);
  const { name, layout } = model.manifest;
  if (layout === 'pack') throw new Fault('bad-model', `${name} is a helper pack, not a model.`);
  const device = choice.engine === 'cpu' ? null : await probeCapabilities();
  const noGpu = (cause: string, way: string) =>
    new Fault('no-gpu', `${name} cannot run on the GPU: ${cause}. ${way}.`);
  // Both libraries are large, so each loads on first use.
  if (layout === 'gguf') {
    const lack = device && whyNoGpuForGguf(device);
    if (lack && choice.engine === 'gpu') throw noGpu(lack, 'Use the cpu engine');
    const { loadWllama } = await import('./wllama.ts');
    return loadWllama(model, device && !lack ? 'gpu' : 'cpu', onProgress, choice.stock);
  }
  if (!device) throw new Fault('no-gpu', `${name} is an MLC model, which runs on the GPU only.`);
  if (device.gpu !== 'usable') {
    throw noGpu(GPU_VERDICTS[device.gpu], 'Choose a GGUF model, which also runs on the CPU');
  }
  const { loadWebLlm } = await import('./webllm.ts');
  return loadWebLlm(model, onProgress);
}

export async function openEngine(choice: EngineChoice, onProgress: OnProgress): Promise<Engine> {
  onProgress(0);
  const opened = await open(choice, onProgress);
  const engine = guarded('stock' in choice && choice.stock ? opened : sparingTheForegone(opened));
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
