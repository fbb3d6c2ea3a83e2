import { createSHA256 } from 'hash-wasm';
import type { OnTransfer } from '../../contracts/library.ts';
import { sizeOf, type ModelManifest } from '../../contracts/models.ts';
import type { FileKey, Shelf } from './shelf.ts';
import { feed, hasherFor, type Hash } from './source.ts';
import { Tally } from './tally.ts';

/**
 * The SHA-256 of a stored file, if it has this size and hash. A bad file is thrown away, so that
 * from then on its model does not count as ready.
 */
export async function checkStored(
  shelf: Shelf,
  key: FileKey,
  { size, hash }: { size: number; hash: Hash },
  onBytes: (count: number) => void,
  signal: AbortSignal,
): Promise<string | null> {
  const stored = await shelf.open(key, size);
  if (!stored) return null;
  const sha256 = await createSHA256();
  const hashers = hash.kind === 'sha256' ? [sha256] : [sha256, await hasherFor(hash.kind, size)];
  try {
    await feed(stored, hashers, (count) => {
      signal.throwIfAborted();
      onBytes(count);
    });
    const digests = hashers.map((hasher) => hasher.digest());
    if (digests.at(-1) === hash.hex) return digests[0] ?? null;
  } catch {
    // A file that cannot be read is as bad as one that differs.
    signal.throwIfAborted();
  }
  await shelf.truncate(key, 0);
  return null;
}

/** The names of the files that are gone, or no longer what the manifest says. */
export async function badFiles(
  model: ModelManifest,
  shelf: Shelf,
  onProgress: OnTransfer,
  signal: AbortSignal,
): Promise<string[]> {
  const tally = new Tally(sizeOf(model.files), onProgress);
  const bad: string[] = [];
  for (const { name, size, sha256 } of model.files) {
    const wanted = { size, hash: { kind: 'sha256', hex: sha256 } } as const;
    const count = (bytes: number) => tally.had(bytes);
    if (!(await checkStored(shelf, { model, name }, wanted, count, signal))) bad.push(name);
  }
  return bad;
}
