import { Command, Option } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { DEFAULT_BRIDGE_PORT } from '../workers/contracts/bridge.ts';
import { DEFAULT_PORT } from '../workers/contracts/loopback.ts';
import { MOST_SEED } from '../workers/contracts/series.ts';
import type { BenchOptions } from './commands/bench.ts';
import type { RunOptions } from './commands/run.ts';
import { addEngineOptions, modelsOption, wholeNumber } from './engine-options.ts';
import { addLevelsOptions } from './bench/levels-options.ts';
import { exitWith, runProgram } from './program.ts';

// Commands load on demand: not all need Playwright, which is slow to import.
const commands = {
  serve: () => import('./commands/serve.ts'),
  run: () => import('./commands/run.ts'),
  inspect: () => import('./commands/inspect.ts'),
  bench: () => import('./commands/bench.ts'),
  capture: () => import('./commands/capture.ts'),
  backup: () => import('./commands/backup.ts'),
  restore: () => import('./commands/restore.ts'),
  models: () => import('./commands/models.ts'),
  bridge: () => import('./commands/bridge.ts'),
};

const gather = (value: string, all: string[]) => [...all, value];

const seedOption = () =>
  new Option('--seed <n>', 'the seed for sampling').argParser(wholeNumber(0, MOST_SEED)).default(1);

const passphraseOption = (purpose: string) =>
  new Option('--passphrase-file <path>', `${purpose} (default: LOUPE_PASSPHRASE, if it is set)`);

const program = new Command('loupe')
  .description(manifest.description)
  .version(manifest.version)
  .addOption(modelsOption())
  .option('--profile <dir>', 'keep the browser profile, and so memory and files, between calls')
  .configureHelp({ showGlobalOptions: true })
  .exitOverride();

program
  .command('serve')
  .description('serve the app on loopback, and the pulled models beside it')
  .option(
    '--port <n>',
    `the browser keeps its data by port (default: ${DEFAULT_PORT}, or the profile's)`,
    wholeNumber(0, 65535),
  )
  .action(async (_options, command: Command) => {
    await exitWith((await commands.serve()).serve(command.optsWithGlobals()));
  });

addEngineOptions(program.command('run'))
  .description('run one task')
  .argument('[task]', 'what to do, in German or English')
  .option('--file <path>', 'add a file; repeat for more', gather, [])
  .option('--out <dir>', 'where artifacts go (default without --profile: the current folder)')
  .addOption(seedOption())
  .option('--bridge <file>', 'start a bridge with this configuration, and pair it for this run')
  .option('--yes', 'allow without asking: overwriting, deleting, forgetting, calls to the bridge')
  .option('--resume', "go on with the profile's last task, if it was cut off or stopped")
  .option('--save-skill <name>', 'keep the plan as a skill, if it passes')
  .option('--json', 'print one object with the answer, the usage and the log')
  .action(async (task: string | undefined, _options, command: Command) => {
    await exitWith((await commands.run()).run(task, command.optsWithGlobals<RunOptions>()));
  });

program
  .command('inspect')
  .description('show how a file is read')
  .argument('<file>')
  .option('--json', 'print one object with the typed rows, or the text')
  .action(async (path: string, options: { json?: boolean }) => {
    await exitWith((await commands.inspect()).inspect(path, options));
  });

const bench = addEngineOptions(program.command('bench'))
  .description('score a model on suites of tasks')
  .option(
    '--suite <name>',
    'such as levels or speed; repeat for more (default: tables, tables-hard, documents, bfcl)',
    gather,
    [],
  )
  .option('--data <dir>', 'holds a folder for each suite (default: LOUPE_DATA)')
  .option('--limit <n>', 'the most items of each suite', wholeNumber(1, 1e6))
  .addOption(seedOption())
  .option('--no-baselines', 'leave out the other ways to answer table questions')
  .option('--against <file>', 'compare with an earlier run, as --json printed it')
  .option('--verbose', "show each item's replies in place of the progress bar")
  .option('--json', 'print one object with the scores and every item');

addLevelsOptions(bench).action(async (_options, command: Command) => {
  await exitWith((await commands.bench()).bench(command.optsWithGlobals<BenchOptions>()));
});

program
  .command('capture')
  .description("print the checked decisions of the profile's session, as JSON Lines")
  .action(async (_options, command: Command) => {
    await exitWith((await commands.capture()).capture(command.optsWithGlobals()));
  });

program
  .command('backup')
  .description("save the profile's memory")
  .argument('<file>', 'a .json file holds the memory, a .zip also the files and the AAMS folder')
  .addOption(passphraseOption('encrypt with the first line of this file'))
  .option('--force', 'overwrite a file that is no backup, or a backup with an empty one')
  .option('--json', 'print one object with what the backup holds')
  .action(async (path: string, _options, command: Command) => {
    await exitWith((await commands.backup()).backup(path, command.optsWithGlobals()));
  });

program
  .command('restore')
  .description("replace the profile's memory with a backup, all or nothing")
  .argument('[file]', 'a backup, or an export of webgpu-agent, which is always merged')
  .option('--merge', 'keep what the profile holds, and add the backup to it')
  .addOption(passphraseOption('decrypt with the first line of this file'))
  .addOption(
    new Option('--rollback', 'in place of a file: go back to before the last restore').conflicts(
      'merge',
    ),
  )
  .option('--dry-run', 'check the backup and show what would change')
  .option('--json', 'print one object with the changes')
  .action(async (path: string | undefined, _options, command: Command) => {
    await exitWith((await commands.restore()).restore(path, command.optsWithGlobals()));
  });

const models = program.command('models').description('list and download models');

models
  .command('list')
  .description('show the catalogue')
  .action(async (_options, command: Command) => {
    await exitWith((await commands.models()).listModels(command.optsWithGlobals()));
  });

models
  .command('pull')
  .description('download, resume or repair a model, and print where it is')
  .argument('[id]', 'default: the guardian')
  .option('--update', "move a model that is already there to the hub's newest revision")
  .action(async (id: string | undefined, _options, command: Command) => {
    await exitWith((await commands.models()).pullModel(id, command.optsWithGlobals()));
  });

const bridge = program
  .command('bridge')
  .description('let the agent use what a config file allows on this computer')
  .option('--config <file>', 'what the bridge allows; also names the bridge for its subcommands')
  .option('--port <n>', `on 127.0.0.1 (default: ${DEFAULT_BRIDGE_PORT})`, wholeNumber(0, 65535))
  .action(async (_options, command: Command) => {
    await exitWith((await commands.bridge()).serve(command.optsWithGlobals()));
  });

bridge
  .command('init')
  .description('write a config file to start from')
  .argument('<file>')
  .action(async (path: string) => {
    await exitWith((await commands.bridge()).init(path));
  });

bridge
  .command('code')
  .description('print a new pairing code for the running bridge')
  .action(async (_options, command: Command) => {
    await exitWith((await commands.bridge()).newCode(command.optsWithGlobals()));
  });

bridge
  .command('pairings')
  .description('list what is paired')
  .option('--json', 'print one object with the pairings')
  .action(async (_options, command: Command) => {
    await exitWith((await commands.bridge()).listPairings(command.optsWithGlobals()));
  });

bridge
  .command('revoke')
  .description('end a pairing at once')
  .argument('<id>')
  .action(async (id: string, _options, command: Command) => {
    await exitWith((await commands.bridge()).revoke(id, command.optsWithGlobals()));
  });

await runProgram(program);
