import { isManifest, MODEL_INDEX_PATH, type ModelManifest } from '../../contracts/models.ts';

/** Workers are served from assets/<build>/ below the app. */
export const APP_ROOT = new URL('../../', self.location.href).href;
export const BESIDE_ROOT = new URL('.', APP_ROOT + MODEL_INDEX_PATH).href;

/** The models that the app's own server offers. None when offline, or on a host without any. */
export async function modelsBeside(): Promise<ModelManifest[]> {
  try {
    const signal = AbortSignal.timeout(3000);
    const response = await fetch(APP_ROOT + MODEL_INDEX_PATH, { cache: 'no-store', signal });
    return ((await response.json()) as unknown[]).filter(isManifest);
  } catch {
    return [];
  }
}
