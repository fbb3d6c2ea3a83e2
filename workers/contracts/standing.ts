/** The ladder's pass rule. */
import { LEVELS, RUNS_A_LEVEL, TRACKS, type LadderRun, type Track } from './ladder.ts';

const FUNCTIONAL_FROM = 3;

/** `open`: it has not had all its runs. */
export type Verdict = 'passed' | 'functional' | 'unstable' | 'open';

export interface Spread {
  median: number;
  least: number;
  most: number;
}

export interface Standing {
  level: number;
  runs: LadderRun[];
  /** The runs with a score of 2 or more. */
  working: number;
  verdict: Verdict;
}

/** Null of no values. */
export function spreadOf(values: number[]): Spread | null {
  const sorted = values.toSorted((a, b) => a - b);
  const [least, most] = [sorted[0], sorted.at(-1)];
  if (least === undefined || most === undefined) return null;
  const middle = (sorted.length - 1) / 2;
  const [low = least, high = most] = [sorted[Math.floor(middle)], sorted[Math.ceil(middle)]];
  return { median: (low + high) / 2, least, most };
}

function verdictOf(runs: number, working: number): Verdict {
  if (runs < RUNS_A_LEVEL) return 'open';
  if (working === runs) return 'passed';
  return working >= FUNCTIONAL_FROM ? 'functional' : 'unstable';
}

/** Of one series. Only the first run of each turn counts, so that no failure can be run away. */
export function standingsOf(series: LadderRun[], track: Track): Standing[] {
  return LEVELS.map((level) => {
    const all = series.filter((run) => run.track === track && run.level === level);
    const runs = Array.from({ length: RUNS_A_LEVEL }).flatMap(
      (_, turn) => all.find((run) => run.turn === turn) ?? [],
    );
    const working = runs.filter(({ score }) => score >= 2).length;
    return { level, runs, working, verdict: verdictOf(runs.length, working) };
  });
}

/** For each track, the last level of those that pass from L1 on, or 0. The next is its ceiling. */
export function passedUpTo(series: LadderRun[]): Record<Track, number> {
  const reached = (track: Track) => {
    const first = standingsOf(series, track).find(({ verdict }) => verdict !== 'passed');
    return first ? first.level - 1 : LEVELS.length;
  };
  return Object.fromEntries(TRACKS.map((track) => [track, reached(track)])) as Record<
    Track,
    number
  >;
}
