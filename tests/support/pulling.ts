import { readFile } from 'node:fs/promises';
import type { Files } from '../../bench/loopback-hub.ts';
import { ModelsFolder } from '../../cli/models-folder.ts';
import type { OnTransfer } from '../../workers/contracts/library.ts';
import { GGUF_FILE, type ModelManifest } from '../../workers/contracts/models.ts';
import { catalogueEntry, type CatalogueEntry } from '../../workers/inference/catalogue.ts';
import { recipeFromHub } from '../../workers/inference/downloads/recipes.ts';
import { install } from '../../workers/inference/install/install.ts';
import { ModelHost } from './model-host.ts';
import { scratchFolder } from './scratch.ts';

export const newFolder = async () => new ModelsFolder(await scratchFolder());

/** Installs the newest revision into a folder, as `loupe models pull --update` does. */
export async function pull(
  id: string,
  host: ModelHost,
  folder: ModelsFolder,
  signal = new AbortController().signal,
  onProgress: OnTransfer = () => undefined,
): Promise<ModelManifest> {
  const entry = catalogueEntry(id) as CatalogueEntry;
  const recipe = await recipeFromHub(entry, host.url, undefined, signal);
  return install(recipe, folder, onProgress, signal);
}

/** The GGUF file that the converter makes of a checkpoint. */
export async function ggufOf(checkpoint: Files): Promise<Buffer<ArrayBuffer>> {
  const folder = await newFolder();
  const manifest = await pull('smollm2-135m', await ModelHost.serving(checkpoint), folder);
  return readFile(folder.pathOf(manifest, GGUF_FILE));
}
