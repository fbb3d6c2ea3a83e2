/** How llama.cpp is set up for a model on a device. docs/models.md gives the reasons. */
import type { LoadModelParams } from '@wllama/wllama';
import type { Capabilities } from '../../contracts/inference-api.ts';
import type { Stock } from '../../contracts/pool.ts';
import { widened, wideBytesOf, type GgufFile } from '../convert/widen.ts';

export interface Setup {
  files: [model: Blob, ...adapter: Blob[]];
  settings: LoadModelParams;
  /** The weights hold the adapter, so it is taken off again for an untuned request. */
  isMerged: boolean;
}

type Device = Pick<Capabilities, 'threads' | 'memoryBytes' | 'isHandheld'>;

/** A stop takes effect between batches, and a CPU reads only tens of tokens a second. */
const BATCH_TOKENS = { cpu: 64, gpu: 512 };

/** Wide weights may take a fifth of the memory, and WebAssembly has 4 GB at most. */
const WIDE_SHARE = 1 / 5;
const MOST_WIDE_BYTES = 1.6e9;
const ASSUMED_MEMORY_BYTES = 4e9;

const WIDE_ATTENTION: LoadModelParams = {
  flash_attn: false,
  cache_type_k: 'f32',
  cache_type_v: 'f32',
};

export const usualSettings = (engine: 'cpu' | 'gpu', threads: number): LoadModelParams => ({
  n_threads: threads,
  n_batch: BATCH_TOKENS[engine],
  n_parallel: 1,
  warmup: false,
});

function hasRoomFor(model: GgufFile, { memoryBytes, isHandheld }: Device): boolean {
  const room = Math.min((memoryBytes ?? ASSUMED_MEMORY_BYTES) * WIDE_SHARE, MOST_WIDE_BYTES);
  return !isHandheld && wideBytesOf(model) <= room;
}

/** The fastest first. The next is for a device that turns out to have too little free memory. */
export function setupsFor(
  model: GgufFile,
  adapter: GgufFile | undefined,
  engine: 'cpu' | 'gpu',
  device: Device,
  stock?: Stock,
): Setup[] {
  const asStored = (settings: LoadModelParams): Setup => ({
    files: adapter ? [model.blob, adapter.blob] : [model.blob],
    settings,
    isMerged: false,
  });
  if (stock) return [asStored(stock === 'all-threads' ? { n_threads: device.threads } : {})];
  const settings = usualSettings(engine, device.threads);
  if (engine === 'gpu' || (adapter && wideBytesOf(adapter) === Infinity))
    return [asStored(settings)];
  const adapters = adapter ? [widened(adapter)] : [];
  const narrow: Setup = { files: [model.blob, ...adapters], settings, isMerged: false };
  if (!hasRoomFor(model, device)) return [narrow];
  const wide: Setup = {
    files: [widened(model, adapter), ...adapters],
    settings: { ...settings, ...WIDE_ATTENTION },
    isMerged: !!adapter,
  };
  return [wide, narrow];
}
