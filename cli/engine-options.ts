import { open, stat } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { InvalidArgumentError, Option, type Command } from 'commander';
import type { EngineName, Role } from '../workers/contracts/completion.ts';
import { Fault } from '../workers/contracts/failure.ts';
import { loopbackUrl } from '../workers/contracts/loopback.ts';
import { GGUF_FILE, MANIFEST_FORMAT } from '../workers/contracts/models.ts';
import { lineupOf, type EngineChoice, type Lineup } from '../workers/contracts/pool.ts';
import { CATALOGUE, catalogueEntry, DEFAULT_GUARDIAN } from '../workers/inference/catalogue.ts';
import { ModelsFolder } from './models-folder.ts';
import type { ServedModel } from './server.ts';

/** llama.cpp's own default. */
const DEFAULT_RUNTIME = 'http://127.0.0.1:8080/v1';

export interface EngineOptions {
  engine?: EngineName;
  model?: string;
  planner?: string;
  url?: string;
  untuned?: boolean;
  models?: string;
}

export interface ResolvedEngine {
  lineup: Lineup;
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
    .option('--planner <id|file>', 'the same, for free text and for steps that the guardian fails')
    .option('--url <url>', `the local engine's base URL (default: ${DEFAULT_RUNTIME})`)
    .option('--untuned', "leave Loupe's adapter out");
}

async function ggufFile(role: Role, path: string, size: number): Promise<ServedModel> {
  const file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(4), 0, 4, 0).finally(() => file.close());
  if (buffer.toString() !== 'GGUF') throw new Fault('bad-model', `${path} is not a GGUF file.`);
  return {
    pathOf: () => path,
    manifest: {
      format: MANIFEST_FORMAT,
      id: `${role}-from-file`,
      name: basename(path),
      layout: 'gguf',
      revision: 'file',
      // It is loaded in place and never installed, so no hash is asked for.
      files: [{ name: GGUF_FILE, size, sha256: '' }],
    },
  };
}

async function pulledModel(wanted: string | undefined, folder: ModelsFolder): Promise<string> {
  const pulled = (await folder.wholeModels()).map((manifest) => manifest.id);
  const fallback =
    CATALOGUE.find(({ id, role }) => role && pulled.includes(id))?.id ?? DEFAULT_GUARDIAN;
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
export async function resolveEngine(options: EngineOptions): Promise<ResolvedEngine> {
  const { model, planner, url } = options;
  const folder = new ModelsFolder(options.models);
  const served: ServedModel[] = [];
  const engine = options.engine ?? (url === undefined ? 'auto' : 'local');
  if (url !== undefined && engine !== 'local') {
    throw new Fault('bad-input', '--url goes with --engine local only.');
  }
  if (planner !== undefined && engine === 'demo') {
    throw new Fault('bad-input', 'The demo responder takes no --planner.');
  }

  async function choiceFor(role: Role, wanted: string | undefined): Promise<EngineChoice> {
    if (engine === 'demo') return { engine };
    if (engine === 'local') {
      return { engine, url: loopbackUrl(url ?? DEFAULT_RUNTIME), model: wanted ?? '' };
    }
    const found = wanted === undefined ? null : await stat(wanted).catch(() => null);
    if (!wanted || !found?.isFile()) return { engine, model: await pulledModel(wanted, folder) };
    const file = await ggufFile(role, resolve(wanted), found.size);
    served.push(file);
    return { engine, model: file.manifest.id };
  }

  const lineup = lineupOf(await choiceFor('guardian', model), {
    planner: planner === undefined ? null : await choiceFor('planner', planner),
    ...(options.untuned && { untuned: true }),
  });
  return { lineup, folder, served };
}
