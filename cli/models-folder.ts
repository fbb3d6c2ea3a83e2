import { createWriteStream } from 'node:fs';
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import envPaths from 'env-paths';
import {
  isManifest,
  modelFolder,
  type ModelKey,
  type ModelManifest,
} from '../workers/contracts/models.ts';
import type { Shelf } from '../workers/inference/downloads/install.ts';

const MANIFEST_FILE = 'model.json';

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

  async store(model: ModelKey, name: string, bytes: AsyncIterable<Uint8Array>): Promise<void> {
    await mkdir(this.pathOf(model), { recursive: true });
    const draft = this.pathOf(model, `${name}.${process.pid}.part`);
    await pipeline(bytes, createWriteStream(draft));
    await rename(draft, this.pathOf(model, name));
  }

  async commit(manifest: ModelManifest): Promise<void> {
    await this.#writeJson(join(manifest.id, MANIFEST_FILE), manifest);
    await this.#writeJson('index.json', await this.manifests());
  }

  discard(model: ModelKey): Promise<void> {
    return rm(this.pathOf(model), { recursive: true, force: true });
  }

  /** The models whose files are all there, at their full size. */
  async manifests(): Promise<ModelManifest[]> {
    const ids = await readdir(this.root).catch(() => []);
    const found = await Promise.all(ids.map((id) => this.#manifestOf(id).catch(() => null)));
    return found.filter((manifest) => manifest !== null);
  }

  async #manifestOf(id: string): Promise<ModelManifest | null> {
    const manifest: unknown = JSON.parse(
      await readFile(join(this.root, id, MANIFEST_FILE), 'utf8'),
    );
    if (!isManifest(manifest) || manifest.id !== id) return null;
    for (const { name, size } of manifest.files) {
      if ((await stat(this.pathOf(manifest, name))).size !== size) return null;
    }
    return manifest;
  }

  async #writeJson(name: string, value: unknown): Promise<void> {
    const path = join(this.root, name);
    await writeFile(`${path}.part`, `${JSON.stringify(value, null, 2)}\n`);
    await rename(`${path}.part`, path);
  }
}
