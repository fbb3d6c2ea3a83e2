/** A backup's ZIP. It is written and read a member at a time, so it may be larger than the device's memory. */
import {
  BlobReader,
  BlobWriter,
  ERR_EOCDR_NOT_FOUND,
  ERR_UNSAFE_FILENAME,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
  type FileEntry,
} from '@zip.js/zip.js/lib/zip-core-native.js';
import { failureOf, Fault, messageOf } from '../../../contracts/failure.ts';
import { baseName, MAX_FILE_BYTES } from '../../../contracts/files.ts';
import { CIPHERTEXT_PATH, DOCUMENT_PATH, MOST_DOCUMENT_BYTES } from './layout.ts';
import { cutOff, damaged, unrelated } from './refusals.ts';

export type Member = [path: string, content: Blob | Uint8Array];

/** This thread's policy allows no worker. */
const IN_THREAD = { useWebWorkers: false };

export async function archiveOf(members: AsyncIterable<Member> | Member[]): Promise<Blob> {
  const writer = new ZipWriter(new BlobWriter(), IN_THREAD);
  for await (const [path, content] of members) {
    const reader =
      content instanceof Blob ? new BlobReader(content) : new Uint8ArrayReader(content);
    await writer.add(path, reader, path === CIPHERTEXT_PATH ? { level: 0 } : {});
  }
  return writer.close();
}

export async function isZip(file: Blob): Promise<boolean> {
  return /^PK\p{Cc}/u.test(await file.slice(0, 3).text());
}

function whyUnlisted(name: string, thrown: unknown): Fault {
  const message = messageOf(thrown);
  if (message === ERR_EOCDR_NOT_FOUND) return cutOff(name);
  if (message !== ERR_UNSAFE_FILENAME) return damaged(name, `it cannot be unpacked (${message})`);
  const { filename } = thrown as { filename: string };
  return new Fault(
    'bad-backup',
    `${name} holds the unsafe path ${filename}, which leads out of the archive. Loupe writes no such path.`,
  );
}

export class Archive {
  readonly #unread: Set<FileEntry>;

  private constructor(
    private readonly name: string,
    private readonly members: Map<string, FileEntry>,
    /** Not '' where the backup was unpacked, and its folder packed again. */
    private readonly root: string,
  ) {
    this.#unread = new Set(members.values());
  }

  static async open(name: string, file: Blob): Promise<Archive> {
    const reader = new ZipReader(new BlobReader(file), { ...IN_THREAD, checkSignature: true });
    const entries = await reader
      .getEntries({ filenameValidation: 'balanced' })
      .catch((thrown: unknown) => Promise.reject(whyUnlisted(name, thrown)));
    const members = new Map(
      entries.flatMap((entry) => (entry.directory ? [] : [[entry.filename.normalize(), entry]])),
    );
    const [document] = [...members.keys()]
      .filter((path) => baseName(path) === DOCUMENT_PATH)
      .sort((a, b) => a.length - b.length);
    if (!document) throw unrelated(name, `it is a ZIP file without ${DOCUMENT_PATH}`);
    return new Archive(name, members, document.slice(0, -DOCUMENT_PATH.length));
  }

  blob(path: string): Promise<Blob> {
    // Ciphertext is stored as it is, so it cannot unpack to more than the file has.
    const entry = this.#member(path);
    const limit = Math.max(MOST_DOCUMENT_BYTES, entry.compressedSize);
    return this.#read(entry, limit, () => entry.getData(new BlobWriter()));
  }

  bytes(path: string): Promise<Uint8Array> {
    const entry = this.#member(path);
    return this.#read(entry, MAX_FILE_BYTES, () => entry.getData(new Uint8ArrayWriter()));
  }

  /** A restore needs nothing of the AAMS folder, but damage there shows that the copy is bad. */
  async checkUnread(): Promise<void> {
    for (const entry of this.#unread) {
      const drain = () => entry.getData(new WritableStream(), { checkOverlappingEntry: true });
      await this.#read(entry, MOST_DOCUMENT_BYTES, drain);
    }
  }

  #member(path: string): FileEntry {
    const entry = this.members.get(this.root + path.normalize());
    if (!entry) throw damaged(this.name, `${path} is missing from it`);
    return entry;
  }

  async #read<T>(entry: FileEntry, limit: number, read: () => Promise<T>): Promise<T> {
    const { filename, uncompressedSize } = entry;
    if (uncompressedSize > limit)
      throw damaged(
        this.name,
        `${filename} would unpack to more than ${Math.round(limit / 1e6)} MB`,
      );
    this.#unread.delete(entry);
    try {
      return await read();
    } catch (thrown) {
      if (failureOf(thrown).code === 'storage-full') throw thrown;
      throw damaged(
        this.name,
        `${filename} was altered, or cannot be unpacked (${messageOf(thrown)})`,
      );
    }
  }
}
