import { createSHA256, type IHasher } from 'hash-wasm';
import type { ModelFile } from '../../contracts/models.ts';
import { ByteReader } from './byte-reader.ts';
import { storedSize, type FileRecipe, type Step } from './recipe.ts';
import type { FileKey, Shelf } from './shelf.ts';
import { feed, hasherFor, mismatch } from './source.ts';

const MIB = 1024 * 1024;
/** A crash loses at most the part being stored and the one being filled. */
export const PART_BYTES = 16 * MIB;
/** Most MLC shards are smaller. They are stored in one go, as WebLLM wants them in one piece. */
const UNCUT_BYTES = 36 * MIB;

/** Stored with each part: all that is needed to go on after it. */
interface Note {
  plan: string;
  step: number;
  /** Of the file so far. */
  sha256: string;
  sourceHasher: number[];
}

interface Position {
  step: number;
  size: number;
  stored: IHasher;
  /** The same object as `stored`, where the two hashes are one. */
  source: IHasher;
}

export interface Meter {
  /** Bytes of the source that need not be fetched. */
  had(count: number): void;
  fetched(count: number): void;
}

function stepsOf({ source, conversion }: FileRecipe): Step[] {
  const copying = (_: unknown, index: number): Step => ({
    length: Math.min(MIB, source.size - index * MIB),
    make: (bytes) => bytes,
  });
  return conversion?.steps ?? Array.from({ length: Math.ceil(source.size / MIB) }, copying);
}

const planOf = ({ origin, conversion }: FileRecipe) => `${origin} ${conversion?.fingerprint ?? ''}`;

function digestSoFar(hasher: IHasher): string {
  const state = hasher.save();
  const digest = hasher.digest();
  hasher.load(state);
  return digest;
}

async function beginning({ source: { hash, size }, conversion }: FileRecipe): Promise<Position> {
  const stored = await createSHA256();
  const isSame = !hash || (hash.kind === 'sha256' && !conversion);
  return { step: 0, size: 0, stored, source: isSame ? stored : await hasherFor(hash.kind, size) };
}

/** Where an earlier try stopped. Its draft is read again: only what is on the disk counts. */
async function resumption(
  recipe: FileRecipe,
  key: FileKey,
  shelf: Shelf,
  signal: AbortSignal,
): Promise<Position | null> {
  const draft = await shelf.draft(key);
  if (!draft) return null;
  const position = await beginning(recipe);
  try {
    const note = JSON.parse(draft.note) as Note;
    if (note.plan !== planOf(recipe)) return null;
    await feed(draft.bytes, [position.stored], () => signal.throwIfAborted());
    if (digestSoFar(position.stored) !== note.sha256) return null;
    // This throws for the state of another version of the hashing library.
    position.source.load(Uint8Array.from(note.sourceHasher));
    return { ...position, step: note.step, size: draft.bytes.size };
  } catch {
    signal.throwIfAborted();
    return null;
  }
}

/** Gathers bytes in a buffer that it uses again and again, so that a download makes little garbage. */
class Part {
  #buffer = new Uint8Array();
  length = 0;

  constructor(private readonly usualBytes: number) {}

  add(bytes: Uint8Array): void {
    const length = this.length + bytes.length;
    if (length > this.#buffer.length) {
      const grown = new Uint8Array(Math.max(length, this.usualBytes));
      grown.set(this.#buffer.subarray(0, this.length));
      this.#buffer = grown;
    }
    this.#buffer.set(bytes, this.length);
    this.length = length;
  }

  /** The view is valid until the next `add`. */
  take(): Uint8Array<ArrayBuffer> {
    const bytes = this.#buffer.subarray(0, this.length);
    this.length = 0;
    return bytes;
  }
}

/**
 * Fetches, converts and stores one file, from where an earlier try stopped. The last part is held
 * back until the source's hash has matched, so a file of full size is a checked file.
 */
export async function storeFile(
  recipe: FileRecipe,
  key: FileKey,
  shelf: Shelf,
  meter: Meter,
  signal: AbortSignal,
): Promise<ModelFile> {
  const { name, origin, source } = recipe;
  const at = (await resumption(recipe, key, shelf, signal)) ?? (await beginning(recipe));
  await shelf.truncate(key, at.size);
  const steps = stepsOf(recipe);
  const from = steps.slice(0, at.step).reduce((sum, { length }) => sum + length, 0);
  meter.had(from);

  const size = storedSize(recipe);
  const partBytes = size <= UNCUT_BYTES ? size : PART_BYTES;
  const reader = new ByteReader(source.read(from, source.size));
  // One is filled while the other is stored.
  let [part, spare] = [new Part(partBytes), new Part(partBytes)];
  let storing = Promise.resolve();
  try {
    for (const step of steps.slice(at.step)) {
      signal.throwIfAborted();
      const bytes = await reader.read(step.length);
      const made = step.make(bytes);
      if (part.length > 0 && part.length + made.length > partBytes) {
        const sourceHasher = [...at.source.save()];
        const sha256 = digestSoFar(at.stored);
        const note: Note = { plan: planOf(recipe), step: at.step, sha256, sourceHasher };
        await storing;
        storing = shelf.append(key, at.size - part.length, part.take(), JSON.stringify(note));
        storing.catch(() => undefined);
        [part, spare] = [spare, part];
      }
      part.add(made);
      at.stored.update(made);
      if (at.source !== at.stored) at.source.update(bytes);
      at.step++;
      at.size += made.length;
      meter.fetched(bytes.length);
    }
  } finally {
    await reader.close();
    await storing;
  }

  if (source.hash && digestSoFar(at.source) !== source.hash.hex) {
    await shelf.truncate(key, 0);
    throw mismatch(source.name);
  }
  await shelf.finish(key, at.size - part.length, part.take());
  const sha256 = at.stored.digest();
  return { name, size: at.size, sha256, origin: origin || sha256 };
}
