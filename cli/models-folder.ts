import { createReadStream } from 'node:fs';
import {
  mkdir,
  open,
  readdir,
  readFile,
  rename,
  rm,
  stat,
  statfs,
  truncate,
  writeFile,
} from 'node:fs/promises';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import lockfile from 'proper-lockfile';
import { Fault, messageOf } from '../workers/contracts/failure.ts';
import {
  INDEX_FILE,
  isManifest,
  MANIFEST_FILE,
  modelFolder,
  type ModelKey,
  type ModelManifest,
} from '../workers/contracts/models.ts';
import { isWhole, type FileKey, type Shelf } from '../workers/inference/install/shelf.ts';
import type { Readable } from '../workers/inference/install/source.ts';

/** After this long without a sign of life, a lock is taken to be a killed process's. */
const STALE_LOCK_MS = 5000;

async function readableFile(path: string, size: number): Promise<Readable | null> {
  const found = await stat(path).catch(() => null);
  if (!found?.isFile() || found.size < size) return null;
  return {
    size,
    async *read(start, to) {
      if (to > start) yield* createReadStream(path, { start, end: to - 1, highWaterMark: 1 << 20 });
    },
  };
}

async function writeJson(path: string, value: unknown): Promise<void> {
  const draft = `${path}.${process.pid}`;
  await writeFile(draft, `${JSON.stringify(value, null, 2)}\n`);
  await rename(draft, path);
}

const readJson = (path: string): Promise<unknown> =>
  readFile(path, 'utf8')
    .then((text): unknown => JSON.parse(text))
    .catch(() => null);

/** Models on disk. The layout is the one that the app fetches, so a static host can serve it. */
export class ModelsFolder implements Shelf {
  readonly root: string;

  constructor(option?: string) {
    const fallback = join(envPaths('loupe', { suffix: '' }).cache, 'models');
    this.root = resolve(option || process.env['LOUPE_MODELS'] || fallback);
  }

  pathOf(model: ModelKey, name = ''): string {
    return join(this.root, modelFolder(model), name);
  }

  async manifests(): Promise<ModelManifest[]> {
    const ids = await readdir(this.root).catch(() => []);
    const found = await Promise.all(ids.map((id) => readJson(join(this.root, id, MANIFEST_FILE))));
    return found.filter(
      (value, at): value is ModelManifest => isManifest(value) && value.id === ids[at],
    );
  }

  /** The models whose files are all there, at their full size. */
  async wholeModels(): Promise<ModelManifest[]> {
    const manifests = await this.manifests();
    const verdicts = await Promise.all(manifests.map((manifest) => isWhole(this, manifest)));
    return manifests.filter((_, at) => verdicts[at]);
  }

  /** Keeps other processes away from one model's files. */
  async holding<T>(id: string, work: () => Promise<T>): Promise<T> {
    await mkdir(this.root, { recursive: true }).catch((thrown: unknown) => {
      throw new Fault('bad-input', `Cannot keep models in ${this.root}: ${messageOf(thrown)}`);
    });
    const retries = { retries: 8, factor: 1, minTimeout: STALE_LOCK_MS / 5 };
    const options = { realpath: false, stale: STALE_LOCK_MS, retries, onCompromised: () => null };
    const release = await lockfile.lock(join(this.root, id), options).catch((thrown: unknown) => {
      if ((thrown as { code?: string }).code !== 'ELOCKED') throw thrown;
      throw new Fault('busy', `Another process is pulling ${id} into ${this.root}.`);
    });
    return work().finally(() => release().catch(() => undefined));
  }

  async open({ model, name }: FileKey, size: number): Promise<Readable | null> {
    const path = this.pathOf(model, name);
    return (await stat(path).catch(() => null))?.size === size ? readableFile(path, size) : null;
  }

  async draft(file: FileKey): Promise<{ bytes: Readable; note: string } | null> {
    const paths = this.#pathsOf(file);
    const { size, note } = ((await readJson(paths.note)) ?? {}) as { size?: number; note?: string };
    const bytes = size === undefined ? null : await readableFile(paths.draft, size);
    return bytes && note ? { bytes, note } : null;
  }

  async append(file: FileKey, offset: number, part: Uint8Array, note: string): Promise<void> {
    await this.#grow(file, part, false);
    await writeJson(this.#pathsOf(file).note, { size: offset + part.length, note });
  }

  async finish(file: FileKey, _offset: number, lastPart: Uint8Array): Promise<void> {
    const { whole, draft, note } = this.#pathsOf(file);
    await this.#grow(file, lastPart, true);
    await rename(draft, whole);
    await rm(note, { force: true });
  }

  async truncate(file: FileKey, size: number): Promise<void> {
    const { whole, draft, note } = this.#pathsOf(file);
    for (const path of size > 0 ? [whole] : [whole, note, draft]) await rm(path, { force: true });
    if (size > 0) await truncate(draft, size);
  }

  async commit(manifest: ModelManifest): Promise<void> {
    await writeJson(join(this.root, manifest.id, MANIFEST_FILE), manifest);
    await writeJson(join(this.root, INDEX_FILE), await this.wholeModels());
  }

  async keepOnly(id: string, revisions: string[]): Promise<void> {
    const folder = join(this.root, id, 'resolve');
    for (const revision of await readdir(folder).catch(() => [])) {
      if (!revisions.includes(revision)) await rm(join(folder, revision), { recursive: true });
    }
  }

  async freeBytes(): Promise<number> {
    const { bavail, bsize } = await statfs(this.root);
    return bavail * bsize;
  }

  #pathsOf({ model, name }: FileKey) {
    const whole = this.pathOf(model, name);
    return { whole, draft: `${whole}.part`, note: `${whole}.part.json` };
  }

  async #grow(file: FileKey, part: Uint8Array, mustLast: boolean): Promise<void> {
    await mkdir(this.pathOf(file.model), { recursive: true });
    const handle = await open(this.#pathsOf(file).draft, 'a');
    try {
      await handle.appendFile(part);
      // A draft is read again before it is trusted, and a finished file is not.
      if (mustLast) await handle.sync();
    } finally {
      await handle.close();
    }
  }
}
