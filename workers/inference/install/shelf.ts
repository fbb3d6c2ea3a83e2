import type { ModelKey, ModelManifest } from '../../contracts/models.ts';
import type { Readable } from './source.ts';

export interface FileKey {
  model: ModelKey;
  name: string;
}

/**
 * Where models are kept: the browser's cache, or a folder. A file grows part by part as a draft,
 * and a crash at any point leaves a shorter draft, never a finished file.
 */
export interface Shelf {
  /** Every model that was committed, whether or not its files are still there. */
  manifests(): Promise<ModelManifest[]>;
  /** A finished file, if it has this size. */
  open(file: FileKey, size: number): Promise<Readable | null>;
  /** What there is of an unfinished file, and the note that came with its last part. */
  draft(file: FileKey): Promise<{ bytes: Readable; note: string } | null>;
  append(file: FileKey, offset: number, part: Uint8Array<ArrayBuffer>, note: string): Promise<void>;
  finish(file: FileKey, offset: number, lastPart: Uint8Array<ArrayBuffer>): Promise<void>;
  /** Keeps at most this much of the file, as a draft. */
  truncate(file: FileKey, size: number): Promise<void>;
  /** Marks the model as ready, in place of its earlier revision. */
  commit(manifest: ModelManifest): Promise<void>;
  /** Deletes the model's files of all other revisions. */
  keepOnly(id: string, revisions: string[]): Promise<void>;
  /** It need not look further than `wanted`. */
  freeBytes(wanted: number): Promise<number>;
}

export async function manifestOn(shelf: Shelf, id: string): Promise<ModelManifest | undefined> {
  return (await shelf.manifests()).find((manifest) => manifest.id === id);
}

/** Whether every file is there at its full size. It reads none of them. */
export async function isWhole(shelf: Shelf, model: ModelManifest): Promise<boolean> {
  const files = model.files.map(({ name, size }) => shelf.open({ model, name }, size));
  return !(await Promise.all(files)).includes(null);
}
