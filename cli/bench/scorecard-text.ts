/** What `loupe bench` prints for a reader. */
import type { Comparison } from '../../bench/comparison.ts';
import type { Scorecard } from '../../bench/scorecard.ts';
import type { Score } from '../../bench/statistics.ts';
import { printTable } from '../output.ts';
import { say } from '../progress.ts';

const rowOf = (name: string, { score, interval: [low, high], right, wrong, declined }: Score) =>
  [name, `${score}%`, `${low} to ${high}`, right, wrong, declined].map(String);

export function printCircumstances({ model, planner, untuned, commit, seed, machine }: Scorecard) {
  console.log(
    `\n${model.name} (revision ${model.revision ?? 'unknown'}), ${model.adapter ?? 'untuned'}, ${model.engine} engine`,
  );
  if (planner !== null) console.log(`Planner: ${planner}`);
  console.log(
    `Commit ${commit ?? 'unknown'}, seed ${seed}, ${machine.gpu ?? `${machine.cores} cores of ${machine.processor}`}`,
  );
  for (const [decision, why] of Object.entries(untuned))
    console.log(`Runs untuned: ${decision} (${why})`);
}

export function printScorecard(scorecard: Scorecard): void {
  const { suites } = scorecard;
  const rows = Object.entries(suites).flatMap(([name, suite]) => [
    [...rowOf(name, suite), `${suite.medianSeconds.toFixed(1)} s`],
    ...Object.entries(suite.parts).map(([part, it]) => rowOf(`· ${part}`, it)),
    ...Object.entries(suite.baselines).map(([way, it]) =>
      'notRun' in it ? [`vs. ${way}`, 'not run'] : rowOf(`vs. ${way}, ${it.weights}`, it),
    ),
  ]);
  printTable([['Suite', 'Score', '95% interval', 'Right', 'Wrong', 'Declined', 'Median'], ...rows]);
  printCircumstances(scorecard);
  const reasons = Object.values(suites).flatMap(({ baselines }) =>
    Object.values(baselines).flatMap((it) => ('notRun' in it ? it.notRun : [])),
  );
  new Set(reasons).forEach(say);
}

type Figures = Comparison[string]['now'];

const percent = (share: number | null) => (share === null ? '' : `${share}%`);

const FIGURES: Record<string, (figures: Figures) => string | number> = {
  'Task success': ({ score, interval: [low, high] }) => `${score}% (${low} to ${high})`,
  'Valid without retry': (it) => percent(it.validWithoutRetry),
  'Right tool': (it) => percent(it.rightTool),
  'Right input': (it) => percent(it.rightInput),
  Retries: (it) => it.retries,
  'New prompt tokens, mean': (it) => it.meanNewPromptTokens,
  'Output tokens, mean': (it) => it.meanCompletionTokens,
  'Time, median': (it) => `${it.medianSeconds.toFixed(1)} s`,
  "The browser's peak memory": ({ peakMemoryBytes: bytes }) =>
    bytes === null ? '' : `${Math.round(bytes / 1e6)} MB`,
};

export function printComparison(comparison: Comparison): void {
  for (const [name, { before, now, ...suite }] of Object.entries(comparison)) {
    const rows = Object.entries(FIGURES)
      .map(([label, of]) => [label, of(before), of(now)].map(String))
      .filter(([, ...cells]) => cells.some(Boolean));
    console.log();
    printTable([[`${name}, ${suite.items} items`, 'Earlier run', 'This run'], ...rows]);
    console.log(
      `This run is ${suite.verdict}. Same output: ${suite.sameOutput}. Same replies: ${suite.sameReplies}.`,
    );
  }
}
