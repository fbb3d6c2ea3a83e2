import type { FileCorrections } from '../../contracts/files.ts';

export interface Version {
  size: number;
  origin: 'user' | 'agent';
  sha256: string;
  corrections?: FileCorrections;
}

/** Stored data: a field may be added, and never changes its meaning. */
export interface StoredFile extends Version {
  name: string;
  /** What it has overwritten, newest first. */
  earlier?: Version[];
}

/** The present one first. */
export const versionsOf = (file: StoredFile): Version[] => [file, ...(file.earlier ?? [])];

/** Where the user's files and the agent's artifacts are kept. */
export interface FileStore {
  list(): Promise<StoredFile[]>;
  read(file: Version): Promise<Uint8Array>;
  /** What was worked out from the bytes with that hash, and goes when they go. Throws if there is none. */
  note(sha256: string, topic: string): Promise<string>;
  keepNote(sha256: string, topic: string, text: string): Promise<void>;
  /**
   * Puts what `change` makes of the record in its place, all or nothing. It may have another name,
   * if that is free, and null deletes it. `bytes` are those of a record with a new hash.
   */
  change(
    name: string,
    change: (old: StoredFile | undefined) => StoredFile | null,
    bytes?: Uint8Array,
  ): Promise<void>;
}

export interface Note {
  sha256: string;
  topic: string;
  text: string;
}

/** The bytes behind the names, for work on many files at once. */
export interface ByteShelf {
  read(version: Version): Promise<Uint8Array>;
  write(sha256: string, bytes: Uint8Array): Promise<void>;
  notes(): Promise<Note[]>;
  writeNote(note: Note): Promise<void>;
}
