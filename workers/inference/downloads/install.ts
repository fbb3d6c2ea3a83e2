import { createSHA256 } from 'hash-wasm';
import { Fault } from '../../contracts/failure.ts';
import {
  isManifest,
  MANIFEST_FORMAT,
  type DownloadProgress,
  type ModelFile,
  type ModelKey,
  type ModelManifest,
} from '../../contracts/models.ts';
import type { Meter, Recipe } from './recipes.ts';

/** Where models are kept: the browser's cache, or a folder. */
export interface Shelf {
  store(model: ModelKey, name: string, bytes: AsyncIterable<Uint8Array>): Promise<void>;
  /** Marks the model as ready. */
  commit(manifest: ModelManifest): Promise<void>;
  /** Deletes the files of one revision. */
  discard(model: ModelKey): Promise<void>;
  manifests(): Promise<ModelManifest[]>;
}

const REPORT_EVERY_MS = 200;

function meterFor(total: number, onProgress: (progress: DownloadProgress) => void): Meter {
  let received = 0;
  let reported = -Infinity;
  return async function* (download) {
    for await (const chunk of download) {
      received += chunk.length;
      if (received === total || performance.now() - reported >= REPORT_EVERY_MS) {
        reported = performance.now();
        onProgress({ received, total });
      }
      yield chunk;
    }
  };
}

async function storeFile(
  shelf: Shelf,
  model: ModelKey,
  name: string,
  bytes: AsyncIterable<Uint8Array>,
): Promise<ModelFile> {
  const hasher = await createSHA256();
  let size = 0;
  async function* measured() {
    for await (const chunk of bytes) {
      hasher.update(chunk);
      size += chunk.length;
      yield chunk;
    }
  }
  await shelf.store(model, name, measured());
  return { name, size, sha256: hasher.digest() };
}

/** All or nothing: an installed revision stays in use until its successor is verified. */
export async function install(
  recipe: Recipe,
  shelf: Shelf,
  onProgress: (progress: DownloadProgress) => void,
): Promise<ModelManifest> {
  const { id, name, layout, revision } = recipe;
  const manifest: ModelManifest = {
    format: MANIFEST_FORMAT,
    id,
    name,
    layout,
    revision,
    files: [],
  };
  if (!isManifest({ ...manifest, files: recipe.files })) {
    throw new Fault('bad-model', `${name} lists a file name that cannot be stored.`);
  }
  const previous = (await shelf.manifests()).find((installed) => installed.id === id);
  if (previous?.revision === revision) return previous;

  const meter = meterFor(recipe.downloadBytes, onProgress);
  try {
    for (const file of recipe.files) {
      manifest.files.push(await storeFile(shelf, manifest, file.name, file.bytes(meter)));
    }
    await shelf.commit(manifest);
  } catch (thrown) {
    await shelf.discard(manifest);
    throw thrown;
  }
  if (previous) await shelf.discard(previous);
  return manifest;
}
