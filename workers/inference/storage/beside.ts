import {
  isManifest,
  MODEL_INDEX_PATH,
  modelFolder,
  type ModelManifest,
} from '../../contracts/models.ts';
import { PACK_INDEX_PATH } from '../../contracts/packs.ts';

/** Workers are served from assets/<build>/ below the app. */
export const APP_ROOT = new URL('../../', self.location.href).href;

export interface Beside {
  manifest: ModelManifest;
  /** The URL of its files' folder. */
  folder: string;
}

async function listedAt(path: string): Promise<Beside[]> {
  try {
    const signal = AbortSignal.timeout(3000);
    const response = await fetch(APP_ROOT + path, { cache: 'no-store', signal });
    return ((await response.json()) as unknown[]).filter(isManifest).map((manifest) => ({
      manifest,
      folder: new URL(modelFolder(manifest), APP_ROOT + path).href,
    }));
  } catch {
    return [];
  }
}

/** The packs and models that the app's own server offers. Offline, only the packs are known. */
export async function modelsBeside(): Promise<Beside[]> {
  return (await Promise.all([PACK_INDEX_PATH, MODEL_INDEX_PATH].map(listedAt))).flat();
}
