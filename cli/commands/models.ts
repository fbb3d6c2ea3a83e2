import { ADAPTERS } from '#tuning';
import { attempt, Fault } from '../../workers/contracts/failure.ts';
import type { OnTransfer } from '../../workers/contracts/library.ts';
import {
  GGUF_FILE,
  megabytes,
  PUBLIC_HUB,
  type ModelManifest,
} from '../../workers/contracts/models.ts';
import {
  CATALOGUE,
  catalogueEntry,
  DEFAULT_GUARDIAN,
  type CatalogueEntry,
} from '../../workers/inference/catalogue.ts';
import { recipeFromHub } from '../../workers/inference/downloads/recipes.ts';
import { install } from '../../workers/inference/install/install.ts';
import { changedFiles } from '../../workers/inference/install/recipe.ts';
import { manifestOn } from '../../workers/inference/install/shelf.ts';
import { badFiles } from '../../workers/inference/install/verify.ts';
import { EXIT } from '../exit.ts';
import { interruption } from '../interruption.ts';
import { ModelsFolder } from '../models-folder.ts';
import { printTable } from '../output.ts';
import { say } from '../progress.ts';

/** Only a hint hangs on it, so a hub that is out of reach must not hold up a sound model. */
const UPDATE_CHECK_MS = 5000;

export interface PullOptions {
  models?: string;
  update?: boolean;
}

export async function listModels(options: { models?: string }): Promise<number> {
  const folder = new ModelsFolder(options.models);
  const [known, whole] = await Promise.all([folder.manifests(), folder.wholeModels()]);
  const stateOf = (id: string) => {
    if (whole.some((model) => model.id === id)) return 'pulled';
    return known.some((model) => model.id === id) ? 'damaged' : 'not pulled';
  };
  const others = known.filter(({ id }) => !catalogueEntry(id));
  printTable([
    ['ID', 'NAME', 'ENGINES', 'DOWNLOAD', 'LICENCE', 'STATE'],
    ...CATALOGUE.map(({ id, name, role, source, downloadBytes, licence, measured }) => [
      id,
      name,
      source.kind === 'mlc' ? 'gpu' : role ? 'gpu, cpu' : 'cpu',
      `≈ ${megabytes(downloadBytes)}`,
      licence.name,
      [
        stateOf(id),
        ...(id === DEFAULT_GUARDIAN ? ['default guardian'] : []),
        ...(ADAPTERS.some(({ model }) => model === id) ? ['tuned'] : []),
        ...(measured ? [] : ['not measured']),
      ].join(', '),
    ]),
    ...others.map(({ id, name }) => [id, name, '', '', '', stateOf(id)]),
  ]);
  return EXIT.done;
}

function everyTenth(name: string): OnTransfer {
  let said = -1;
  return ({ done, total }) => {
    const tenth = Math.floor((done / total) * 10);
    if (tenth !== said) say(`${name}: ${megabytes(done)} of ${megabytes(total)}`);
    said = tenth;
  };
}

function hubAddress(): string {
  const hub = (process.env['HF_ENDPOINT'] || PUBLIC_HUB).replace(/\/+$/, '');
  if (!URL.canParse(hub)) throw new Fault('bad-input', `HF_ENDPOINT is no URL: ${hub}`);
  return hub;
}

async function offerUpdate(entry: CatalogueEntry, installed: ModelManifest): Promise<void> {
  const signal = AbortSignal.timeout(UPDATE_CHECK_MS);
  const newest = await attempt(() => recipeFromHub(entry, hubAddress(), undefined, signal));
  if (!newest.ok) return say('The hub could not be asked for updates.');
  if (changedFiles(installed, newest.value).length === 0) return;
  say(`There is a newer revision. \`loupe models pull ${entry.id} --update\` gets it.`);
}

/** A model that is there stays at its revision, and has its bad files replaced. */
async function pull(entry: CatalogueEntry, folder: ModelsFolder, update: boolean) {
  const signal = interruption();
  const hub = hubAddress();
  const pinned = update ? undefined : await manifestOn(folder, entry.id);
  if (pinned) {
    const bad = await badFiles(pinned, folder, () => undefined, signal);
    if (bad.length === 0) return offerUpdate(entry, pinned).then(() => pinned);
    say(`Missing or damaged, and fetched again: ${bad.join(', ')}.`);
  }
  try {
    const recipe = await recipeFromHub(entry, hub, pinned?.revision, signal);
    return await install(recipe, folder, everyTenth(entry.name), signal);
  } catch (thrown) {
    if (!signal.aborted) throw thrown;
    throw new Fault('stopped', 'Stopped. The same command goes on from here.');
  }
}

export async function pullModel(wanted: string | undefined, options: PullOptions): Promise<number> {
  const entry = catalogueEntry(wanted ?? DEFAULT_GUARDIAN);
  if (!entry) {
    const ids = CATALOGUE.map(({ id }) => id).join(', ');
    throw new Fault('no-model', `The catalogue has no model ${wanted}. It has: ${ids}.`);
  }
  const folder = new ModelsFolder(options.models);
  const manifest = await folder.holding(entry.id, () => pull(entry, folder, !!options.update));
  say(`${entry.name} is ready, at revision ${manifest.revision.slice(0, 7)}.`);
  if (entry.licence.credit) say(`${entry.licence.credit}. Its licence: ${entry.licence.url}`);
  console.log(folder.pathOf(manifest, manifest.layout === 'gguf' ? GGUF_FILE : ''));
  return EXIT.done;
}
