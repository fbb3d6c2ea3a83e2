/** Earlier outputs of the suite `levels`: to compare with, or to merge. */
import { attempt, Fault } from '../workers/contracts/failure.ts';
import type { LadderRun, RunOrder } from '../workers/contracts/ladder.ts';
import { passedUpTo } from '../workers/contracts/standing.ts';
import {
  itemIdOf,
  LEVELS_SUITE,
  levelSuitesOf,
  runOf,
  suiteNameOf,
  type Climb,
  type LevelSuites,
} from './levels.ts';
import { scoreOf } from './statistics.ts';
import { textAt } from './suites/lines.ts';

interface Printed {
  seed: number;
  suites: LevelSuites;
  lost?: Climb['lost'];
}

export interface Earlier extends Climb {
  path: string;
  printed: Printed;
}

export async function earlierLevels(path: string): Promise<Earlier> {
  const text = await textAt(path);
  const read = await attempt(() => {
    const printed = JSON.parse(text) as Printed;
    const runs = Object.entries(printed.suites).flatMap(([name, { items }]) =>
      name.split('/')[0] === LEVELS_SUITE ? items.map(runOf) : [],
    );
    // Throws where a run lacks what is read of it later.
    levelSuitesOf(runs);
    return { path, printed, runs, lost: printed.lost ?? [] };
  });
  if (!read.ok) throw new Fault('bad-input', `${path} is not what \`loupe bench --json\` prints.`);
  return read.value;
}

const keyOf = (order: RunOrder) => `${suiteNameOf(order.way)} ${itemIdOf(order)}`;

/** Also of the same seed, and so with the same values. */
export const twinIn = (runs: LadderRun[], order: RunOrder) =>
  runs.find((run) => keyOf(run) === keyOf(order) && run.seed === order.seed);

/** What the runs of one series share. */
const termsOf = ({ set, window, model, libraries }: LadderRun, seed: number) => ({
  seed,
  set,
  window,
  model: model.name,
  engine: model.engine,
  adapter: model.adapter,
  build: libraries['loupe'],
});

/** The parts of one series for each way. Of a run that two files hold, the first counts. */
export function merged(parts: Earlier[]): Climb {
  const runs = new Map<string, LadderRun>();
  const firsts = new Map<string, { path: string; series: string; terms: object }>();
  for (const { path, printed, runs: own } of parts) {
    for (const run of own) {
      const terms = termsOf(run, printed.seed);
      const first = firsts.get(run.way) ?? { path, series: run.series, terms };
      firsts.set(run.way, first);
      const known = new Map<string, unknown>(Object.entries(first.terms));
      const [other] = Object.entries(terms).find(([name, it]) => known.get(name) !== it) ?? [];
      if (other)
        throw new Fault(
          'bad-input',
          `${path} and ${first.path} differ in their ${other}, so they are no one series.`,
        );
      if (!runs.has(keyOf(run))) runs.set(keyOf(run), { ...run, series: first.series });
    }
  }
  if (runs.size === 0) throw new Fault('bad-input', 'These files hold no run of the suite levels.');
  const lost = new Map(
    parts.flatMap((part) => part.lost).map((it) => [`${it.suite} ${it.id}`, it]),
  );
  return {
    runs: [...runs.values()].sort((a, b) => a.level - b.level),
    lost: [...lost].flatMap(([key, it]) => (runs.has(key) ? [] : it)),
  };
}

function figuresOf(runs: LadderRun[]) {
  const judged = runs.map(({ check }) => ({ passed: check === 1, declined: false, output: null }));
  return { ...scoreOf(judged), passedUpTo: passedUpTo(runs) };
}

/** By suite, on the runs that both have. `gained` and `lost` are the items whose check has changed. */
export function comparedLevels(runs: LadderRun[], earlier: LadderRun[]) {
  const entries = [...new Set(runs.map(({ way }) => way))].flatMap((way) => {
    const now = runs.filter((run) => run.way === way && twinIn(earlier, run));
    if (now.length === 0) return [];
    const before = now.flatMap((run) => twinIn(earlier, run) ?? []);
    const changedTo = (check: 0 | 1) =>
      now.filter((run, at) => run.check === check && before[at]?.check !== check).map(itemIdOf);
    const both = { items: now.length, before: figuresOf(before), now: figuresOf(now) };
    return [[suiteNameOf(way), { ...both, gained: changedTo(1), lost: changedTo(0) }] as const];
  });
  return Object.fromEntries(entries);
}

export type LevelComparison = ReturnType<typeof comparedLevels>;
