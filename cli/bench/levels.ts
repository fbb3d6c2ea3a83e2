/** The part of `loupe bench` that is the suite `levels`. */
import { access, constants, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import {
  comparedLevels,
  earlierLevels,
  merged,
  twinIn,
  type Earlier,
} from '../../bench/levels-earlier.ts';
import { climb, levelSuitesOf, type Climb, type Climber } from '../../bench/levels.ts';
import type { Progress } from '../../bench/scorecard.ts';
import { attempt, Fault } from '../../workers/contracts/failure.ts';
import type { RunOrder } from '../../workers/contracts/ladder.ts';
import { withProfile, type DrivenApp } from '../driver.ts';
import { EXIT } from '../exit.ts';
import { printLevelComparison, printLevels, sayFailure, sayLost, sayRun } from './levels-text.ts';
import { say } from '../progress.ts';
import type { BenchOptions } from '../commands/bench.ts';

/** Before the runs, so that a slip costs no time. */
async function checkReport(path: string): Promise<void> {
  const present = await stat(path).catch(() => null);
  const open = await attempt(() => access(present ? path : dirname(path), constants.W_OK));
  if (!open.ok || present?.isDirectory())
    throw new Fault('bad-input', `The report cannot be written to ${path}.`);
}

/** Checks the files that the options name, and gives the run to compare with. */
export async function prepare({ report, against }: BenchOptions, orders: RunOrder[]) {
  if (report !== undefined) await checkReport(report);
  if (against === undefined) return null;
  const earlier = await earlierLevels(against);
  if (orders.some((order) => twinIn(earlier.runs, order))) return earlier;
  throw new Fault(
    'bad-input',
    `${against} has none of these runs: way, set and seed must be the same.`,
  );
}

export function runLevels(
  orders: RunOrder[],
  climber: Omit<Climber, 'onRun'>,
  { verbose }: BenchOptions,
  progress: Progress,
): Promise<Climb> {
  progress.begin('levels', orders.length);
  return climb(orders, {
    ...climber,
    async onRun(order, run) {
      if (!verbose) return progress.step();
      sayRun(order, run);
      // Nothing may be worked out on the test set.
      if ('code' in run || run.check === 1 || run.set !== 'development') return;
      const trace = await attempt(() => climber.app.call('ladderTrace', run.id));
      sayFailure(run, trace.ok ? trace.value : []);
    },
  });
}

/** Prints the runs beside what else the scorecard holds, and then writes the report. */
export async function conclude(
  scorecard: { suites: object; against?: object },
  { runs, lost }: Climb,
  earlier: Earlier | null,
  { json, report, language = 'en' }: BenchOptions,
): Promise<number> {
  const suites = levelSuitesOf(runs);
  const against = earlier && comparedLevels(runs, earlier.runs);
  if (json) {
    const whole = {
      ...scorecard,
      suites: { ...scorecard.suites, ...suites },
      lost,
      ...(against && { against: { ...scorecard.against, ...against } }),
    };
    console.log(JSON.stringify(whole));
  } else {
    printLevels(suites);
    if (against) printLevelComparison(against);
  }
  sayLost(lost);
  if (report !== undefined && runs.length > 0) {
    const render = (app: DrivenApp) => app.call('ladderReport', runs, language);
    await writeFile(report, await withProfile(undefined, render));
    say(`The report is in ${report}.`);
  }
  return lost.length > 0 ? EXIT.failed : EXIT.done;
}

export async function merge(paths: string[], options: BenchOptions): Promise<number> {
  const parts = await Promise.all(paths.map(earlierLevels));
  const whole = merged(parts);
  const earlier = await prepare(options, whole.runs);
  return conclude(
    { ...parts[0]?.printed, suites: {}, against: undefined },
    whole,
    earlier,
    options,
  );
}
