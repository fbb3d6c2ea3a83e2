import type { LadderRun, RunOrder } from '../../../workers/contracts/ladder.ts';
import { ordersOf, type SeriesOrder } from '../../../workers/contracts/series.ts';
import type { Subject } from './subject.ts';

const KEY = 'loupe/series';

/** A series that was begun. Stored data: a field may be added, and never changes its meaning. */
export interface Begun {
  order: SeriesOrder;
  subject: Subject;
  /** ISO 8601, UTC. */
  started: string;
  savesReport: boolean;
}

export function ordersLeft({ order }: Begun, runs: LadderRun[]): RunOrder[] {
  const keyOf = ({ series, track, level, turn }: RunOrder) => [series, track, level, turn].join();
  const done = new Set(runs.map(keyOf));
  return ordersOf(order).filter((one) => !done.has(keyOf(one)));
}

function isBegun(value: unknown): value is Begun {
  const { order, subject, started } = (value ?? {}) as Partial<Begun>;
  return Array.isArray(order?.tracks) && Array.isArray(order.levels) && !!subject && !!started;
}

/** The unfinished series, so that one can be continued after a reload, and in another tab. */
export class Agenda {
  all: Begun[] = [];
  #isStored = true;

  constructor(private readonly storage: Pick<Storage, 'getItem' | 'setItem'>) {}

  read(): void {
    if (!this.#isStored) return;
    try {
      this.all = (JSON.parse(this.storage.getItem(KEY) ?? '[]') as unknown[]).filter(isBegun);
    } catch {
      // The runs are stored elsewhere, and still show.
    }
  }

  find(series: string): Begun | undefined {
    return this.all.find(({ order }) => order.series === series);
  }

  add(begun: Begun): void {
    this.#change((all) => [...all, begun]);
  }

  remove(series: string): void {
    this.#change((all) => all.filter(({ order }) => order.series !== series));
  }

  #change(change: (all: Begun[]) => Begun[]): void {
    this.read();
    this.all = change(this.all);
    try {
      this.storage.setItem(KEY, JSON.stringify(this.all));
      this.#isStored = true;
    } catch {
      // With the storage full, a series can still be continued until the tab closes.
      this.#isStored = false;
    }
  }
}
