import type { Language } from '../../../workers/contracts/answer.ts';
import type { Result } from '../../../workers/contracts/failure.ts';
import type { LadderApi, Rung, ScenarioView } from '../../../workers/contracts/ladder.ts';
import { derivedSeed } from '../../../workers/contracts/series.ts';
import { Observable } from '../observable.ts';

export interface Reading extends Rung {
  seed: number;
  language: Language;
}

/** The scenario that is open for reading, and the titles of the others. */
export class Scenarios extends Observable {
  reading: Reading | null = null;
  /** Null until the first has come. It stays while the next is on its way. */
  view: Result<ScenarioView> | null = null;
  readonly #titles = new Map<string, string>();

  constructor(private readonly api: Pick<LadderApi, 'readScenario'>) {
    super();
  }

  async open({ set, track, level, seed, language }: Reading): Promise<void> {
    const reading = (this.reading = { set, track, level, seed, language });
    this.changed();
    const view = await this.api.readScenario({ set, track, level }, seed, language);
    if (reading !== this.reading) return;
    this.view = view;
    this.changed();
  }

  async change(change: Partial<Reading>): Promise<void> {
    if (this.reading) await this.open({ ...this.reading, ...change });
  }

  redraw(): Promise<void> {
    return this.change({ seed: derivedSeed(this.reading?.seed ?? 0) });
  }

  close(): void {
    [this.reading, this.view] = [null, null];
    this.changed();
  }

  /** '' until it has come. The first call asks for it. */
  titleOf(rung: Rung, language: Language): string {
    const key = [rung.set, rung.track, rung.level, language].join();
    if (!this.#titles.has(key)) {
      this.#titles.set(key, '');
      void this.api.readScenario(rung, 1, language).then((view) => {
        if (!view.ok) return;
        this.#titles.set(key, view.value.title);
        this.changed();
      });
    }
    return this.#titles.get(key) ?? '';
  }
}
