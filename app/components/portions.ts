import type { ReactiveControllerHost } from 'lit';
import { nextPaint } from './pacing.ts';

/** Lets a long list onto the page a few items a frame, so that building it holds nothing up. */
export class Portions {
  #shown = new Set<unknown>();
  #added = 0;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly size: number,
  ) {}

  /** Those of the items that are there already, and the first of the others. */
  fromStart<T>(items: readonly T[], keyOf: (item: T) => unknown): T[] {
    const before = this.#added;
    const taken = items.filter((item) => this.#shown.has(keyOf(item)) || this.#added++ < this.size);
    this.#shown = new Set(taken.map(keyOf));
    if (before === 0 && this.#added > 0) void nextPaint().then(() => this.#goOn());
    return taken;
  }

  fromEnd<T>(items: readonly T[], keyOf: (item: T) => unknown): T[] {
    return this.fromStart(items.toReversed(), keyOf).reverse();
  }

  #goOn(): void {
    if (this.#added > this.size) this.host.requestUpdate();
    this.#added = 0;
  }
}
