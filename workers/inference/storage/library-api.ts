import type { Calls } from '../../contracts/abort.ts';
import { attempt, Fault } from '../../contracts/failure.ts';
import { installedManifest } from '../../contracts/installed.ts';
import type { LibraryApi, OnTransfer, PickedFile } from '../../contracts/library.ts';
import { sizeOf, type ModelManifest } from '../../contracts/models.ts';
import { namedSet, recommendedSet } from '../advice.ts';
import { install } from '../install/install.ts';
import { badFiles } from '../install/verify.ts';
import { cacheShelf, holding, removeInstalled, sweep } from './cache-shelf.ts';
import { exportModel } from './export.ts';
import { recipesFrom } from './import.ts';
import { openInstalled, survey } from './library.ts';

async function importModels(picked: PickedFile[], onProgress: OnTransfer, signal: AbortSignal) {
  const recipes = await recipesFrom(picked);
  const total = sizeOf(recipes.flatMap(({ files }) => files.map(({ source }) => source)));
  const manifests: ModelManifest[] = [];
  for (const recipe of recipes) {
    const before = sizeOf(manifests.flatMap(({ files }) => files));
    const report: OnTransfer = ({ done, fetched }) =>
      onProgress({ done: before + done, fetched: before + fetched, total });
    manifests.push(
      await holding(recipe.id, signal, () => install(recipe, cacheShelf, report, signal)),
    );
  }
  return manifests;
}

async function verifyModel(id: string, onProgress: OnTransfer, signal: AbortSignal) {
  const manifest = await installedManifest(id);
  if (!manifest) throw new Fault('no-model', `The model ${id} is not installed.`);
  return badFiles(manifest, cacheShelf, onProgress, signal);
}

/** A picked folder may hold anything, so this runs in the thread that cannot reach a model host. */
export function libraryApi(calls: Calls): LibraryApi {
  const cancellable = <T>(call: string, work: (signal: AbortSignal) => Promise<T>) =>
    attempt(() => calls.run(call, work), 'bad-model');
  return {
    stock: (budgetBytes) =>
      attempt(async () => {
        const { models, device } = await survey();
        const recommended = recommendedSet(models, device, budgetBytes);
        return { models, recommended, named: namedSet(models) };
      }),
    importModels: (call, files, onProgress) =>
      cancellable(call, (signal) => importModels(files, onProgress, signal)),
    exportModel: (call, id, folder, onProgress) =>
      cancellable(call, async (signal) =>
        exportModel(await openInstalled(id), folder, onProgress, signal),
      ),
    verifyModel: (call, id, onProgress) =>
      cancellable(call, (signal) => holding(id, signal, () => verifyModel(id, onProgress, signal))),
    removeModel: (id) => attempt(() => removeInstalled(id)),
    sweep: (wanted) => attempt(() => sweep(wanted)),
  };
}
