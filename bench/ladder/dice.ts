import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';

/** All that varies in a scenario comes from one of these, so that a seed settles it. */
export class Dice {
  readonly #generator;

  constructor(seed: number) {
    this.#generator = mersenne(seed);
  }

  /** Both ends included. */
  whole(min: number, max: number): number {
    return uniformInt(this.#generator, min, max);
  }

  /** That many different items, in any order. */
  some<T>(items: readonly T[], count = items.length): T[] {
    const left = [...items];
    return Array.from({ length: count }).flatMap(() =>
      left.splice(this.whole(0, left.length - 1), 1),
    );
  }

  pick<T>(items: readonly T[]): T {
    return items[this.whole(0, items.length - 1)] as T;
  }
}
