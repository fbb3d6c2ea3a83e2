import type { LogEvent } from '../../../workers/contracts/events.ts';
import { attempt, unwrap, type Failure, type Result } from '../../../workers/contracts/failure.ts';
import type { LadderRun, RunOrder } from '../../../workers/contracts/ladder.ts';
import { ordersOf, type SeriesOrder } from '../../../workers/contracts/series.ts';
import { Observable } from '../observable.ts';
import { ordersLeft, type Begun } from './agenda.ts';
import type { Measuring } from './measuring.ts';
import type { Records } from './records.ts';
import { isSame, type Obstacle, type Subject } from './subject.ts';

export interface Surroundings {
  records: Records;
  measuring: Measuring;
  subject(): Subject | Obstacle;
  /** Whether a chat task or a model test is running in this tab. */
  isBusy(): boolean;
  /** Runs `work` with the model seated for measuring. Null if another tab is running a series. */
  withModel<T>(work: () => Promise<T>): Promise<T | null>;
  /** Waits for the model, if that is loading. */
  seated(): Promise<Subject | Obstacle>;
  run(order: RunOrder, onEvent: (event: LogEvent) => void): Promise<Result<LadderRun>>;
  stopRun(): void;
  /** A short wait, before the agent is asked again. */
  pause(): Promise<void>;
  saveReport(runs: LadderRun[]): void;
}

export interface Live {
  begun: Begun;
  phase: 'preparing' | 'running' | 'waiting' | 'stopping';
  total: number;
  /** The first is the run under way. */
  left: RunOrder[];
  events: LogEvent[];
  /** When that run began, in milliseconds. */
  since: number;
}

export type Ending =
  | { kind: 'finished' | 'saved' | 'stopped' | 'elsewhere' }
  | { kind: 'other-model'; subject: Subject }
  | { kind: 'failed'; failure: Failure };

/** A run takes about as long as its level has subtasks. Null before the first has ended. */
export function secondsLeft(done: LadderRun[], left: RunOrder[], spent: number): number | null {
  const levelsOf = (orders: RunOrder[]) => orders.reduce((sum, { level }) => sum + level, 0);
  if (done.length === 0) return null;
  const pace = done.reduce((sum, { seconds }) => sum + seconds, 0) / levelsOf(done);
  return pace * levelsOf(left) - Math.min(spent, pace * levelsOf(left.slice(0, 1)));
}

/** Runs a series, one run after the other. It goes on while another view is in front. */
export class Climb extends Observable {
  live: Live | null = null;
  /** How the last one ended. */
  ending: (Ending & { series: string }) | null = null;

  constructor(private readonly around: Surroundings) {
    super();
  }

  get obstacle(): Obstacle | null {
    if (this.live) return null;
    const subject = this.around.subject();
    if (typeof subject === 'string') return subject;
    return this.around.isBusy() ? 'busy' : null;
  }

  get canStart(): boolean {
    return !this.live && !this.obstacle;
  }

  get secondsLeft(): number | null {
    if (!this.live) return null;
    const { begun, left, since } = this.live;
    return secondsLeft(this.#runsOf(begun), left, (Date.now() - since) / 1000);
  }

  async start(order: Omit<SeriesOrder, 'series'>, savesReport = false): Promise<void> {
    const subject = this.around.subject();
    if (!this.canStart || typeof subject === 'string') return;
    const [series, started] = [crypto.randomUUID(), new Date().toISOString()];
    await this.#climb({ order: { ...order, series }, subject, started, savesReport });
  }

  async continue(series: string): Promise<void> {
    const begun = this.around.records.agenda.find(series);
    if (begun && this.canStart) await this.#climb(begun);
  }

  /** The run under way is dropped, and is the first to run when the series is continued. */
  stop(): void {
    if (this.live?.phase === 'running') this.around.stopRun();
    this.#update({ phase: 'stopping' });
  }

  dismiss(): void {
    this.ending = null;
    this.changed();
  }

  async #climb(begun: Begun): Promise<void> {
    const { series } = begun.order;
    const total = ordersOf(begun.order).length;
    const left = ordersLeft(begun, this.#runsOf(begun));
    this.ending = null;
    this.#show({ begun, total, left, phase: 'preparing', events: [], since: Date.now() });
    const ended = await attempt(() => this.around.withModel(() => this.#runAll(begun)));
    const ending: Ending = ended.ok
      ? (ended.value ?? { kind: 'elsewhere' })
      : { kind: 'failed', failure: ended.error };
    this.ending = { ...ending, series };
    this.#show(null);
  }

  async #runAll(begun: Begun): Promise<Ending> {
    const { around } = this;
    const { records } = around;
    const { series } = begun.order;
    if (!records.agenda.find(series)) records.agenda.add(begun);
    // Another tab may have gone on with it.
    unwrap(await records.refresh());
    records.show(series);
    for (;;) {
      const left = ordersLeft(begun, this.#runsOf(begun));
      if (!left[0]) break;
      const subject = await around.seated();
      if (this.#isStopping()) return { kind: 'stopped' };
      if (typeof subject === 'string' || !isSame(subject, begun.subject))
        return { kind: 'other-model', subject: begun.subject };
      const phase = this.live?.phase === 'waiting' ? 'waiting' : 'running';
      this.#update({ phase, left, events: [], since: Date.now() });
      const ran = await around.run(left[0], (event) => this.#hear(event));
      if (ran.ok) records.add(ran.value);
      else if (this.#isStopping() || ran.error.code === 'stopped') return { kind: 'stopped' };
      else if (ran.error.code !== 'busy') return { kind: 'failed', failure: ran.error };
      else {
        this.#update({ phase: 'waiting' });
        await around.pause();
      }
    }
    records.agenda.remove(series);
    if (!begun.savesReport) return { kind: 'finished' };
    around.saveReport(this.#runsOf(begun));
    return { kind: 'saved' };
  }

  #hear(event: LogEvent): void {
    // The word to stop may have reached the agent before the run did.
    if (this.#isStopping()) this.around.stopRun();
    else this.#update({ phase: 'running', events: [...(this.live?.events ?? []), event] });
  }

  #isStopping(): boolean {
    return this.live?.phase === 'stopping';
  }

  #runsOf({ order }: Begun): LadderRun[] {
    return (this.around.records.runs ?? []).filter(({ series }) => series === order.series);
  }

  #update(change: Partial<Live>): void {
    if (this.live) this.#show({ ...this.live, ...change });
  }

  #show(live: Live | null): void {
    const { measuring } = this.around;
    const progress = live && { at: live.total - live.left.length + 1, total: live.total };
    this.live = live;
    if (progress?.at !== measuring.progress?.at) measuring.set(progress);
    this.changed();
  }
}
