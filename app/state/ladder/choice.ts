import {
  LEVELS,
  TRACKS,
  type Rung,
  type ScenarioSet,
  type Track,
  type Way,
} from '../../../workers/contracts/ladder.ts';
import { ordersOf, type SeriesOrder } from '../../../workers/contracts/series.ts';
import { Observable } from '../observable.ts';

type Order = Omit<SeriesOrder, 'series'>;

/** With one seed, the reports of all devices are about the same tasks. */
export const WHOLE_LADDER: Order = {
  set: 'test',
  way: 'loupe',
  seed: 1,
  tracks: TRACKS,
  levels: LEVELS,
};

export const WINDOWS = [2048, 1024, 512, 256];

export const countOf = (order: Order) => ordersOf({ ...order, series: '' }).length;

/** Null means all tracks, all levels, or the model's own window. */
interface Chosen {
  set: ScenarioSet;
  track: Track | null;
  level: number | null;
  way: Way;
  seed: number;
  window: number | null;
}

/** The part of the ladder that the user has picked, to run or to read. */
export class Choice extends Observable {
  chosen: Chosen = {
    set: 'development',
    track: 'research',
    level: 1,
    way: 'loupe',
    seed: WHOLE_LADDER.seed,
    window: null,
  };

  get order(): Order {
    const { set, track, level, way, seed, window } = this.chosen;
    const [tracks, levels] = [track ? [track] : TRACKS, level ? [level] : LEVELS];
    return { set, way, seed, tracks, levels, window: window ?? undefined };
  }

  /** The first of them. */
  get rung(): Rung {
    const { set, track, level } = this.chosen;
    return { set, track: track ?? TRACKS[0], level: level ?? LEVELS[0] };
  }

  set(change: Partial<Chosen>): void {
    this.chosen = { ...this.chosen, ...change };
    this.changed();
  }
}
