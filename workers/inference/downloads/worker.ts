/** The download worker. It is a thread of its own so that only its policy names a model host. */
import { Calls } from '../../contracts/abort.ts';
import { attempt, Fault } from '../../contracts/failure.ts';
import { serveFromWorker } from '../../contracts/handshake.ts';
import { installedManifest } from '../../contracts/installed.ts';
import type { DownloadApi, DownloadOrder, Update } from '../../contracts/library.ts';
import { loopbackUrl } from '../../contracts/loopback.ts';
import { PUBLIC_HUB, sizeOf } from '../../contracts/models.ts';
import { catalogueEntry } from '../catalogue.ts';
import { install } from '../install/install.ts';
import { changedFiles, recipeFromManifest, type Recipe } from '../install/recipe.ts';
import { modelsBeside } from '../storage/beside.ts';
import { cacheShelf, holding } from '../storage/cache-shelf.ts';
import { recipeFromHub } from './recipes.ts';
import { remoteFile } from './remote-file.ts';

const UPDATE_CHECK_MS = 120_000;

/** The app's own server comes before the hub. */
async function recipeFor(order: DownloadOrder, signal: AbortSignal): Promise<Recipe> {
  const { id, hub } = order;
  const installed = await installedManifest(id);
  const pinned = order.revision === 'pinned' ? installed?.revision : undefined;
  const beside = (await modelsBeside()).find(
    // The app's server keeps only the present revision of a pack.
    ({ manifest: it }) =>
      it.id === id && (!pinned || it.revision === pinned || it.layout === 'pack'),
  );
  if (beside) {
    const { manifest, folder } = beside;
    return recipeFromManifest(manifest, ({ name, size }) =>
      remoteFile(folder + name, size, signal),
    );
  }
  const entry = catalogueEntry(id);
  if (entry)
    return recipeFromHub(entry, hub === PUBLIC_HUB ? hub : loopbackUrl(hub), pinned, signal);
  throw new Fault(
    'download-refused',
    `Neither this server nor the catalogue has ${installed?.name ?? id}. Import it from its folder or file.`,
  );
}

async function findUpdate(id: string, hub: string): Promise<Update | null> {
  const installed = await installedManifest(id);
  if (!installed) return null;
  const signal = AbortSignal.timeout(UPDATE_CHECK_MS);
  const newest = await recipeFor({ id, hub, revision: 'newest' }, signal);
  const sources = changedFiles(installed, newest).map(({ source }) => source);
  return sources.length > 0 ? { revision: newest.revision, downloadBytes: sizeOf(sources) } : null;
}

const calls = new Calls();

const api: DownloadApi = {
  download: (call, order, onProgress) =>
    attempt(() =>
      calls.run(call, (signal) =>
        holding(order.id, signal, async () =>
          install(await recipeFor(order, signal), cacheShelf, onProgress, signal),
        ),
      ),
    ),
  findUpdate: (id, hub) => attempt(() => findUpdate(id, hub), 'download-failed'),
  cancel: (call) => attempt(() => calls.cancel(call)),
};

serveFromWorker(api, self);
