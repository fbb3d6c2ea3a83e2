import type { FileStore, StoredFile } from '../../workers/agent/workspace/file-store.ts';

export class MemoryStore implements FileStore {
  readonly entries = new Map<string, { file: StoredFile; bytes: Uint8Array }>();

  async list(): Promise<StoredFile[]> {
    return [...this.entries.values()].map(({ file }) => file);
  }

  async read({ name }: StoredFile): Promise<Uint8Array> {
    return this.entries.get(name)?.bytes ?? new Uint8Array();
  }

  async write(file: StoredFile, bytes: Uint8Array): Promise<void> {
    this.entries.set(file.name, { file, bytes });
  }

  async remove(name: string): Promise<void> {
    this.entries.delete(name);
  }
}
