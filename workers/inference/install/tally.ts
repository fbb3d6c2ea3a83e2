import type { OnTransfer, Progress } from '../../contracts/library.ts';
import type { Meter } from './store-file.ts';

const REPORT_EVERY_MS = 200;

/** Counts the bytes of a transfer, and reports them a few times a second. */
export class Tally implements Meter {
  readonly #progress: Progress;
  #reported = -Infinity;

  constructor(
    total: number,
    private readonly onProgress: OnTransfer,
  ) {
    this.#progress = { done: 0, total, fetched: 0 };
  }

  get done(): number {
    return this.#progress.done;
  }

  had(count: number): void {
    this.moveTo(this.done + count);
  }

  fetched(count: number): void {
    this.#progress.fetched += count;
    this.had(count);
  }

  moveTo(done: number): void {
    this.#progress.done = done;
    if (done < this.#progress.total && performance.now() - this.#reported < REPORT_EVERY_MS) return;
    this.#reported = performance.now();
    this.onProgress({ ...this.#progress });
  }
}
