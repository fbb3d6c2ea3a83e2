import { Fault } from '../../workers/contracts/failure.ts';
import { GGUF_FILE, PUBLIC_HUB, type DownloadProgress } from '../../workers/contracts/models.ts';
import { CATALOGUE, catalogueEntry, DEFAULT_GUARDIAN } from '../../workers/inference/catalogue.ts';
import { install } from '../../workers/inference/downloads/install.ts';
import { recipeFromHub } from '../../workers/inference/downloads/recipes.ts';
import { EXIT } from '../exit.ts';
import { interruption } from '../interruption.ts';
import { ModelsFolder } from '../models-folder.ts';
import { megabytes, say } from '../progress.ts';

export async function listModels(options: { models?: string }): Promise<number> {
  const pulled = (await new ModelsFolder(options.models).manifests()).map(({ id }) => id);
  const rows = [
    ['ID', 'NAME', 'ENGINES', 'DOWNLOAD', 'LICENCE', 'STATE'],
    ...CATALOGUE.map(({ id, name, source, downloadBytes, licence, measured }) => [
      id,
      name,
      source.kind === 'mlc' ? 'gpu' : 'gpu, cpu',
      megabytes(downloadBytes),
      licence,
      [
        pulled.includes(id) ? 'pulled' : 'not pulled',
        ...(id === DEFAULT_GUARDIAN ? ['default guardian'] : []),
        ...(measured ? [] : ['not measured']),
      ].join(', '),
    ]),
  ];
  const width = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  for (const row of rows) {
    console.log(
      row
        .map((cell, column) => cell.padEnd(width(column)))
        .join('  ')
        .trimEnd(),
    );
  }
  return EXIT.done;
}

function everyTenth(name: string): (progress: DownloadProgress) => void {
  let said = -1;
  return ({ received, total }) => {
    const tenth = Math.floor((received / total) * 10);
    if (tenth > said) say(`${name}: ${megabytes(received)} of ${megabytes(total)}`);
    said = tenth;
  };
}

export async function pullModel(
  wanted: string | undefined,
  options: { models?: string },
): Promise<number> {
  const entry = catalogueEntry(wanted ?? DEFAULT_GUARDIAN);
  if (!entry) {
    const ids = CATALOGUE.map(({ id }) => id).join(', ');
    throw new Fault('no-model', `The catalogue has no model ${wanted}. It has: ${ids}.`);
  }
  const hub = (process.env['HF_ENDPOINT'] || PUBLIC_HUB).replace(/\/+$/, '');
  if (!URL.canParse(hub)) throw new Fault('bad-input', `HF_ENDPOINT is no URL: ${hub}`);
  const folder = new ModelsFolder(options.models);
  const recipe = await recipeFromHub(entry, hub, interruption());
  const manifest = await install(recipe, folder, everyTenth(entry.name));
  say(`${entry.name} is ready, at revision ${manifest.revision.slice(0, 7)}.`);
  console.log(folder.pathOf(manifest, manifest.layout === 'gguf' ? GGUF_FILE : ''));
  return EXIT.done;
}
