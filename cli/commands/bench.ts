import { SingleBar } from 'cli-progress';
import { score, type Progress, type Scorecard } from '../../bench/scorecard.ts';
import type { Score } from '../../bench/statistics.ts';
import { itemsOf, OUTSIDE } from '../../bench/suites/suites.ts';
import { abortable } from '../../workers/contracts/abort.ts';
import { Fault } from '../../workers/contracts/failure.ts';
import { withApp } from '../driver.ts';
import { resolveEngine, type EngineOptions } from '../engine-options.ts';
import { EXIT } from '../exit.ts';
import { interruption } from '../interruption.ts';
import { printTable } from '../output.ts';
import { say } from '../progress.ts';

export interface BenchOptions extends EngineOptions {
  suite: string[];
  data?: string;
  limit?: number;
  seed: number;
  baselines: boolean;
  verbose?: boolean;
  json?: boolean;
}

function progressBar(isVerbose: boolean): Progress & { end(): void } {
  const format = '{name} {bar} {value}/{total}, {eta_formatted} left';
  const bar = new SingleBar({
    format,
    barsize: 24,
    noTTYOutput: true,
    notTTYSchedule: 30_000,
    etaBuffer: 50,
  });
  return {
    begin(name, steps) {
      bar.stop();
      if (isVerbose) say(name);
      else bar.start(steps, 0, { name });
    },
    step(result) {
      if (!isVerbose) return bar.increment();
      if (!result) return;
      const verdict = result.passed ? 'right' : result.declined ? 'declined' : 'wrong';
      say(
        `${verdict}  ${result.seconds.toFixed(1)} s  ${result.id}  ${result.replies.join('  →  ')}`,
      );
    },
    end: () => bar.stop(),
  };
}

const rowOf = (name: string, { score, interval: [low, high], right, wrong, declined }: Score) =>
  [name, `${score}%`, `${low} to ${high}`, right, wrong, declined].map(String);

function print({ suites, model, untuned, commit, seed, machine }: Scorecard): void {
  const rows = Object.entries(suites).flatMap(([name, suite]) => [
    [...rowOf(name, suite), `${suite.medianSeconds.toFixed(1)} s`],
    ...Object.entries(suite.parts).map(([part, it]) => rowOf(`· ${part}`, it)),
    ...Object.entries(suite.baselines).map(([way, it]) =>
      'notRun' in it ? [`vs. ${way}`, 'not run'] : rowOf(`vs. ${way}, ${it.weights}`, it),
    ),
  ]);
  printTable([['Suite', 'Score', '95% interval', 'Right', 'Wrong', 'Declined', 'Median'], ...rows]);
  console.log(
    `\n${model.name} (revision ${model.revision ?? 'unknown'}), ${model.adapter ?? 'untuned'}, ${model.engine} engine`,
  );
  console.log(
    `Commit ${commit ?? 'unknown'}, seed ${seed}, ${machine.gpu ?? `${machine.cores} cores of ${machine.processor}`}`,
  );
  for (const [decision, why] of Object.entries(untuned))
    console.log(`Runs untuned: ${decision} (${why})`);
  const reasons = Object.values(suites).flatMap(({ baselines }) =>
    Object.values(baselines).flatMap((it) => ('notRun' in it ? it.notRun : [])),
  );
  new Set(reasons).forEach(say);
}

export async function bench(options: BenchOptions): Promise<number> {
  const { data = process.env['LOUPE_DATA'], limit, seed, baselines } = options;
  const names = options.suite.length > 0 ? options.suite : Object.keys(OUTSIDE);
  const suites = new Map(
    await Promise.all(names.map(async (name) => [name, await itemsOf(name, data, limit)] as const)),
  );
  const engine = await resolveEngine(options);
  if (engine.lineup.guardian.engine === 'demo')
    throw new Fault('bad-input', 'The demo responder is no model, and is never measured.');
  const progress = progressBar(options.verbose ?? false);
  const stop = interruption();
  const scorecard = await withApp(
    engine,
    undefined,
    () => undefined,
    (app) => abortable(score(app, engine, { suites, seed, baselines }, progress), stop),
  ).finally(() => progress.end());
  if (options.json) console.log(JSON.stringify(scorecard));
  else print(scorecard);
  return EXIT.done;
}
