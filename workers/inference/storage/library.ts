import { Fault } from '../../contracts/failure.ts';
import { INSTALLED_ROOT, installedFile, installedManifest } from '../../contracts/installed.ts';
import { modelFolder, type ModelManifest } from '../../contracts/models.ts';
import { knownCapabilities } from '../capabilities.ts';
import { isWhole } from '../install/shelf.ts';
import { listingsOf, type Holdings } from '../listings.ts';
import { modelsBeside } from './beside.ts';
import { cacheShelf } from './cache-shelf.ts';

/** A model that can be loaded now. */
export interface ModelAtHand {
  manifest: ModelManifest;
  /** The URL of its files' folder. */
  folder: string;
  /** Its one file, if its layout is GGUF. */
  blob(): Promise<Blob>;
}

export interface InstalledModel {
  manifest: ModelManifest;
  /** In the manifest's order. */
  blobs: Blob[];
}

export async function openInstalled(id: string): Promise<InstalledModel> {
  const manifest = await installedManifest(id);
  if (!manifest) throw new Fault('no-model', `The model ${id} is not installed.`);
  const found = await Promise.all(manifest.files.map((file) => installedFile(manifest, file)));
  const blobs = found.filter((blob) => blob !== null);
  if (blobs.length === found.length) return { manifest, blobs };
  throw new Fault(
    'bad-model',
    `Parts of ${manifest.name} are gone from the browser's storage. Repair it under Models.`,
  );
}

async function servedBlob(url: string): Promise<Blob> {
  const response = await fetch(url, { cache: 'no-store' });
  if (!response.ok) throw new Fault('no-model', `${url} answered HTTP ${response.status}.`);
  return response.blob();
}

/** What is installed comes before what the app's own server offers. */
export async function findModel(id: string): Promise<ModelAtHand> {
  const served =
    !(await installedManifest(id)) && (await modelsBeside()).find((it) => it.manifest.id === id);
  if (served) {
    const blob = () => servedBlob(served.folder + (served.manifest.files[0]?.name ?? ''));
    return { ...served, blob };
  }
  const { manifest, blobs } = await openInstalled(id);
  const folder = INSTALLED_ROOT + modelFolder(manifest);
  return { manifest, folder, blob: () => Promise.resolve(new Blob(blobs)) };
}

async function holdings(): Promise<Holdings> {
  const [manifests, beside] = await Promise.all([cacheShelf.manifests(), modelsBeside()]);
  const installed = manifests.map(async (manifest) => ({
    manifest,
    isWhole: await isWhole(cacheShelf, manifest),
  }));
  return {
    installed: await Promise.all(installed),
    beside: beside.map(({ manifest }) => manifest),
  };
}

/** Every model that there is, as it would run on this device. */
export async function survey() {
  const [held, device] = await Promise.all([holdings(), knownCapabilities()]);
  return { models: listingsOf(held, device), device };
}
