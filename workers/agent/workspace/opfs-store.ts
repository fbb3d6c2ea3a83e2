import type { Database } from '../aams/database.ts';
import type { FileStore, StoredFile } from './file-store.ts';

async function folder(): Promise<FileSystemDirectoryHandle> {
  const root = await navigator.storage.getDirectory();
  return root.getDirectoryHandle('workspace', { create: true });
}

/**
 * Bytes lie in OPFS under their hash, names in the database. The bytes go first, so a crash or a
 * full disk leaves the name pointing at the old content.
 */
export class OpfsStore implements FileStore {
  constructor(private readonly database: Database) {}

  list(): Promise<StoredFile[]> {
    return this.database.files.toArray();
  }

  async read({ sha256 }: StoredFile): Promise<Uint8Array> {
    const handle = await (await folder()).getFileHandle(sha256);
    return new Uint8Array(await (await handle.getFile()).arrayBuffer());
  }

  write(file: StoredFile, bytes: Uint8Array): Promise<void> {
    return this.#changing(async () => {
      if (!(await this.list()).some(({ sha256 }) => sha256 === file.sha256)) {
        const handle = await (await folder()).getFileHandle(file.sha256, { create: true });
        const access = await handle.createSyncAccessHandle();
        try {
          if (access.write(bytes, { at: 0 }) !== bytes.length) {
            throw new DOMException('The file did not fit.', 'QuotaExceededError');
          }
          access.flush();
        } finally {
          access.close();
        }
      }
      await this.database.files.put(file);
    });
  }

  remove(name: string): Promise<void> {
    return this.#changing(() => this.database.files.delete(name));
  }

  /** One change at a time across tabs. Afterwards, bytes that no name points at are deleted. */
  async #changing(change: () => Promise<void>): Promise<void> {
    await navigator.locks.request('loupe/workspace', async () => {
      try {
        await change();
      } finally {
        const used = new Set((await this.list()).map(({ sha256 }) => sha256));
        const directory = await folder();
        for await (const name of directory.keys()) {
          if (!used.has(name)) await directory.removeEntry(name);
        }
      }
    });
  }
}
