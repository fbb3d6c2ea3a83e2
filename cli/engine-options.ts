import { open, stat } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { InvalidArgumentError, Option, type Command } from 'commander';
import type { EngineName } from '../workers/contracts/completion.ts';
import { Fault } from '../workers/contracts/failure.ts';
import type { EngineChoice } from '../workers/contracts/inference-api.ts';
import { loopbackUrl } from '../workers/contracts/loopback.ts';
import { GGUF_FILE, MANIFEST_FORMAT } from '../workers/contracts/models.ts';
import { CATALOGUE, catalogueEntry, DEFAULT_GUARDIAN } from '../workers/inference/catalogue.ts';
import { ModelsFolder } from './models-folder.ts';
import type { ServedModel } from './server.ts';

/** llama.cpp's own default. */
const DEFAULT_RUNTIME = 'http://127.0.0.1:8080/v1';

export interface EngineOptions {
  engine?: EngineName;
  model?: string;
  url?: string;
  models?: string;
}

export interface ResolvedEngine {
  choice: EngineChoice;
  folder: ModelsFolder;
  served: ServedModel[];
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

export const modelsOption = () =>
  new Option(
    '--models <dir>',
    'where models are kept (default: LOUPE_MODELS, or your cache folder)',
  );

export function addEngineOptions(command: Command): Command {
  const engines: EngineName[] = ['gpu', 'cpu', 'local', 'demo'];
  return command
    .addOption(new Option('--engine <engine>', 'default: the best at hand').choices(engines))
    .option('--model <id|file>', 'a pulled model, a GGUF file, or a model of the local runtime')
    .option('--url <url>', `the local engine's base URL (default: ${DEFAULT_RUNTIME})`);
}

async function ggufFile(path: string, size: number): Promise<ServedModel> {
  const file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(4), 0, 4, 0).finally(() => file.close());
  if (buffer.toString() !== 'GGUF') throw new Fault('bad-model', `${path} is not a GGUF file.`);
  return {
    pathOf: () => path,
    manifest: {
      format: MANIFEST_FORMAT,
      id: 'from-file',
      name: basename(path),
      layout: 'gguf',
      revision: 'file',
      // It is loaded in place and never installed, so no hash is asked for.
      files: [{ name: GGUF_FILE, size, sha256: '' }],
    },
  };
}

async function pulledModel(wanted: string | undefined, folder: ModelsFolder): Promise<string> {
  const pulled = (await folder.manifests()).map((manifest) => manifest.id);
  const fallback = CATALOGUE.find(({ id }) => pulled.includes(id))?.id ?? DEFAULT_GUARDIAN;
  const id = wanted === undefined ? fallback : (catalogueEntry(wanted)?.id ?? wanted);
  if (pulled.includes(id)) return id;
  throw new Fault(
    'no-model',
    catalogueEntry(id)
      ? `${id} is not in ${folder.root}. Get it with \`loupe models pull ${id}\`, or try \`--engine demo\`.`
      : `${id} is neither a file nor a model. \`loupe models list\` names the models.`,
  );
}

/** Checks the options before any browser starts, so that a slip costs no time. */
export async function resolveEngine({
  engine,
  model,
  url,
  models,
}: EngineOptions): Promise<ResolvedEngine> {
  const folder = new ModelsFolder(models);
  const name = engine ?? (url === undefined ? 'auto' : 'local');
  if (name === 'local') {
    const choice = { engine: name, url: loopbackUrl(url ?? DEFAULT_RUNTIME), model: model ?? '' };
    return { choice, folder, served: [] };
  }
  if (url !== undefined) throw new Fault('bad-input', '--url goes with --engine local only.');
  if (name === 'demo') return { choice: { engine: name }, folder, served: [] };

  const file = model === undefined ? null : await stat(model).catch(() => null);
  if (model !== undefined && file?.isFile()) {
    const served = await ggufFile(resolve(model), file.size);
    return { choice: { engine: name, model: served.manifest.id }, folder, served: [served] };
  }
  return { choice: { engine: name, model: await pulledModel(model, folder) }, folder, served: [] };
}
