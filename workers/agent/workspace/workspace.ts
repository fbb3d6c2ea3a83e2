import { sha256 } from 'hash-wasm';
import { Fault } from '../../contracts/failure.ts';
import { MAX_FILE_BYTES, tooLargeMessage, type FileEntry } from '../../contracts/files.ts';
import type { FileStore } from './file-store.ts';
import type { Content } from './readers/reader.ts';
import { contentOf } from './readers/readers.ts';
import { SAMPLE_PROJECT } from './sample-project.ts';
import { SearchIndex } from './search-index.ts';

interface Source extends FileEntry {
  /** Changes whenever the content does. */
  version: string;
  bytes(): Promise<Uint8Array>;
}

/** The files as they were read at one moment. */
export interface Snapshot {
  files: Content[];
  index: SearchIndex;
}

const SAMPLES = Object.entries(SAMPLE_PROJECT).map(([name, text]): Source => {
  const bytes = new TextEncoder().encode(text);
  const read = () => Promise.resolve(bytes);
  return { name, size: bytes.length, origin: 'sample', version: 'sample', bytes: read };
});

function checkName(name: string): void {
  if (!/^[^/\\\p{Cc}]{1,200}$/u.test(name) || /^\.+$/.test(name.trim())) {
    throw new Fault('bad-input', `"${name}" is no file name: it must be short, with no slashes.`);
  }
}

export class Workspace {
  #parsed = new Map<string, Content>();
  #indexed = { key: '', index: new SearchIndex([]) };

  /** With `samplesOnly`, the user's own files stay out of sight, as the tour needs. */
  constructor(
    private readonly store: FileStore,
    private readonly samplesOnly = false,
  ) {}

  async list(): Promise<FileEntry[]> {
    return (await this.#sources()).map(({ name, size, origin }) => ({ name, size, origin }));
  }

  async bytes(name: string): Promise<Uint8Array> {
    const source = (await this.#sources()).find((candidate) => candidate.name === name);
    if (!source) throw new Fault('missing-file', `There is no file named ${name}.`);
    return source.bytes();
  }

  async snapshot(): Promise<Snapshot> {
    const parsed = new Map<string, Content>();
    for (const source of await this.#sources()) {
      const key = `${source.version}/${source.name}`;
      parsed.set(key, this.#parsed.get(key) ?? contentOf(source.name, await source.bytes()));
    }
    this.#parsed = parsed;
    const files = [...parsed.values()];
    const key = [...parsed].flatMap(([id, { kind }]) => (kind === 'document' ? id : [])).join('/');
    if (key !== this.#indexed.key) this.#indexed = { key, index: new SearchIndex(files) };
    return { files, index: this.#indexed.index };
  }

  /** Adds a user's file, in place of an older copy. One that cannot be read is refused here. */
  async add(name: string, bytes: Uint8Array): Promise<void> {
    await this.#put(name.normalize(), bytes, 'user');
  }

  /** Stores an artifact under `name`, or beside it if that is taken: the agent overwrites nothing. */
  async create(name: string, bytes: Uint8Array): Promise<{ name: string; sha256: string }> {
    const files = [...(await this.#sources()), ...(await this.store.list())];
    const taken = new Set(files.map((file) => file.name.toLowerCase()));
    let free = name;
    for (let copy = 2; taken.has(free.toLowerCase()); copy++) {
      free = name.replace(/(\.[^.]*)?$/, `-${copy}$1`);
    }
    return { name: free, sha256: await this.#put(free, bytes, 'agent') };
  }

  remove(name: string): Promise<void> {
    return this.store.remove(name);
  }

  async #put(name: string, bytes: Uint8Array, origin: 'user' | 'agent'): Promise<string> {
    checkName(name);
    if (bytes.length > MAX_FILE_BYTES) {
      throw new Fault('bad-file', tooLargeMessage(name, bytes.length));
    }
    const content = contentOf(name, bytes);
    const hash = await sha256(bytes);
    await this.store.write({ name, size: bytes.length, origin, sha256: hash }, bytes);
    this.#parsed.set(`${hash}/${name}`, content);
    return hash;
  }

  async #sources(): Promise<Source[]> {
    const stored = (await this.store.list())
      .filter((file) => !this.samplesOnly || file.origin === 'agent')
      .map((file) => ({ ...file, version: file.sha256, bytes: () => this.store.read(file) }));
    if (stored.some((file) => file.origin === 'user')) return stored;
    return [...SAMPLES, ...stored.filter((file) => !(file.name in SAMPLE_PROJECT))];
  }
}
