/** The suite `levels` of `loupe bench`: its runs, and their place in the scorecard. */
import type { DrivenApp } from '../cli/driver.ts';
import type { ResolvedEngine } from '../cli/engine-options.ts';
import { abortable } from '../workers/contracts/abort.ts';
import { attempt, type Failure } from '../workers/contracts/failure.ts';
import { TRACKS, type LadderRun, type RunOrder, type Way } from '../workers/contracts/ladder.ts';
import { isProven, labelOf } from '../workers/contracts/series.ts';
import { passedUpTo, spreadOf, standingsOf } from '../workers/contracts/standing.ts';
import { scoreOf } from './statistics.ts';

export const LEVELS_SUITE = 'levels';

export const suiteNameOf = (way: Way) =>
  way === 'loupe' ? LEVELS_SUITE : `${LEVELS_SUITE}/${way}`;

/** The same in every series. */
export const itemIdOf = ({ set, track, level, turn }: RunOrder) =>
  `${set}-${track}-L${level}-${turn + 1}`;

const itemOf = (run: LadderRun) => ({
  ...run,
  id: itemIdOf(run),
  run: run.id,
  passed: run.check === 1,
  declined: false,
  output: run.value ?? null,
});

export type LevelItem = ReturnType<typeof itemOf>;

export const runOf = ({ run, ...item }: LevelItem): LadderRun => ({ ...item, id: run });

const levelsOf = (runs: LadderRun[]) =>
  TRACKS.flatMap((track) =>
    standingsOf(runs, track)
      .filter((standing) => standing.runs.length > 0)
      .map(({ level, verdict, working, runs: own }) => ({
        track,
        level,
        verdict,
        working,
        runs: own.length,
        score: spreadOf(own.map(({ score }) => score)),
        subtasks: spreadOf(own.map(({ subtasks }) => subtasks)),
        tokens: spreadOf(own.map(({ tokens }) => tokens.prompt + tokens.completion)),
        seconds: spreadOf(own.map(({ seconds }) => seconds)),
        flushes: spreadOf(own.map(({ flushes }) => flushes)),
      })),
  );

function causesOf(runs: LadderRun[]): Record<string, number> {
  const tally = new Map<string, number>();
  for (const { cause } of runs) if (cause) tally.set(cause, (tally.get(cause) ?? 0) + 1);
  return Object.fromEntries([...tally].sort(([, a], [, b]) => b - a));
}

function suiteOf(runs: LadderRun[]) {
  const items = runs.map(itemOf);
  return {
    ...scoreOf(items),
    passedUpTo: passedUpTo(runs),
    label: labelOf(runs, 'en'),
    isProven: isProven(runs),
    levels: levelsOf(runs),
    causes: causesOf(runs),
    items,
  };
}

export type LevelSuites = Record<string, ReturnType<typeof suiteOf>>;

/** One for each way. */
export function levelSuitesOf(runs: LadderRun[]): LevelSuites {
  const ways = [...new Set(runs.map(({ way }) => way))];
  return Object.fromEntries(
    ways.map((way) => [suiteNameOf(way), suiteOf(runs.filter((run) => run.way === way))]),
  );
}

export interface Climb {
  runs: LadderRun[];
  /** The runs that were ordered and have no score, and why. */
  lost: { suite: string; id: string; error: Failure }[];
}

export interface Climber {
  app: DrivenApp;
  engine: ResolvedEngine;
  revision: string | null;
  stop: AbortSignal;
  onRun(this: void, order: RunOrder, run: LadderRun | Failure): Promise<void>;
}

/** What is done is kept, however it ends. After a lost run, the model is loaded again. */
export async function climb(orders: RunOrder[], climber: Climber): Promise<Climb> {
  const { app, engine, revision, stop, onRun } = climber;
  const { runs, lost }: Climb = { runs: [], lost: [] };
  let obstacle: Failure | null = null;
  for (const order of orders) {
    const lose = (error: Failure) =>
      lost.push({ suite: suiteNameOf(order.way), id: itemIdOf(order), error });
    if (obstacle) {
      lose(obstacle);
      continue;
    }
    const result = await attempt(() => abortable(app.call('runLevel', order, revision), stop));
    if (result.ok) runs.push(result.value);
    else lose(result.error);
    await onRun(order, result.ok ? result.value : result.error);
    if (result.ok) continue;
    const seated = await attempt(() => {
      stop.throwIfAborted();
      return abortable(app.call('seat', { ...engine.lineup, stepsDown: false }), stop);
    });
    if (!seated.ok) obstacle = seated.error;
  }
  return { runs, lost };
}
