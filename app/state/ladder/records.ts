import type { Failure, Result } from '../../../workers/contracts/failure.ts';
import type { LadderApi, LadderRun, Track } from '../../../workers/contracts/ladder.ts';
import { Observable } from '../observable.ts';
import { ordersLeft, type Agenda } from './agenda.ts';
import { MOST_COMPARED } from './charts.ts';
import { seriesIn, type Measure, type Series } from './results.ts';

/** The stored series, and which of them the user looks at. */
export class Records extends Observable {
  /** Null until they are read. */
  runs: LadderRun[] | null = null;
  /** The newest first, with those that have no run yet. */
  series: Series[] = [];
  /** Why they could not be read, or one could not be deleted. */
  failure: Failure | null = null;
  measure: Measure = 'working';
  #shown: string | null = null;
  #track: Track | null = null;
  /** Null until the user chooses. */
  #compared: string[] | null = null;

  constructor(
    private readonly api: Pick<LadderApi, 'ladderRuns' | 'forgetSeries'>,
    readonly agenda: Agenda,
  ) {
    super();
  }

  get shown(): Series | undefined {
    return this.series.find(({ id }) => id === this.#shown) ?? this.series[0];
  }

  get track(): Track {
    return this.#track ?? this.shown?.runs[0]?.track ?? 'research';
  }

  get comparable(): Series[] {
    return this.series.filter(({ runs }) => runs.length > 0);
  }

  /** The oldest first, so that a new series leaves the others their colours. */
  get compared(): Series[] {
    const chosen = this.#compared;
    const { comparable } = this;
    const all = chosen
      ? comparable.filter(({ id }) => chosen.includes(id))
      : comparable.slice(0, 3);
    return all.reverse();
  }

  /** How many runs a series still lacks of those that were ordered. */
  leftOf({ id, runs }: Series): number {
    const begun = this.agenda.find(id);
    return begun ? ordersLeft(begun, runs).length : 0;
  }

  async refresh(): Promise<Result<LadderRun[]>> {
    const read = await this.api.ladderRuns();
    this.agenda.read();
    this.failure = read.ok ? null : read.error;
    this.#arrange(read.ok ? read.value : this.runs);
    return read;
  }

  add(run: LadderRun): void {
    this.#arrange([...(this.runs ?? []).filter(({ id }) => id !== run.id), run]);
  }

  show(series: string): void {
    if (series !== this.shown?.id) this.#track = null;
    this.#shown = series;
    this.changed();
  }

  showTrack(track: Track): void {
    this.#track = track;
    this.changed();
  }

  showMeasure(measure: Measure): void {
    this.measure = measure;
    this.changed();
  }

  compare(series: string, isCompared: boolean): void {
    const others = this.compared.map(({ id }) => id).filter((id) => id !== series);
    this.#compared = isCompared ? [...others, series].slice(0, MOST_COMPARED) : others;
    this.changed();
  }

  async forget(series: string): Promise<void> {
    const forgotten = await this.api.forgetSeries(series);
    if (!forgotten.ok) {
      this.failure = forgotten.error;
      return this.changed();
    }
    this.agenda.remove(series);
    await this.refresh();
  }

  #arrange(runs: LadderRun[] | null): void {
    const measured = seriesIn(runs ?? []);
    const waiting = this.agenda.all
      .filter(({ order }) => !measured.some(({ id }) => id === order.series))
      .map(({ order: { series: id, set, way, window }, subject, started }): Series => {
        return { id, set, way, window, started, model: subject.name, runs: [] };
      });
    this.runs = runs;
    this.series = [...measured, ...waiting].sort((a, b) => b.started.localeCompare(a.started));
    this.changed();
  }
}
