import { Fault } from '../../contracts/failure.ts';
import type { OnTransfer } from '../../contracts/library.ts';
import {
  isManifest,
  MANIFEST_FORMAT,
  megabytes,
  sizeOf,
  type ModelFile,
  type ModelManifest,
} from '../../contracts/models.ts';
import { copyOfListed, originOf, storedSize, type FileRecipe, type Recipe } from './recipe.ts';
import { manifestOn, type Shelf } from './shelf.ts';
import { PART_BYTES, storeFile } from './store-file.ts';
import { Tally } from './tally.ts';
import { checkStored } from './verify.ts';

interface Job {
  model: Recipe;
  previous: ModelManifest | undefined;
  shelf: Shelf;
  tally: Tally;
  signal: AbortSignal;
}

/** The file, if it is already stored and good: after a resume, or in a repair. */
async function kept(file: FileRecipe, job: Job): Promise<ModelFile | null> {
  const { model, previous, shelf, signal } = job;
  const { name, origin, source, conversion } = file;
  const pinned =
    previous?.revision === model.revision && previous.files.find((old) => old.name === name);
  const wanted = pinned
    ? { size: pinned.size, hash: { kind: 'sha256', hex: pinned.sha256 } as const }
    : !conversion && source.hash && { size: source.size, hash: source.hash };
  const sha256 = wanted && (await checkStored(shelf, { model, name }, wanted, () => 0, signal));
  return sha256 ? pinned || { name, size: source.size, sha256, origin } : null;
}

async function checkSpace(missing: FileRecipe[], { model, shelf }: Job): Promise<void> {
  const drafts = await Promise.all(missing.map(({ name }) => shelf.draft({ model, name })));
  const sizes = missing.map(storedSize);
  // A large MLC file is there twice for a moment, as its parts are joined.
  const room = model.layout === 'mlc' ? Math.max(...sizes, PART_BYTES) : PART_BYTES;
  const needed = sizes.reduce((sum, size, at) => sum + size - (drafts[at]?.bytes.size ?? 0), room);
  const free = missing.length > 0 ? await shelf.freeBytes(needed) : Infinity;
  if (needed > free) {
    throw new Fault(
      'storage-full',
      `${model.name} needs ${megabytes(needed)} of storage, and ${megabytes(free)} are free. Free some space and try again.`,
    );
  }
}

/** The same file in the revision that is being replaced, which saves the download. */
async function unchanged(file: FileRecipe, { model, previous, shelf }: Job): Promise<FileRecipe[]> {
  if (!previous || previous.revision === model.revision) return [];
  const old = previous.files.find((candidate) => originOf(candidate) === file.origin);
  const bytes = old && (await shelf.open({ model: previous, name: old.name }, old.size));
  return old && bytes ? [{ ...copyOfListed(old, bytes), name: file.name }] : [];
}

/** A copy that fails its hash is thrown away, and the file is fetched once more. */
async function fetchFile(file: FileRecipe, job: Job): Promise<ModelFile> {
  const { model, shelf, tally, signal } = job;
  const start = tally.done;
  const store = async (way: FileRecipe) => {
    tally.moveTo(start);
    const stored = await storeFile(way, { model, name: file.name }, shelf, tally, signal);
    tally.moveTo(start + file.source.size);
    return stored;
  };
  for (const way of [...(await unchanged(file, job)), file]) {
    try {
      return await store(way);
    } catch (thrown) {
      if (!(thrown instanceof Fault && thrown.code === 'download-corrupt')) throw thrown;
    }
  }
  return store(file);
}

/**
 * Installs, resumes, repairs or updates: it fetches what the shelf lacks of this revision. The
 * model counts only at the end, and an earlier revision stays in use until then. After a failure,
 * what has arrived is kept for the next try. The caller keeps others from the same model.
 */
export async function install(
  model: Recipe,
  shelf: Shelf,
  onProgress: OnTransfer,
  signal: AbortSignal,
): Promise<ModelManifest> {
  const { id, name, layout, revision } = model;
  const heading = { format: MANIFEST_FORMAT, id, name, layout, revision } as const;
  const planned = model.files.map((file) => ({ name: file.name, size: 0, sha256: '' }));
  if (!isManifest({ ...heading, files: planned })) {
    throw new Fault('bad-model', `${name} lists a file name that cannot be stored.`);
  }
  const previous = await manifestOn(shelf, id);
  await shelf.keepOnly(id, [revision, previous?.revision ?? revision]);
  const tally = new Tally(sizeOf(model.files.map((file) => file.source)), onProgress);
  const job = { model, previous, shelf, tally, signal };

  const good = new Map<FileRecipe, ModelFile>();
  for (const file of model.files) {
    const found = await kept(file, job);
    if (found) good.set(file, found);
    tally.had(found ? file.source.size : 0);
  }
  const missing = model.files.filter((file) => !good.has(file));
  await checkSpace(missing, job);

  const files: ModelFile[] = [];
  for (const file of model.files) files.push(good.get(file) ?? (await fetchFile(file, job)));
  const manifest = { ...heading, files };
  await shelf.commit(manifest);
  await shelf.keepOnly(id, [revision]);
  return manifest;
}
