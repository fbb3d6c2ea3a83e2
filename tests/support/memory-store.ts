import type { FileStore, StoredFile, Version } from '../../workers/agent/workspace/file-store.ts';

export class MemoryStore implements FileStore {
  readonly #files = new Map<string, StoredFile>();
  readonly #bytes = new Map<string, Uint8Array>();
  readonly #notes = new Map<string, string>();

  async note(sha256: string, topic: string): Promise<string> {
    return this.#notes.get(sha256 + topic) ?? Promise.reject(new Error('No such note.'));
  }

  async keepNote(sha256: string, topic: string, text: string): Promise<void> {
    this.#notes.set(sha256 + topic, text);
  }

  async list(): Promise<StoredFile[]> {
    return [...this.#files.values()];
  }

  async read({ sha256 }: Version): Promise<Uint8Array> {
    return this.#bytes.get(sha256) ?? new Uint8Array();
  }

  async change(...[name, change, bytes]: Parameters<FileStore['change']>): Promise<void> {
    const next = change(this.#files.get(name));
    this.#files.delete(name);
    if (next) this.#files.set(next.name, next);
    if (next && bytes) this.#bytes.set(next.sha256, bytes);
  }
}
