import { Fault } from '../../contracts/failure.ts';
import type { FileStore, StoredFile, Version } from './file-store.ts';

/** For files that are not the user's, and need not last. */
export class MemoryStore implements FileStore {
  readonly #files = new Map<string, StoredFile>();
  readonly #bytes = new Map<string, Uint8Array>();
  readonly #notes = new Map<string, string>();

  /** `behind` lends the bytes and notes that this store lacks, and is never changed. */
  constructor(private readonly behind?: Pick<FileStore, 'read' | 'note'>) {}

  note(sha256: string, topic: string): Promise<string> {
    const text = this.#notes.get(sha256 + topic);
    if (text === undefined && this.behind) return this.behind.note(sha256, topic);
    return text === undefined
      ? Promise.reject(new Fault('missing-file', 'There is no such note.'))
      : Promise.resolve(text);
  }

  keepNote(sha256: string, topic: string, text: string): Promise<void> {
    this.#notes.set(sha256 + topic, text);
    return Promise.resolve();
  }

  list(): Promise<StoredFile[]> {
    return Promise.resolve([...this.#files.values()]);
  }

  async read(file: Version): Promise<Uint8Array> {
    return this.#bytes.get(file.sha256) ?? (await this.behind?.read(file)) ?? new Uint8Array();
  }

  async change(...[name, change, bytes]: Parameters<FileStore['change']>): Promise<void> {
    const next = await Promise.resolve(this.#files.get(name)).then(change);
    this.#files.delete(name);
    if (next) this.#files.set(next.name, next);
    if (next && bytes) this.#bytes.set(next.sha256, bytes);
  }
}
