/** What a run of the ladder records of the device and the model, and only the page can know. */
import { attempt } from '../../../workers/contracts/failure.ts';
import type { Circumstances } from '../../../workers/contracts/ladder.ts';
import type { Seat } from '../../../workers/contracts/pool.ts';
import { loupe } from '../loupe.ts';

/** The card that a model gets, where there are two. */
const FASTEST = { powerPreference: 'high-performance' } as const;

/** All that the page uses of WebGPU. */
interface Gpu {
  requestAdapter(
    options: typeof FASTEST,
  ): Promise<{ info?: Record<'description' | 'vendor' | 'architecture', string> } | null>;
}

function webGlRenderer(): string {
  const context = new OffscreenCanvas(1, 1).getContext('webgl', FASTEST);
  const names = context?.getExtension('WEBGL_debug_renderer_info');
  const name: unknown = names && context?.getParameter(names.UNMASKED_RENDERER_WEBGL);
  context?.getExtension('WEBGL_lose_context')?.loseContext();
  return typeof name === 'string' ? name : '';
}

/** WebGPU mostly gives no more than the maker. WebGL's name counts unless it is another maker's. */
async function gpuName(): Promise<string | null> {
  const adapter = await (navigator as { gpu?: Gpu }).gpu?.requestAdapter(FASTEST);
  const { description = '', vendor = '', architecture = '' } = adapter?.info ?? {};
  if (description) return description;
  const renderer = webGlRenderer();
  const isSame = renderer.toLowerCase().includes(vendor.toLowerCase());
  return (isSame && renderer) || `${vendor} ${architecture}`.trim() || null;
}

const megabytesOf = (seat: Seat) => ('vramBytes' in seat ? Math.round(seat.vramBytes / 1e6) : 0);

/** Waits for the guardian to load. If it cannot, the run says why. */
export async function circumstancesNow(): Promise<Circumstances> {
  const { roles, library } = loupe.models;
  const described = await loupe.threads.inference.call((api) => api.describe('guardian'));
  const info = described.ok ? described.value : null;
  if (!library.stock) await library.refresh();
  const { guardian } = roles.lineup;
  const isListed = 'model' in guardian && guardian.engine !== 'local' && !info?.degraded;
  const install = isListed ? library.listing(guardian.model)?.install : undefined;
  const gpu = info?.engine === 'gpu' ? await attempt(gpuName) : null;
  return {
    revision: install && 'revision' in install ? install.revision : null,
    vramMb: megabytesOf(roles.seats.guardian) || null,
    plannerVramMb: megabytesOf(roles.seats.planner),
    machine: {
      gpu: gpu?.ok ? gpu.value : null,
      cores: navigator.hardwareConcurrency,
      browser: navigator.userAgent,
    },
  };
}
