/** Installs Loupe as a stranger would, outside the checkout, and has each copy run a task. */
import { execFile } from 'node:child_process';
import { mkdir, stat, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { resolveEngine, type EngineOptions } from '../cli/engine-options.ts';
import { Fault } from '../workers/contracts/failure.ts';
import { megabytes } from '../workers/contracts/models.ts';
import { modelsOf, type Report } from '../workers/contracts/report.ts';
import { secondsOf } from './gauges.ts';
import { SALES } from './scenarios/ledger.ts';
import { inScratch } from './scratch.ts';

const TASK = 'What is the total revenue?';
const TOTAL = 1410;

/** `npm run` leaves its settings behind, and the checkout's tools on the PATH. */
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('npm_'))),
  PATH: process.env['PATH']
    ?.split(':')
    .filter((folder) => !folder.endsWith('node_modules/.bin'))
    .join(':'),
};

async function run(cwd: string, program: string, ...words: string[]): Promise<string> {
  const { stdout } = await promisify(execFile)(program, words, { cwd, env, maxBuffer: 1e8 });
  return stdout.trim();
}

/** Resolves with the path of the command. */
async function install(source: string, folder: string, isGlobal: boolean): Promise<string> {
  await mkdir(folder);
  const how = [...(isGlobal ? ['--global'] : []), '--prefix', folder, '--prefer-offline'];
  await run(folder, 'npm', 'install', ...how, '--no-audit', source);
  return join(folder, isGlobal ? 'bin' : 'node_modules/.bin', 'loupe');
}

/** Resolves with the name of the model that answered. */
async function answered(loupe: string, folder: string, options: string[]): Promise<string> {
  await writeFile(join(folder, 'sales.csv'), SALES['sales.csv']);
  const words = ['run', TASK, '--file', 'sales.csv', '--json', ...options];
  const { value, answer, events } = JSON.parse(await run(folder, loupe, ...words)) as Report;
  if (value !== TOTAL) throw new Fault('check-failed', `${loupe} answered: ${answer}`);
  const { name, engine } = modelsOf(events)[0] ?? {};
  return `${name} (${engine})`;
}

/** The git URL stands for the last commit. Not for Windows. */
export async function runInstalls(given: EngineOptions): Promise<void> {
  const { folder: models } = await resolveEngine(given);
  const options = [
    ...(['engine', 'model', 'url'] as const).flatMap((it) =>
      given[it] ? [`--${it}`, given[it]] : [],
    ),
    ...['--models', resolve(models.root)],
  ];
  await inScratch(async (scratch) => {
    const packed = await run('.', 'npm', 'pack', '--silent', '--pack-destination', scratch);
    const tarball = join(scratch, packed);
    console.log(`install: the tarball has ${megabytes((await stat(tarball)).size)}`);
    const sources = {
      tarball,
      git: `git+${pathToFileURL('.').href}#${await run('.', 'git', 'rev-parse', 'HEAD')}`,
    };
    for (const [name, source] of Object.entries(sources)) {
      for (const place of ['local', 'global']) {
        const folder = join(scratch, `${name}-${place}`);
        let loupe = '';
        const seconds = await secondsOf(
          async () => (loupe = await install(source, folder, place === 'global')),
        );
        const bytes = parseInt(await run(folder, 'du', '-sk')) * 1024;
        const model = await answered(loupe, folder, options);
        console.log(
          `install: ${name}, ${place}: ${megabytes(bytes)} in ${Math.round(seconds)} s; ${model} gave ${TOTAL}`,
        );
      }
    }
  });
}
