/** How installed models lie in Cache Storage. Workers and the service worker both read them so. */
import { CACHES } from './caches.ts';
import {
  isManifest,
  MANIFEST_FILE,
  MLC_CONFIG_FILE,
  MLC_LIBRARY_FILE,
  modelFolder,
  type ModelKey,
  type ModelManifest,
} from './models.ts';

/** Cache keys must be URLs. This host cannot exist, so a key never turns into a request. */
export const INSTALLED_ROOT = 'https://models.loupe.invalid/';

/** The header of a part that says how to go on after it. */
export const NOTE_HEADER = 'Loupe-Note';

export const manifestKey = (id: string) => `${INSTALLED_ROOT}${id}/${MANIFEST_FILE}`;
export const fileKey = (model: ModelKey, name: string) =>
  INSTALLED_ROOT + modelFolder(model) + name;
export const partKey = (model: ModelKey, name: string, offset: number) =>
  `${fileKey(model, name)}/${offset}`;

/** An MLC model lies in the caches that WebLLM reads, so each byte is stored once. */
export function mlcCache(name: string): Promise<Cache> {
  if (name === MLC_CONFIG_FILE) return caches.open(CACHES.mlcConfig);
  return caches.open(name === MLC_LIBRARY_FILE ? CACHES.mlcLibrary : CACHES.mlcWeights);
}

export async function installedManifest(id: string): Promise<ModelManifest | null> {
  const response = await (await caches.open(CACHES.models)).match(manifestKey(id));
  const manifest: unknown = await response?.json().catch(() => null);
  return isManifest(manifest) ? manifest : null;
}

/** A file's parts, as far as they follow each other without a gap. They stay on disk until read. */
export async function storedParts(
  model: ModelKey,
  name: string,
): Promise<{ blob: Blob; note: string | null }[]> {
  const cache = await caches.open(CACHES.models);
  const parts: { blob: Blob; note: string | null }[] = [];
  for (let offset = 0; ;) {
    const response = await cache.match(partKey(model, name, offset));
    const blob = await response?.blob().catch(() => undefined);
    if (!response || !blob) return parts;
    parts.push({ blob, note: response.headers.get(NOTE_HEADER) });
    if (blob.size === 0) return parts;
    offset += blob.size;
  }
}

/** Null unless the file is there at its full size. */
export async function installedFile(
  model: ModelKey,
  { name, size }: { name: string; size: number },
): Promise<Blob | null> {
  const blob =
    model.layout === 'mlc'
      ? await (await (await mlcCache(name)).match(fileKey(model, name)))?.blob().catch(() => null)
      : new Blob((await storedParts(model, name)).map((part) => part.blob));
  return blob?.size === size ? blob : null;
}
