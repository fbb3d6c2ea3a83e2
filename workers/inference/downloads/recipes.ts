import { Fault } from '../../contracts/failure.ts';
import {
  GGUF_FILE,
  MLC_CONFIG_FILE,
  MLC_LIBRARY_FILE,
  modelFolder,
  PUBLIC_HUB,
  type ModelKey,
  type ModelManifest,
} from '../../contracts/models.ts';
import { MLC_LIBRARY_HOST, type CatalogueEntry } from '../catalogue.ts';
import type { Checkpoint } from '../convert/llama-layout.ts';
import { toGguf } from '../convert/to-gguf.ts';
import { listRepository, type Listing } from './hub.ts';
import { jsonOf, resumed, verified, type RemoteFile } from './remote-file.ts';

type Bytes = AsyncIterable<Uint8Array>;

/** Wraps a download so that its bytes count towards the progress. */
export type Meter = (download: Bytes) => Bytes;

/** How one model comes to be: what is downloaded, and which files result. */
export interface Recipe extends ModelKey {
  name: string;
  downloadBytes: number;
  files: { name: string; bytes(meter: Meter): Bytes }[];
}

const sizeOf = (files: { size: number }[]) => files.reduce((sum, { size }) => sum + size, 0);

function copying(
  files: RemoteFile[],
  signal: AbortSignal,
): Pick<Recipe, 'downloadBytes' | 'files'> {
  return {
    downloadBytes: sizeOf(files),
    files: files.map((file) => ({
      name: file.name,
      bytes: (meter) => meter(verified(file, signal)),
    })),
  };
}

function readJson(listing: Listing, name: string, signal: AbortSignal): Promise<unknown> {
  const file = listing.file(name);
  return jsonOf(file.url, verified(file, signal));
}

async function converting(name: string, listing: Listing, signal: AbortSignal) {
  const checkpoint = {
    name,
    config: await readJson(listing, 'config.json', signal),
    tokenizer: await readJson(listing, 'tokenizer.json', signal),
    tokenizerConfig: await readJson(listing, 'tokenizer_config.json', signal),
  } as Checkpoint;
  const weights = listing.file('model.safetensors');
  const bytes = (meter: Meter) => toGguf(checkpoint, meter(verified(weights, signal)));
  return { downloadBytes: weights.size, files: [{ name: GGUF_FILE, bytes }] };
}

/** Its host publishes no hash, so the check is that it is a whole, valid WebAssembly module. */
async function* compiledLibrary(url: string, signal: AbortSignal): AsyncGenerator<Uint8Array> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for await (const chunk of resumed(url, signal)) chunks.push(chunk.slice());
  const bytes = new Uint8Array(await new Blob(chunks).arrayBuffer());
  if (!WebAssembly.validate(bytes))
    throw new Fault('download-corrupt', `${url} is no WebAssembly module.`);
  yield bytes;
}

async function mlcFiles(listing: Listing, libraryUrl: string, signal: AbortSignal) {
  const index = 'tensor-cache.json';
  const { records } = (await readJson(listing, index, signal)) as {
    records: { dataPath: string }[];
  };
  const names = [
    MLC_CONFIG_FILE,
    'tokenizer.json',
    index,
    ...records.map(({ dataPath }) => dataPath),
  ];
  const { downloadBytes, files } = copying(
    names.map((name) => listing.file(name)),
    signal,
  );
  const library = { name: MLC_LIBRARY_FILE, bytes: () => compiledLibrary(libraryUrl, signal) };
  return { downloadBytes, files: [library, ...files] };
}

/** A mirror of the hub also stands in for the host of WebLLM's compiled libraries. */
export async function recipeFromHub(
  entry: CatalogueEntry,
  hub: string,
  signal: AbortSignal,
): Promise<Recipe> {
  const { id, name, repository, source } = entry;
  const listing = await listRepository(hub, repository, signal);
  const model = { id, name, revision: listing.revision };
  if (source.kind === 'safetensors') {
    return { ...model, layout: 'gguf', ...(await converting(name, listing, signal)) };
  }
  const libraryUrl = (hub === PUBLIC_HUB ? MLC_LIBRARY_HOST : hub) + source.library;
  return { ...model, layout: 'mlc', ...(await mlcFiles(listing, libraryUrl, signal)) };
}

/** For a model that was pulled before, and is served from the models folder at `root`. */
export function recipeFromFolder(
  manifest: ModelManifest,
  root: string,
  signal: AbortSignal,
): Recipe {
  const files = manifest.files.map(({ name, size, sha256 }): RemoteFile => ({
    name,
    size,
    url: root + modelFolder(manifest) + name,
    hash: { kind: 'sha256', hex: sha256 },
  }));
  return { ...manifest, ...copying(files, signal) };
}
