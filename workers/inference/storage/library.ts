import { Fault } from '../../contracts/failure.ts';
import { modelFolder, type ModelListing, type ModelManifest } from '../../contracts/models.ts';
import { CATALOGUE, DEFAULT_GUARDIAN } from '../catalogue.ts';
import { BESIDE_ROOT, modelsBeside } from './beside.ts';
import { cacheShelf, INSTALLED_ROOT, installedBlob } from './cache-shelf.ts';

/** A model that can be loaded now. */
export interface ModelAtHand {
  manifest: ModelManifest;
  /** The URL of its files' folder. */
  folder: string;
  /** Its one file, if its layout is GGUF. */
  blob(): Promise<Blob>;
}

async function servedBlob(url: string): Promise<Blob> {
  const response = await fetch(url, { cache: 'no-store' });
  if (!response.ok) throw new Fault('no-model', `${url} answered HTTP ${response.status}.`);
  return response.blob();
}

export async function findModel(id: string): Promise<ModelAtHand> {
  const installed = (await cacheShelf.manifests()).find((manifest) => manifest.id === id);
  if (installed) {
    const folder = INSTALLED_ROOT + modelFolder(installed);
    return { manifest: installed, folder, blob: () => installedBlob(installed) };
  }
  const manifest = (await modelsBeside()).find((candidate) => candidate.id === id);
  if (!manifest) throw new Fault('no-model', `The model ${id} is not installed.`);
  const folder = BESIDE_ROOT + modelFolder(manifest);
  return { manifest, folder, blob: () => servedBlob(folder + (manifest.files[0]?.name ?? '')) };
}

/** The catalogue, and whatever else is installed or served beside the app. */
export async function listModels(): Promise<ModelListing[]> {
  const [installed, beside] = await Promise.all([cacheShelf.manifests(), modelsBeside()]);
  const listings = new Map<string, ModelListing>();
  for (const { id, name, licence, downloadBytes, measured, source } of CATALOGUE) {
    const layout = source.kind === 'mlc' ? 'mlc' : 'gguf';
    const recommended = id === DEFAULT_GUARDIAN;
    listings.set(id, {
      id,
      name,
      layout,
      licence,
      bytes: downloadBytes,
      measured,
      recommended,
      place: 'hub',
    });
  }
  for (const manifest of [...beside, ...installed]) {
    const { id, name, layout, files } = manifest;
    listings.set(id, {
      ...(listings.get(id) ?? {
        id,
        name,
        layout,
        licence: null,
        measured: false,
        recommended: false,
      }),
      bytes: files.reduce((sum, file) => sum + file.size, 0),
      place: installed.includes(manifest) ? 'installed' : 'beside',
    });
  }
  return [...listings.values()];
}
