import { SingleBar } from 'cli-progress';
import { compared, earlierRun } from '../../bench/comparison.ts';
import { LEVELS_SUITE } from '../../bench/levels.ts';
import { score, type Progress } from '../../bench/scorecard.ts';
import { measureSpeed, SPEED_SUITE } from '../../bench/speed/speed.ts';
import { itemsOf, OUTSIDE } from '../../bench/suites/suites.ts';
import { abortable } from '../../workers/contracts/abort.ts';
import { Fault } from '../../workers/contracts/failure.ts';
import { withApp } from '../driver.ts';
import { resolveEngine, type EngineOptions } from '../engine-options.ts';
import { EXIT } from '../exit.ts';
import { interruption } from '../interruption.ts';
import { ORDERING, ordersFor, type LevelsOptions } from '../bench/levels-options.ts';
import { say } from '../progress.ts';
import { printCircumstances, printComparison, printScorecard } from '../bench/scorecard-text.ts';
import { printSpeed } from '../bench/speed-text.ts';
import { conclude, merge, prepare, runLevels } from '../bench/levels.ts';

export interface BenchOptions extends EngineOptions, LevelsOptions {
  suite: string[];
  data?: string;
  limit?: number;
  seed: number;
  baselines: boolean;
  against?: string;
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
      for (const fault of result.faults ?? []) say(`  ${fault}`);
    },
    end: () => bar.stop(),
  };
}

function checkSuites(options: BenchOptions): void {
  const { suite, merge: parts } = options;
  const ofLevels = [...ORDERING, 'report', 'language', 'merge'] as const;
  const stray = ofLevels.find((name) => options[name] !== undefined);
  if (stray && !suite.includes(LEVELS_SUITE))
    throw new Fault('bad-input', `--${stray} goes with --suite ${LEVELS_SUITE} only.`);
  if (
    options.against !== undefined &&
    suite.length > 0 &&
    suite.every((name) => name === SPEED_SUITE)
  )
    throw new Fault(
      'bad-input',
      `--against compares scores, and the suite ${SPEED_SUITE} has figures only.`,
    );
  if (parts && suite.some((name) => name !== LEVELS_SUITE))
    throw new Fault('bad-input', `--merge joins the suite ${LEVELS_SUITE}, and no other.`);
}

export async function bench(options: BenchOptions): Promise<number> {
  checkSuites(options);
  if (options.merge) return merge(options.merge, options);
  const { data = process.env['LOUPE_DATA'], limit, seed, baselines, against: path } = options;
  const all = options.suite.length > 0 ? options.suite : Object.keys(OUTSIDE);
  const names = all.filter((name) => name !== LEVELS_SUITE && name !== SPEED_SUITE);
  const suites = new Map(
    await Promise.all(names.map(async (name) => [name, await itemsOf(name, data, limit)] as const)),
  );
  const earlier = path === undefined || suites.size === 0 ? null : await earlierRun(path, suites);
  const orders = all.includes(LEVELS_SUITE) ? ordersFor(options) : null;
  const earlierLevels = orders && (await prepare(options, orders));
  const engine = await resolveEngine(options);
  if (engine.lineup.guardian.engine === 'demo')
    throw new Fault('bad-input', 'The demo responder is no model, and is never measured.');
  const progress = progressBar(options.verbose ?? false);
  const stop = interruption();
  const { scorecard, climb, speed } = await withApp(
    engine,
    undefined,
    () => undefined,
    async (app) => {
      // First, while the workspace and the memory are empty.
      const speed = all.includes(SPEED_SUITE)
        ? await abortable(measureSpeed(app, engine.lineup, seed, progress), stop)
        : null;
      const info = suites.size === 0 && !orders ? speed?.figures.info : undefined;
      const scored = await abortable(
        score(app, engine, { suites, seed, baselines, info }, progress),
        stop,
      );
      const climber = { app, engine, stop, revision: scored.model.revision };
      const climbed = orders && (await runLevels(orders, climber, options, progress));
      return { scorecard: scored, climb: climbed, speed };
    },
  ).finally(() => progress.end());
  const against = earlier && compared(scorecard, earlier);
  const whole = {
    ...scorecard,
    suites: { ...scorecard.suites, ...(speed && { [SPEED_SUITE]: speed }) },
    ...(against && { against }),
  };
  if (!options.json && speed) {
    printSpeed(speed);
    if (suites.size === 0) printCircumstances(scorecard);
    if (suites.size > 0 || climb) console.log();
  }
  if (!options.json && suites.size > 0) {
    printScorecard(scorecard);
    if (against) printComparison(against);
  }
  if (climb) return conclude(whole, climb, earlierLevels, options);
  if (options.json) console.log(JSON.stringify(whole));
  return EXIT.done;
}
