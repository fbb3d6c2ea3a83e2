import { expect, test, type TestContext } from 'vitest';
import { MADE_UP } from '../../bench/made-up-models.ts';
import { watchDevices } from '../../workers/inference/engines/device-watch.ts';
import { CLAIMING_F16, onEmulatedGpu, WITH_WEBGPU } from '../support/emulated-gpu.ts';
import { ModelsPage } from '../support/models-page.ts';
import { staticHost } from '../support/static-host.ts';
import { stubbornModel } from '../support/tiny-checkpoint.ts';

const READ = 'What is in messung.csv?';
const [LARGE, SMALL] = ['smollm2-360m', 'smollm2-135m'];

async function withGuardian(models: ModelsPage, ...others: string[]): Promise<ModelsPage> {
  for (const id of [LARGE, ...others]) await models.download(id);
  await models.useAsGuardian(LARGE);
  return models;
}

const onCpu = async (context: TestContext, ...others: string[]) =>
  withGuardian(await ModelsPage.fresh(context, stubbornModel()), ...others);

/** wllama runs each model in a worker of its own, made from a blob. */
const engineWorkers = ({ app }: ModelsPage) =>
  app.page.workers().filter((worker) => worker.url().startsWith('blob:'));

test('one tab holds the models, another uses them, and takes over when the first closes', async (context) => {
  const first = await onCpu(context);
  const second = await first.secondTab();
  await second.shows('loupe-roles', 'Another tab holds the models, and this one uses them');
  expect(await second.ask(READ)).toMatch(/29.7[^]*SmolLM2 360M/);
  expect(engineWorkers(first)).not.toEqual([]);
  expect(engineWorkers(second)).toEqual([]);

  await first.app.page.close();
  expect(await second.ask(READ)).toMatch(/29.7[^]*SmolLM2 360M/);
  expect(await second.app.textOf('loupe-roles')).not.toContain('Another tab');
});

test('a tab takes the models from one that hangs', async (context) => {
  const first = await onCpu(context);
  const worker = await first.app.worker('inference');
  await worker.evaluate(
    () =>
      void setTimeout(() => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20_000)),
  );
  const second = await first.secondTab();
  await second.shows('loupe-roles', 'is asleep or of another version');
  expect(await second.ask(READ)).toMatch(/29.7[^]*SmolLM2 360M/);
  await expect.poll(() => engineWorkers(first)).toEqual([]);
  expect(await first.ask(READ)).toMatch(/29.7[^]*SmolLM2 360M/);
});

test('a model that fails the known-answer check is not used', async (context) => {
  // With all of the engine's threads, for each of their workers must end too.
  const models = await ModelsPage.fresh(context, stubbornModel('Or'), {}, await staticHost());
  await models.download(SMALL);
  await models.press(SMALL, 'Use as guardian');
  await models.shows('loupe-roles', /gave \W+O\w+\W+ as the capital of France/);
  await models.shows('loupe-readiness', 'stored, but it does not load');
  await expect.poll(() => engineWorkers(models)).toEqual([]);
});

test('a load that a tab did not survive is not tried again unasked', async (context) => {
  const killed = await onCpu(context, SMALL);
  await killed.app.page.getByRole('combobox', { name: 'Guardian' }).selectOption('');
  const worker = await killed.app.worker('inference');
  await worker.evaluate(() => void (Worker.prototype.postMessage = () => undefined));
  await killed.press(LARGE, 'Use as guardian');
  await killed.shows('loupe-roles', 'Loading');
  const devtools = await killed.browser.newCDPSession(killed.app.page);
  devtools.send('Page.crash').catch(() => undefined);
  await killed.app.page.waitForEvent('crash');

  const models = await killed.secondTab();
  await models.shows('loupe-roles', /degraded SmolLM2 135M is standing in[^]*was ended while it/);
  await models.app.button('Try again').click();
  await models.shows('loupe-header', /SmolLM2 360M CPU"/);
});

test('"Test this model" runs the engine checks and five tasks, and gives the role back', async (context) => {
  const models = await onCpu(context, SMALL);
  await models.press(SMALL, 'Test this model');
  await models
    .row(SMALL)
    .getByText(/On this device: \d of 8 engine checks, 1 of 5 tasks/)
    .waitFor();
  expect(await models.ask(READ)).toMatch(/29.7[^]*SmolLM2 360M/);
});

test('a model that llama.cpp has quietly put on the CPU is not said to be on the GPU', async (context) => {
  const models = await onEmulatedGpu(context, stubbornModel(), CLAIMING_F16);
  await models.download(LARGE);
  await models.press(LARGE, 'Use as guardian');
  await models.shows('loupe-roles', /standing in, on the CPU[^]*could not use the GPU/);
  expect(await models.ask(READ)).toMatch(/29.7[^]*SmolLM2 360M[^]*degraded/);
});

test('a destroyed device, and one that is out of memory, are noticed', async (context) => {
  const { app } = await onEmulatedGpu(context, {});
  const worker = await app.worker('inference');
  const watch = await worker.evaluateHandle<[typeof watchDevices]>(`[${watchDevices.toString()}]`);
  const troubles = await watch.evaluate(async ([start]) => {
    const heard: string[] = [];
    start(
      (trouble) => heard.push(trouble),
      () => undefined,
    );
    const device = await (await navigator.gpu.requestAdapter())?.requestDevice();
    const error = new GPUOutOfMemoryError('full');
    device?.dispatchEvent(new GPUUncapturedErrorEvent('uncapturederror', { error }));
    device?.destroy();
    await device?.lost;
    return heard;
  });
  expect(troubles).toEqual(['out-of-memory', 'device-lost']);
});

test('WebLLM finds a downloaded model with no network, and its failure leads to the CPU', async (context) => {
  const mlc = MADE_UP.mlc(400_000);
  const online = await onEmulatedGpu(context, { ...mlc.files, ...stubbornModel() });
  for (const id of [mlc.id, SMALL]) await online.download(id);
  const models = await online.restartOffline(WITH_WEBGPU);
  const worker = await models.app.worker('inference');
  const compiled = await worker.evaluateHandle(() => {
    const sizes: number[] = [];
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = ((bytes: ArrayBuffer, imports: WebAssembly.Imports) => {
      sizes.push(bytes.byteLength);
      return instantiate(bytes, imports);
    }) as typeof instantiate;
    return sizes;
  });
  await models.press(mlc.id, 'Use as guardian');
  // The made-up library holds no code, so that is as far as WebLLM can get.
  await models.shows('loupe-roles', 'SmolLM2 135M is standing in, on the CPU');
  expect(await compiled.jsonValue()).toContain(mlc.files['library.wasm']?.length);
  expect(await models.ask(READ)).toMatch(/29.7[^]*degraded/);
});
