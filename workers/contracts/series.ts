/** The runs of a series, and what its result may be called. */
import {
  LEVELS,
  RUNS_A_LEVEL,
  TRACKS,
  type LadderRun,
  type RunOrder,
  type Track,
} from './ladder.ts';
import { standingsOf } from './standing.ts';

export interface SeriesOrder extends Pick<RunOrder, 'series' | 'set' | 'way' | 'seed'> {
  tracks: readonly Track[];
  levels: readonly number[];
  window?: number | undefined;
}

export const MOST_SEED = 2 ** 31 - 1;

/** Neighbouring inputs give unrelated seeds, so two series share no run. */
export function derivedSeed(...parts: number[]): number {
  const mixed = parts.reduce((state, part) => {
    const once = Math.imul(state ^ part, 0x85ebca6b);
    const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
    return twice ^ (twice >>> 16);
  }, 0x9e3779b9);
  return mixed & MOST_SEED;
}

/**
 * Level by level. A run's seed and language depend on neither the way nor the other runs that are
 * ordered, so ways meet the same tasks, and a series can be run in parts.
 */
export function ordersOf({ tracks, levels, window, ...series }: SeriesOrder): RunOrder[] {
  return LEVELS.filter((level) => levels.includes(level)).flatMap((level) =>
    TRACKS.flatMap((track, at) =>
      Array.from({ length: tracks.includes(track) ? RUNS_A_LEVEL : 0 }, (_, turn): RunOrder => ({
        series: series.series,
        set: series.set,
        way: series.way,
        track,
        level,
        turn,
        seed: derivedSeed(series.seed, at, level, turn),
        language: (at + level + turn) % 2 === 0 ? 'de' : 'en',
        ...(window !== undefined && { window }),
      })),
    ),
  );
}

/** A GTX 1050, by its name. No browser tells how much memory the card has. */
function isReferenceDevice({ model, machine }: LadderRun): boolean {
  return model.engine === 'gpu' && /\bGTX[\s_-]*1050\b(?![\s_-]*Ti\b)/i.test(machine.gpu ?? '');
}

/** Every level that decides the result has had all its runs: in each track, up to its ceiling. */
export function isWhole(series: LadderRun[]): boolean {
  return TRACKS.every(
    (track) =>
      standingsOf(series, track).find(({ verdict }) => verdict !== 'passed')?.verdict !== 'open',
  );
}

/** Whether the result of that one series may be called "proven". */
export function isProven(series: LadderRun[]): boolean {
  const counts = (run: LadderRun) =>
    isReferenceDevice(run) && run.set === 'test' && run.way === 'loupe' && run.window === undefined;
  return series.every(counts) && isWhole(series);
}

const DEVICES = {
  en: { cpu: 'CPU, % cores', local: 'local runtime, % cores', proven: 'proven on', on: 'on' },
  de: { cpu: 'CPU, % Kerne', local: 'Loopback-Server, % Kerne', proven: 'belegt auf', on: 'auf' },
};

export function deviceOf({ model, machine }: LadderRun, language: RunOrder['language']): string {
  if (model.engine === 'gpu') return machine.gpu ?? 'GPU';
  const wording = DEVICES[language][model.engine === 'local' ? 'local' : 'cpu'];
  return wording.replace('%', String(machine.cores));
}

/** Such as "proven on NVIDIA GeForce GTX 1050" or "on CPU, 8 cores". '' of no runs. */
export function labelOf(series: LadderRun[], language: RunOrder['language']): string {
  const devices = [...new Set(series.map((run) => deviceOf(run, language)))].join('; ');
  return devices && `${DEVICES[language][isProven(series) ? 'proven' : 'on']} ${devices}`;
}
