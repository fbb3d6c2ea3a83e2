import type { Database } from '../aams/database.ts';
import {
  versionsOf,
  type ByteShelf,
  type FileStore,
  type Note,
  type StoredFile,
  type Version,
} from './file-store.ts';

const LOCK = 'loupe/workspace';

async function folder(): Promise<FileSystemDirectoryHandle> {
  const root = await navigator.storage.getDirectory();
  return root.getDirectoryHandle('workspace', { create: true });
}

const stored = async (name: string) => (await (await folder()).getFileHandle(name)).getFile();

const hashesOf = (file: StoredFile) => versionsOf(file).map(({ sha256 }) => sha256);

async function writeBytes(name: string, bytes: Uint8Array): Promise<void> {
  const handle = await (await folder()).getFileHandle(name, { create: true });
  const access = await handle.createSyncAccessHandle();
  try {
    access.truncate(0);
    if (access.write(bytes, { at: 0 }) !== bytes.length) {
      throw new DOMException('The file did not fit.', 'QuotaExceededError');
    }
    access.flush();
  } finally {
    access.close();
  }
}

async function storedNotes(): Promise<Note[]> {
  const notes: Note[] = [];
  for await (const name of (await folder()).keys()) {
    const [sha256 = '', topic] = name.split('.');
    if (topic) notes.push({ sha256, topic, text: await (await stored(name)).text() });
  }
  return notes;
}

/**
 * Bytes lie in OPFS under their hash, names in the database. The bytes go first, so a crash or a
 * full disk leaves the name pointing at the old content.
 */
export class OpfsStore implements FileStore {
  #isSwept = false;

  constructor(private readonly database: Database) {}

  list(): Promise<StoredFile[]> {
    return this.database.files.toArray();
  }

  async read({ sha256 }: Version): Promise<Uint8Array> {
    return new Uint8Array(await (await stored(sha256)).arrayBuffer());
  }

  async note(sha256: string, topic: string): Promise<string> {
    return (await stored(`${sha256}.${topic}`)).text();
  }

  async keepNote(sha256: string, topic: string, text: string): Promise<void> {
    const bytes = new TextEncoder().encode(text);
    await navigator.locks.request(LOCK, () => writeBytes(`${sha256}.${topic}`, bytes));
  }

  /** One change at a time across tabs. */
  async change(...[name, change, bytes]: Parameters<FileStore['change']>): Promise<void> {
    const { files } = this.database;
    await navigator.locks.request(LOCK, async () => {
      const old = await files.get(name);
      const next = change(old);
      let isPlainAddition = false;
      try {
        const isNew = next && !(await this.#used()).has(next.sha256);
        if (isNew && bytes) await writeBytes(next.sha256, bytes);
        await this.database.transaction('rw', files, async () => {
          await files.delete(name);
          if (next) await files.add(next);
        });
        isPlainAddition = !old;
      } finally {
        if (!isPlainAddition || !this.#isSwept) await this.#sweep();
      }
    });
  }

  /** No file changes while `work` runs. Bytes that it writes and gives no name are deleted after it. */
  async withShelf<T>(work: (shelf: ByteShelf) => Promise<T>): Promise<T> {
    const shelf: ByteShelf = {
      read: (version) => this.read(version),
      write: writeBytes,
      notes: storedNotes,
      writeNote: ({ sha256, topic, text }) =>
        writeBytes(`${sha256}.${topic}`, new TextEncoder().encode(text)),
    };
    // What a failed sweep leaves goes with the next one, and must not pass for a failure of the work.
    const sweep = () => this.#sweep().catch(() => (this.#isSwept = false));
    return await navigator.locks.request(LOCK, () => work(shelf).finally(() => sweep()));
  }

  /** A rollback needs the bytes of the safety snapshot's files. */
  async #used(): Promise<Set<string>> {
    const kept = (await this.database.snapshot.toArray()).flatMap(({ files }) => files ?? []);
    return new Set([...(await this.list()), ...kept].flatMap(hashesOf));
  }

  /** Deletes the bytes that no name points at, and their notes. */
  async #sweep(): Promise<void> {
    const used = await this.#used();
    const directory = await folder();
    for await (const name of directory.keys()) {
      if (!used.has(name.split('.')[0] ?? '')) await directory.removeEntry(name);
    }
    this.#isSwept = true;
  }
}
