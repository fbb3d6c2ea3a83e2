/**
 * Many queries give the right answer by chance. A log-linear model, fitted to favour the likeliest
 * query that gives it, learns which words go with which parts, and so tells the meant one from those.
 */
import type { Traits } from './traits.ts';

const WEIGHTS = 1 << 23;
const ROUNDS = 3;
const RATE = { cue: 0.12, mark: 0.12 };
/** Where the search starts: with short queries that use what the question names. */
const HUNCHES: [RegExp, number][] = [
  [/^left out/, -1.5],
  [/^no sign/, -5],
  [/named 1/, 0.5],
  [/named 2|^(found\w+|number) [12]/, 0.9],
  [/^select.*early$/, 0.6],
  [/^(kind|word|zero|place|row) [012]$/, -2],
  [/^(place|row|foundfalse) 0$/, -1],
  [/^(highest|lowest|figure) named 0/, -1.5],
  [/^keeps all true/, -3],
  [/^kind:(different|range|least common|\w+ sum)/, -1.5],
  [/^kind:which/, 1],
  [/^is:(!=|lacks|above|below)/, -1],
  [/^[12] (AND|OR)/, -0.5],
];

export interface Puzzle {
  words: number[];
  /** The traits of the heads, and of the selections. A query's score is the sum of one of each. */
  sides: [Int32Array[], Int32Array[]];
  right: [number, number][];
}

interface Best {
  reading: [number, number];
  odds: number;
}

const total = (values: number[]) => values.reduce((sum, value) => sum + value, 0);

export class Ranker {
  readonly #ids = new Map<string, number>();
  readonly #isCue: boolean[] = [];
  readonly #hunches: number[] = [];
  readonly #weights = new Float32Array(WEIGHTS);
  readonly #squares = new Float32Array(WEIGHTS);

  puzzle(asked: string[], heads: Traits[], selections: Traits[], right: Puzzle['right']): Puzzle {
    const pairs = asked.slice(1).map((word, at) => `${asked[at]} ${word}`);
    const side = (parts: Traits[]) =>
      parts.map(({ cues, marks }) =>
        Int32Array.from([
          ...cues.map((it) => this.#id(it, true)),
          ...marks.map((it) => this.#id(it)),
        ]),
      );
    const words = [...new Set([...asked, ...pairs])].map((word) => this.#id(`"${word}`));
    return { words, sides: [side(heads), side(selections)], right };
  }

  /** Afresh. */
  fit(puzzles: Puzzle[]): void {
    this.#weights.fill(0).set(this.#hunches);
    this.#squares.fill(1);
    for (let round = 0; round < ROUNDS; round++) puzzles.forEach((puzzle) => this.#learn(puzzle));
  }

  /** The likeliest right query, and how likely it is beside the likeliest of all. */
  best(puzzle: Puzzle): Best {
    return this.#bestOf(puzzle, this.#shares(puzzle));
  }

  #id(name: string, isCue = false): number {
    let id = this.#ids.get(name);
    if (id !== undefined) return id;
    this.#ids.set(name, (id = this.#ids.size));
    this.#isCue[id] = isCue;
    this.#hunches[id] = total(
      HUNCHES.map(([pattern, weight]) => (pattern.test(name) ? weight : 0)),
    );
    return id;
  }

  /** A trait's own weight lies in the lower half, and a cue's with each word in the upper. */
  #places(trait: number, { words }: Puzzle): number[] {
    const paired = (word: number) =>
      WEIGHTS / 2 + (Math.imul(Math.imul(trait, 0x9e3779b1) ^ word, 0x85ebca6b) >>> 10);
    return this.#isCue[trait] ? [trait, ...words.map(paired)] : [trait];
  }

  #shares(puzzle: Puzzle): number[][] {
    const known = new Map<number, number>();
    const weightOf = (trait: number) => {
      if (!known.has(trait))
        known.set(trait, total(this.#places(trait, puzzle).map((at) => this.#weights[at] ?? 0)));
      return known.get(trait) ?? 0;
    };
    return puzzle.sides.map((parts) => {
      const scores = parts.map((traits) =>
        Math.exp(traits.reduce((sum, it) => sum + weightOf(it), 0)),
      );
      const all = total(scores);
      return scores.map((score) => score / all);
    });
  }

  #bestOf({ right }: Puzzle, [heads = [], selections = []]: number[][]): Best {
    const chances = right.map(
      ([head, selection]) => (heads[head] ?? 0) * (selections[selection] ?? 0),
    );
    const top = chances.reduce((a, b) => Math.max(a, b));
    const odds = top / Math.max(...heads) / Math.max(...selections);
    return { reading: right[chances.indexOf(top)] ?? [0, 0], odds };
  }

  #learn(puzzle: Puzzle): void {
    const shares = this.#shares(puzzle);
    const { reading } = this.#bestOf(puzzle, shares);
    const slopes = new Map<number, number>();
    puzzle.sides.forEach((parts, side) => {
      parts.forEach((traits, at) => {
        const pull = Number(at === reading[side]) - (shares[side]?.[at] ?? 0);
        if (Math.abs(pull) < 1e-4) return;
        for (const trait of traits) slopes.set(trait, (slopes.get(trait) ?? 0) + pull);
      });
    });
    for (const [trait, slope] of slopes) {
      for (const at of this.#places(trait, puzzle)) {
        const squares = (this.#squares[at] = (this.#squares[at] ?? 0) + slope ** 2);
        const rate = at === trait ? RATE.mark : RATE.cue;
        this.#weights[at] = (this.#weights[at] ?? 0) + (rate * slope) / Math.sqrt(squares);
      }
    }
  }
}
