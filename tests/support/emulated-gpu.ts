/** Lets the GPU engines run on Chromium's software adapter, which the app would turn down. */
import type { TestContext } from 'vitest';
import type { Files } from '../../bench/loopback-hub.ts';
import { ModelsPage, ONE_CORE } from './models-page.ts';
import { staticHost } from './static-host.ts';

export const WITH_WEBGPU = { args: ['--enable-unsafe-webgpu', '--use-webgpu-adapter=swiftshader'] };

const DISGUISE = `Object.defineProperties(GPUAdapterInfo.prototype, {
  isFallbackAdapter: { value: false },
  architecture: { value: 'emulated' },
});`;

/** Only the app's own thread is deceived: llama.cpp's worker still finds no f16. */
export const CLAIMING_F16 = 'GPUSupportedFeatures.prototype.has = () => true;';

export async function onEmulatedGpu(
  context: TestContext,
  files: Files,
  more = '',
): Promise<ModelsPage> {
  const site = await staticHost();
  await site.prefaceInference(ONE_CORE + DISGUISE + more);
  return ModelsPage.fresh(context, files, WITH_WEBGPU, site);
}
