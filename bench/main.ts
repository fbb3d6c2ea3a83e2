/** The measurements in docs/measurements.md, taken through the built app in a browser. */
import { Argument, Command } from 'commander';
import { withNewApp, type DrivenApp } from '../cli/driver.ts';
import {
  addEngineOptions,
  modelsOption,
  resolveEngine,
  wholeNumber,
  type EngineOptions,
} from '../cli/engine-options.ts';
import { runProgram } from '../cli/program.ts';
import { Fault } from '../workers/contracts/failure.ts';
import type { Lineup } from '../workers/contracts/pool.ts';
import { runBackup } from './backup.ts';
import { BRIDGE_SUITES } from './bridge.ts';
import { runDownloads } from './download.ts';
import { runContract, runSpeed } from './engine.ts';
import { runFirefox } from './firefox.ts';
import { runInstalls } from './install.ts';
import { runLargeFiles } from './large-files.ts';
import { runOnnx } from './onnx/onnx.ts';
import { runCycles, runDeviceLoss } from './pool.ts';
import { Runner } from './runner.ts';
import { runShell, runShellWithModel } from './shell.ts';
import { LEAST_SOAK_TASKS, runSoak, SOAK_TASKS } from './soak/soak.ts';
import { median, scoreOf } from './statistics.ts';
import { itemsOf, OWN } from './suites/suites.ts';

interface Options extends EngineOptions {
  data?: string;
  pictures?: string;
  tasks: number;
}

type Measure = (app: DrivenApp, options: Options, lineup: Lineup) => Promise<string>;

/** `loupe bench` tells more of these. */
const scoring =
  (name: string): Measure =>
  async (app, { data }) => {
    const runner = new Runner(app, 1);
    const results = [];
    for (const item of await itemsOf(name, data)) results.push(await runner.run(item));
    const seconds = median(results.map((result) => result.seconds)).toFixed(1);
    return `${scoreOf(results).right} of ${results.length} passed; median ${seconds} s a task`;
  };

const SUITES: Record<string, Measure> = {
  ...Object.fromEntries([...Object.keys(OWN), 'tables'].map((name) => [name, scoring(name)])),
  ...BRIDGE_SUITES,
  speed: runSpeed,
  'shell-model': (app, _, lineup) => runShellWithModel(app, lineup),
  cycles: (app, _, lineup) => runCycles(app, lineup),
  'device-loss': (app, _, lineup) => runDeviceLoss(app, lineup),
};

/** These start what they need themselves. */
const APART: Record<string, (options: Options) => Promise<void>> = {
  backup: runBackup,
  download: runDownloads,
  firefox: runFirefox,
  install: runInstalls,
  onnx: runOnnx,
  soak: runSoak,
  'large-files': runLargeFiles,
  shell: runShell,
};

async function measure(names: string[], options: Options): Promise<void> {
  for (const name of names) await APART[name]?.(options);
  if (names.every((name) => name in APART)) return;
  const engine = await resolveEngine(options);
  const { guardian } = engine.lineup;
  if (guardian.engine === 'demo')
    throw new Fault('bad-input', 'The demo responder is no model, and is never measured.');
  await withNewApp(engine, async (app) => {
    if (names.includes('contract')) console.log(`contract: ${await runContract(app, guardian)}`);
    const info = await app.call('seat', { ...engine.lineup, stepsDown: false });
    console.log(
      `${info.name}, ${info.engine} engine (${info.library}), ${JSON.stringify(await app.call('capabilities'))}`,
    );
    for (const name of names) {
      const suite = SUITES[name];
      if (suite) console.log(`${name}: ${await suite(app, options, engine.lineup)}`);
    }
  });
}

await runProgram(
  addEngineOptions(new Command('bench'))
    .addArgument(
      new Argument('<suite...>').choices(['contract', ...Object.keys({ ...APART, ...SUITES })]),
    )
    .addOption(modelsOption())
    .option('--data <dir>', 'the folder that holds tables/', process.env['LOUPE_DATA'])
    .option(
      '--tasks <n>',
      'how many the soak runs',
      wholeNumber(LEAST_SOAK_TASKS, 100_000),
      SOAK_TASKS,
    )
    .option('--pictures <dir>', 'where the firefox suite puts a screenshot of each view')
    .exitOverride()
    .action(measure),
);
