import { CACHES } from '../../contracts/caches.ts';
import {
  fileKey,
  INSTALLED_ROOT,
  installedFile,
  installedManifest,
  manifestKey,
  mlcCache,
  NOTE_HEADER,
  partKey,
  storedParts,
} from '../../contracts/installed.ts';
import { MANIFEST_FILE } from '../../contracts/models.ts';
import type { FileKey, Shelf } from '../install/shelf.ts';
import { readableBlob } from '../install/source.ts';
import { freeBytes } from './free-space.ts';

const ownCache = () => caches.open(CACHES.models);

/** Each key that belongs to a model, as the segments of its path: id, "resolve", revision, … */
async function entriesOf(
  names: string[],
): Promise<{ path: string[]; erase(): Promise<unknown> }[]> {
  const lists = names.map(async (name) => {
    const cache = await caches.open(name);
    const keys = (await cache.keys()).filter(({ url }) => url.startsWith(INSTALLED_ROOT));
    return keys.map(({ url }) => ({
      path: url.slice(INSTALLED_ROOT.length).split('/'),
      erase: () => cache.delete(url),
    }));
  });
  return (await Promise.all(lists)).flat();
}

const allEntries = () => entriesOf(Object.values(CACHES));

/** The last part goes first, so that a crash leaves a draft without gaps. */
async function deleteParts({ model, name }: FileKey, from: number): Promise<void> {
  const cache = await ownCache();
  const prefix = `${fileKey(model, name)}/`;
  const offsets = (await cache.keys())
    .flatMap(({ url }) => (url.startsWith(prefix) ? Number(url.slice(prefix.length)) : []))
    .filter((offset) => offset >= from);
  for (const offset of offsets.sort((a, b) => b - a)) await cache.delete(prefix + offset);
}

/** A file lies in parts, so that installing it needs little memory. WebLLM wants its own joined. */
export const cacheShelf: Shelf = {
  async manifests() {
    const entries = await entriesOf([CACHES.models]);
    const ids = entries.flatMap(({ path: [id = '', name] }) => (name === MANIFEST_FILE ? id : []));
    return (await Promise.all(ids.map(installedManifest))).filter((found) => found !== null);
  },

  async open({ model, name }, size) {
    const blob = await installedFile(model, { name, size });
    return blob && readableBlob(blob);
  },

  async draft({ model, name }) {
    const parts = (await storedParts(model, name)).filter(({ note }) => note !== null);
    const note = parts.at(-1)?.note;
    return note ? { bytes: readableBlob(new Blob(parts.map(({ blob }) => blob))), note } : null;
  },

  async append({ model, name }, offset, part, note) {
    const response = new Response(part, { headers: { [NOTE_HEADER]: note } });
    await (await ownCache()).put(partKey(model, name, offset), response);
  },

  async finish(file, offset, lastPart) {
    const { model, name } = file;
    if (model.layout !== 'mlc') {
      return (await ownCache()).put(partKey(model, name, offset), new Response(lastPart));
    }
    const parts = offset > 0 ? (await storedParts(model, name)).map(({ blob }) => blob) : [];
    const whole = offset > 0 ? new Blob([...parts, lastPart]) : lastPart;
    await (await mlcCache(name)).put(fileKey(model, name), new Response(whole));
    if (offset > 0) await deleteParts(file, 0);
  },

  async truncate(file, size) {
    const { model, name } = file;
    if (model.layout === 'mlc') await (await mlcCache(name)).delete(fileKey(model, name));
    await deleteParts(file, size);
  },

  async commit(manifest) {
    await (await ownCache()).put(manifestKey(manifest.id), Response.json(manifest));
    // A crash may have come between joining a file and deleting its parts.
    if (manifest.layout !== 'mlc') return;
    for (const entry of await entriesOf([CACHES.models])) {
      const [id, , revision] = entry.path;
      if (id === manifest.id && revision === manifest.revision) await entry.erase();
    }
  },

  async keepOnly(id, revisions) {
    for (const entry of await allEntries()) {
      const [owner, , revision] = entry.path;
      if (owner === id && revision && !revisions.includes(revision)) await entry.erase();
    }
  },

  freeBytes,
};

const lockOf = (id: string) => `loupe/install/${id}`;

/** Keeps other tabs and threads away from one model's files. */
export async function holding<T>(
  id: string,
  signal: AbortSignal,
  work: () => Promise<T>,
): Promise<T> {
  return await navigator.locks.request(lockOf(id), { signal }, work);
}

/** The manifest goes first: a model that is half removed must not count as installed. */
export async function removeInstalled(id: string): Promise<void> {
  await navigator.locks.request(lockOf(id), async () => {
    await (await ownCache()).delete(manifestKey(id));
    await cacheShelf.keepOnly(id, []);
  });
}

/** Deletes the files of unfinished installs, but for the wanted models and those at work. */
export async function sweep(wanted: string[]): Promise<void> {
  const ids = new Set((await allEntries()).map(({ path: [id = ''] }) => id));
  for (const id of [...ids].filter((candidate) => !wanted.includes(candidate))) {
    await navigator.locks.request(lockOf(id), { ifAvailable: true }, async (lock) => {
      const installed = await installedManifest(id);
      // A manifest that cannot be read may be of a later release, which another tab runs.
      const isForeign = !installed && (await (await ownCache()).match(manifestKey(id)));
      if (lock && !isForeign) await cacheShelf.keepOnly(id, installed ? [installed.revision] : []);
    });
  }
}
