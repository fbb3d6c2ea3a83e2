import type { FileEntry } from '../../contracts/files.ts';

export interface StoredFile extends FileEntry {
  sha256: string;
}

/** Where the user's files and the agent's artifacts are kept. */
export interface FileStore {
  list(): Promise<StoredFile[]>;
  read(file: StoredFile): Promise<Uint8Array>;
  /** Replaces a file of the same name, all or nothing. */
  write(file: StoredFile, bytes: Uint8Array): Promise<void>;
  remove(name: string): Promise<void>;
}
