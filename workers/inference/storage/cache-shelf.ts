import { CACHES } from '../../contracts/caches.ts';
import { Fault } from '../../contracts/failure.ts';
import {
  isManifest,
  MLC_CONFIG_FILE,
  MLC_LIBRARY_FILE,
  modelFolder,
  type ModelKey,
  type ModelManifest,
} from '../../contracts/models.ts';
import { ByteReader } from '../convert/byte-reader.ts';
import type { Shelf } from '../downloads/install.ts';

/** Cache keys must be URLs. This host cannot exist, so a key never turns into a request. */
export const INSTALLED_ROOT = 'https://models.loupe.invalid/';

/** A GGUF file is stored in parts, so that installing it needs little memory. */
const PART_BYTES = 32 * 1024 * 1024;
const MANIFEST_FILE = 'model.json';

const fileKey = (model: ModelKey, name: string) => INSTALLED_ROOT + modelFolder(model) + name;
const manifestKey = (id: string) => `${INSTALLED_ROOT}${id}/${MANIFEST_FILE}`;

/** An MLC model goes straight into the caches that WebLLM reads, so each byte is stored once. */
export function mlcCache(name: string): Promise<Cache> {
  if (name === MLC_CONFIG_FILE) return caches.open(CACHES.mlcConfig);
  return caches.open(name === MLC_LIBRARY_FILE ? CACHES.mlcLibrary : CACHES.mlcWeights);
}

async function deleteUnder(prefix: string): Promise<void> {
  for (const name of [CACHES.models, CACHES.mlcConfig, CACHES.mlcLibrary, CACHES.mlcWeights]) {
    const cache = await caches.open(name);
    for (const request of await cache.keys()) {
      if (request.url.startsWith(prefix)) await cache.delete(request);
    }
  }
}

export const cacheShelf: Shelf = {
  async store(model, name, bytes) {
    const reader = new ByteReader(bytes);
    const cache = await caches.open(CACHES.models);
    const held: Uint8Array<ArrayBuffer>[] = [];
    try {
      for (let index = 0; ; index++) {
        const part = await reader.readUpTo(PART_BYTES);
        if (part.length === 0) break;
        if (model.layout === 'mlc') held.push(part);
        else await cache.put(`${fileKey(model, name)}/${index}`, new Response(part));
      }
    } finally {
      await reader.close();
    }
    if (model.layout === 'mlc') {
      await (await mlcCache(name)).put(fileKey(model, name), new Response(new Blob(held)));
    }
  },

  async commit(manifest) {
    await (await caches.open(CACHES.models)).put(manifestKey(manifest.id), Response.json(manifest));
  },

  discard: (model) => deleteUnder(INSTALLED_ROOT + modelFolder(model)),

  async manifests() {
    const cache = await caches.open(CACHES.models);
    const keys = (await cache.keys()).filter(({ url }) => url.endsWith(`/${MANIFEST_FILE}`));
    const found = await Promise.all(
      keys.map(async (key): Promise<unknown> => (await cache.match(key))?.json()),
    );
    return found.filter(isManifest);
  },
};

/** The manifest goes first: a model that is half removed must not count as ready. */
export async function removeInstalled(id: string): Promise<void> {
  await (await caches.open(CACHES.models)).delete(manifestKey(id));
  await deleteUnder(`${INSTALLED_ROOT}${id}/`);
}

/** A GGUF model's file. The blob stays on disk until it is read. */
export async function installedBlob(manifest: ModelManifest): Promise<Blob> {
  const [file] = manifest.files;
  const cache = await caches.open(CACHES.models);
  const parts: Blob[] = [];
  while (file) {
    const part = await cache.match(`${fileKey(manifest, file.name)}/${parts.length}`);
    if (!part) break;
    parts.push(await part.blob());
  }
  const blob = new Blob(parts);
  if (blob.size !== file?.size) {
    throw new Fault(
      'bad-model',
      `Parts of ${manifest.name} are gone from the browser's storage. Remove it and install it again.`,
    );
  }
  return blob;
}
