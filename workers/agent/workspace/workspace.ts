import { sha256 } from 'hash-wasm';
import { attempt, Fault, unwrap, type Result } from '../../contracts/failure.ts';
import {
  extensionOf,
  MAX_FILE_BYTES,
  numbered,
  PICTURE_TYPES,
  tooLargeMessage,
  type FileCorrections,
  type FileEntry,
  type Intake,
} from '../../contracts/files.ts';
import type { FileStore, StoredFile, Version } from './file-store.ts';
import type { Content, Scan } from './readers/reader.ts';
import { contentsOf } from './readers/readers.ts';
import { SAMPLE_PROJECT } from './sample-project.ts';
import { keepRecognition, remembering, scanOf, type Recogniser } from './scanner.ts';
import { SearchIndex } from './search-index.ts';
import { eachFile } from './unpack.ts';

const MOST_VERSIONS = 10;
const DERIVED = /\.(svg|png|html?|zip)$/i;

interface Source extends FileEntry {
  bytes(): Promise<Uint8Array>;
}

/** The files as they were read at one moment. */
export interface Snapshot {
  files: Content[];
  index: SearchIndex;
  /** The names of those that Loupe made. */
  own: Set<string>;
}

const UNTOUCHED = { earlierVersions: 0, corrections: {} };

const SAMPLES = Object.entries(SAMPLE_PROJECT).map(([name, text]): Source => {
  const bytes = new TextEncoder().encode(text);
  const read = () => Promise.resolve(bytes);
  return { ...UNTOUCHED, name, size: bytes.length, origin: 'sample', sha256: '', bytes: read };
});

function checkName(name: string): void {
  const isBad = (segment: string) =>
    !/^[^\\\p{Cc}]{1,200}$/u.test(segment) || /^[.\s]*$/.test(segment);
  if (name.split('/').some(isBad)) {
    throw new Fault(
      'bad-input',
      `"${name}" is no file name: each part must be short, and not empty.`,
    );
  }
}

const missing = (name: string) => new Fault('missing-file', `There is no file named ${name}.`);

/** Differs between any two readings that may differ. */
const keyOf = (file: Pick<StoredFile, 'name' | 'sha256' | 'corrections'>) =>
  JSON.stringify([file.name, file.sha256, file.corrections ?? {}]);

const versionOf = ({ size, origin, sha256, corrections }: Version): Version => ({
  size,
  origin,
  sha256,
  ...(corrections && { corrections }),
});

export class Workspace {
  #parsed = new Map<string, Result<Content[]>>();
  readonly #index = new SearchIndex();

  /** With `samplesOnly`, the user's own files stay out of sight, as the tour needs. */
  constructor(
    private readonly store: FileStore,
    private readonly recogniser: Recogniser,
    private readonly samplesOnly = false,
  ) {}

  async list(): Promise<FileEntry[]> {
    return (await this.#sources()).map(
      ({ name, size, origin, sha256, earlierVersions, corrections }) => ({
        name,
        size,
        origin,
        sha256,
        earlierVersions,
        corrections,
      }),
    );
  }

  async bytes(name: string): Promise<Uint8Array> {
    return (await this.#source(name)).bytes();
  }

  async contents(name: string): Promise<Content[]> {
    return unwrap(await this.#read(await this.#source(name)));
  }

  /** A file that can no longer be read is left out, and does not keep the others from being used. */
  async snapshot(): Promise<Snapshot> {
    const parsed = new Map<string, Result<Content[]>>();
    const sources = await this.#sources();
    for (const source of sources) parsed.set(keyOf(source), await this.#read(source));
    this.#parsed = parsed;
    const files = [...parsed.values()].flatMap((result) => (result.ok ? result.value : []));
    const own = new Set(sources.flatMap(({ name, origin }) => (origin === 'agent' ? name : [])));
    // A chart's labels, or a report's copy of a table, would crowd out their source.
    this.#index.follow(files.filter(({ file }) => !own.has(file) || !DERIVED.test(file)));
    return { files, index: this.#index, own };
  }

  /** Adds a user's file, or the files of a ZIP. One that cannot be read is refused here. */
  async add(name: string, bytes: Uint8Array): Promise<Intake> {
    const added: string[] = [];
    const refused = await eachFile(name, bytes, async (path, content) => {
      await this.#put(path.normalize(), content, 'user');
      added.push(path.normalize());
    });
    return { added, refused };
  }

  /** `name`, or a numbered one if that is taken. */
  async freeName(name: string): Promise<string> {
    if (name.includes('/'))
      throw new Fault('bad-input', `"${name}" is no file name: it has a slash.`);
    const taken = await this.#takenNames();
    let free = name;
    for (let copy = 2; taken.has(free.toLowerCase()); copy++) {
      free = numbered(name, copy);
    }
    return free;
  }

  /**
   * Stores an artifact. What had that name is kept as an earlier version. A picture's `caption`
   * stands in for text recognition. Gives the hash.
   */
  async save(name: string, bytes: Uint8Array, caption?: string): Promise<string> {
    if (caption && extensionOf(name) in PICTURE_TYPES) {
      await keepRecognition(this.store, await sha256(bytes), 1, { text: caption, confidence: 100 });
    }
    return this.#put(name, bytes, 'agent');
  }

  /** How the bytes would read under that name. Nothing is stored. */
  preview(name: string, bytes: Uint8Array): Promise<Content[]> {
    return contentsOf(name, bytes, {}, scanOf(name, this.recogniser));
  }

  remove(name: string): Promise<void> {
    return this.store.change(name, () => null);
  }

  async rename(name: string, to: string): Promise<void> {
    checkName(to);
    if (
      to.toLowerCase() !== name.toLowerCase() &&
      (await this.#takenNames()).has(to.toLowerCase())
    ) {
      throw new Fault('bad-input', `There already is a file named ${to}.`);
    }
    await this.#amend(name, { name: to.normalize() });
  }

  correct(name: string, corrections: FileCorrections): Promise<void> {
    return this.#amend(name, { corrections });
  }

  /** Brings back the version that the file last overwrote, in place of the present one. */
  undo(name: string): Promise<void> {
    return this.store.change(name, (file) => {
      const [last, ...earlier] = file?.earlier ?? [];
      if (!last) throw new Fault('bad-input', `${name} has no earlier version.`);
      return { ...last, name, earlier };
    });
  }

  /** A change under which the file cannot be read is refused. */
  async #amend(name: string, change: Pick<Partial<StoredFile>, 'name' | 'corrections'>) {
    unwrap(await this.#read({ ...(await this.#source(name)), ...change }));
    await this.store.change(name, (file) => {
      if (!file) throw missing(name);
      return { ...file, ...change };
    });
  }

  async #put(name: string, bytes: Uint8Array, origin: Version['origin']): Promise<string> {
    checkName(name);
    if (bytes.length > MAX_FILE_BYTES) {
      throw new Fault('bad-file', tooLargeMessage(name, bytes.length));
    }
    const file = { name, size: bytes.length, origin, sha256: await sha256(bytes) };
    const contents = await contentsOf(name, bytes, {}, this.#scan(file));
    const overwrite = (old: StoredFile | undefined): StoredFile => {
      if (!old || old.sha256 === file.sha256) return { ...old, ...file };
      return { ...file, earlier: [versionOf(old), ...(old.earlier ?? [])].slice(0, MOST_VERSIONS) };
    };
    await this.store.change(name, overwrite, bytes);
    this.#parsed.set(keyOf(file), { ok: true, value: contents });
    if (origin === 'user') this.#index.take(contents);
    return file.sha256;
  }

  async #read(source: Source): Promise<Result<Content[]>> {
    const read = async () =>
      contentsOf(source.name, await source.bytes(), source.corrections, this.#scan(source));
    const result = this.#parsed.get(keyOf(source)) ?? (await attempt(read));
    if (result.ok) this.#parsed.set(keyOf(source), result);
    return result;
  }

  #scan({ name, sha256 }: { name: string; sha256: string }): Scan {
    return remembering(scanOf(name, this.recogniser), this.store, sha256);
  }

  async #takenNames(): Promise<Set<string>> {
    const files = [...(await this.#sources()), ...(await this.store.list())];
    return new Set(files.map(({ name }) => name.toLowerCase()));
  }

  async #source(name: string): Promise<Source> {
    const source = (await this.#sources()).find((candidate) => candidate.name === name);
    if (!source) throw missing(name);
    return source;
  }

  async #sources(): Promise<Source[]> {
    const stored = (await this.store.list())
      .filter((file) => !this.samplesOnly || file.origin === 'agent')
      .map((file) => ({
        ...UNTOUCHED,
        ...file,
        earlierVersions: file.earlier?.length ?? 0,
        bytes: () => this.store.read(file),
      }));
    if (stored.some((file) => file.origin === 'user')) return stored;
    return [...SAMPLES, ...stored.filter((file) => !(file.name in SAMPLE_PROJECT))];
  }
}
