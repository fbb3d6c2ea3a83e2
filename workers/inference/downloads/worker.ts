/** The download worker. It is a thread of its own so that only its policy names a model host. */
import { attempt, Fault } from '../../contracts/failure.ts';
import { serveFromWorker } from '../../contracts/handshake.ts';
import { loopbackUrl } from '../../contracts/loopback.ts';
import { PUBLIC_HUB, type DownloadApi } from '../../contracts/models.ts';
import { catalogueEntry } from '../catalogue.ts';
import { BESIDE_ROOT, modelsBeside } from '../storage/beside.ts';
import { cacheShelf } from '../storage/cache-shelf.ts';
import { install } from './install.ts';
import { recipeFromFolder, recipeFromHub, type Recipe } from './recipes.ts';

async function recipeFor(id: string, hub: string, signal: AbortSignal): Promise<Recipe> {
  const beside = (await modelsBeside()).find((manifest) => manifest.id === id);
  if (beside) return recipeFromFolder(beside, BESIDE_ROOT, signal);
  const entry = catalogueEntry(id);
  if (!entry) throw new Fault('no-model', `The catalogue has no model ${id}.`);
  return recipeFromHub(entry, hub === PUBLIC_HUB ? hub : loopbackUrl(hub), signal);
}

let running = new AbortController();

const api: DownloadApi = {
  install: (id, hub, onProgress) =>
    attempt(async () => {
      const { signal } = (running = new AbortController());
      // Two tabs that install one model would discard each other's files.
      return await navigator.locks.request(`loupe/install/${id}`, { signal }, async () =>
        install(await recipeFor(id, hub, signal), cacheShelf, onProgress),
      );
    }, 'download-failed'),
  cancel: () => attempt(() => running.abort()),
};

serveFromWorker(api, self);
