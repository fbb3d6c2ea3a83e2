/** From the material to the adapters that ship. docs/tuning.md describes each stage. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Argument, Command } from 'commander';
import { wholeNumber } from '../../cli/engine-options.ts';
import { runProgram } from '../../cli/program.ts';
import { say } from '../../cli/progress.ts';
import type { Fingerprints } from '../../workers/contracts/adapters.ts';
import { Fault } from '../../workers/contracts/failure.ts';
import { catalogueEntry } from '../../workers/inference/catalogue.ts';
import { exportAdapter, SHIPPED, shippedAdapters } from './adapter-file.ts';
import { fingerprints } from './fingerprints.ts';
import { generate, WIKI_LABELS } from './generate.ts';
import { writeHeldOut } from './held-out.ts';
import { TRANSLATIONS } from './public/german.ts';
import { squadTexts } from './public/squad.ts';
import { labelWikiTables } from './public/wiki-tables.ts';
import { wikiTexts } from './public/wiki-tasks.ts';

/** The ranks keep each adapter under 16 MB. */
const RANKS: Record<string, number> = { 'smollm2-360m': 12, 'smollm2-135m': 16 };
const FINGERPRINTS_FILE = 'fingerprints.json';
const FEWEST_SAMPLES = 200;

interface Options {
  out: string;
  seed: number;
  wiki?: string;
  squad?: string;
  data?: string;
  continue?: boolean;
}

async function python(script: string, ...given: string[]): Promise<void> {
  const program = process.env['LOUPE_PYTHON'] ?? 'python3';
  const child = spawn(program, [join('bench/tuning', script), ...given], { stdio: 'inherit' });
  const [status] = (await once(child, 'exit')) as [number];
  if (status !== 0) throw new Fault('check-failed', `${script} failed on ${given[0]}.`);
}

/** Labels and translates the public sets. Both are slow, so what `out` already holds is kept. */
async function preparePublic({ out, wiki, squad }: Options): Promise<void> {
  const labels = join(out, WIKI_LABELS);
  if (wiki && !existsSync(labels)) {
    const report = (done: number, all: number) => done % 200 || say(`Table ${done} of ${all}`);
    await writeFile(labels, JSON.stringify(await labelWikiTables(wiki, report)));
  }
  const texts = new Set([
    ...(wiki ? await wikiTexts(wiki, labels) : []),
    ...(squad ? await squadTexts(squad) : []),
  ]);
  if (texts.size === 0 || existsSync(join(out, TRANSLATIONS))) return;
  const english = join(out, 'english.json');
  await writeFile(english, JSON.stringify([...texts]));
  await python('translate.py', english, join(out, TRANSLATIONS));
}

async function data(options: Options): Promise<void> {
  await preparePublic(options);
  if (!options.data) say('No --data: nothing is checked for overlap with the outside test data.');
  const tally = await generate({ ...options, split: 'training', share: 1 });
  console.log(tally, await generate({ ...options, split: 'validation', share: 0.6 }));
  const prints = await fingerprints();
  const scarce = Object.keys(prints).filter(
    (name) => (tally.decisions[name] ?? 0) < FEWEST_SAMPLES,
  );
  if (scarce.length > 0)
    throw new Fault('check-failed', `Too few samples of: ${scarce.join(', ')}.`);
  await writeFile(join(options.out, FINGERPRINTS_FILE), JSON.stringify(prints));
}

async function train({ out, seed, continue: goesOn }: Options): Promise<void> {
  for (const [model, rank] of Object.entries(RANKS)) {
    const repository = catalogueEntry(model)?.repository ?? '';
    const shipped = (await shippedAdapters()).find((adapter) => adapter.model === model);
    const start = goesOn && shipped ? [`--start=${join(SHIPPED, shipped.file)}`] : [];
    const settings = [`--rank=${rank}`, `--seed=${seed}`, ...start];
    await python('train.py', repository, out, join(out, model), ...settings);
  }
}

/** With the fingerprints of the data's time, which may be older than today's. */
async function ship({ out }: Options): Promise<void> {
  const prints = JSON.parse(await readFile(join(out, FINGERPRINTS_FILE), 'utf8')) as Fingerprints;
  await mkdir(SHIPPED, { recursive: true });
  for (const model of Object.keys(RANKS).filter((id) => existsSync(join(out, id)))) {
    const { file, bytes } = await exportAdapter(join(out, model), model, prints);
    for (const old of await shippedAdapters())
      if (old.model === model) await rm(join(SHIPPED, old.file));
    await writeFile(join(SHIPPED, file), bytes);
    console.log(join(SHIPPED, file));
  }
}

const STAGES: Record<string, (options: Options) => Promise<void>> = {
  data,
  suites: async ({ out, seed }) => console.log(await writeHeldOut(out, seed)),
  train,
  export: ship,
};

await runProgram(
  new Command('tune')
    .addArgument(
      new Argument('[stage...]', 'default: all, in this order').choices(Object.keys(STAGES)),
    )
    .option('--out <dir>', 'where the data and the checkpoints go', 'tuning')
    .option('--seed <n>', 'settles the data and the training', wholeNumber(0, 2 ** 31 - 1), 1)
    .option('--wiki <dir>', 'a copy of WikiTableQuestions, of which the training split is used')
    .option('--squad <file>', "articles of SQuAD's training split, as its JSON")
    .option('--data <dir>', 'the outside test data, to keep out', process.env['LOUPE_DATA'])
    .option('--continue', 'train on from the shipped adapters, and not from nothing')
    .exitOverride()
    .action(async (stages: string[], options: Options) => {
      await mkdir(options.out, { recursive: true });
      for (const name of stages.length > 0 ? stages : Object.keys(STAGES))
        await STAGES[name]?.(options);
    }),
);
