import { SingleBar } from 'cli-progress';
import { compared, earlierRun } from '../../bench/comparison.ts';
import { score, type Progress } from '../../bench/scorecard.ts';
import { itemsOf, OUTSIDE } from '../../bench/suites/suites.ts';
import { abortable } from '../../workers/contracts/abort.ts';
import { Fault } from '../../workers/contracts/failure.ts';
import { withApp } from '../driver.ts';
import { resolveEngine, type EngineOptions } from '../engine-options.ts';
import { EXIT } from '../exit.ts';
import { interruption } from '../interruption.ts';
import { say } from '../progress.ts';
import { printComparison, printScorecard } from '../scorecard-text.ts';

export interface BenchOptions extends EngineOptions {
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

export async function bench(options: BenchOptions): Promise<number> {
  const { data = process.env['LOUPE_DATA'], limit, seed, baselines } = options;
  const names = options.suite.length > 0 ? options.suite : Object.keys(OUTSIDE);
  const suites = new Map(
    await Promise.all(names.map(async (name) => [name, await itemsOf(name, data, limit)] as const)),
  );
  const earlier = options.against === undefined ? null : await earlierRun(options.against, suites);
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
  const against = earlier && compared(scorecard, earlier);
  if (options.json) {
    console.log(JSON.stringify({ ...scorecard, ...(against && { against }) }));
  } else {
    printScorecard(scorecard);
    if (against) printComparison(against);
  }
  return EXIT.done;
}
