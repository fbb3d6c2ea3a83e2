/** The arithmetic behind the true values, and draws that leave no doubt about them. */
import type { Dice } from '../dice.ts';
import type { Day } from './locale.ts';

export type Group = [name: string, figure: number];

export const total = (amounts: number[]) =>
  amounts.reduce((sum, it) => sum + Math.round(it * 100), 0) / 100;

export const average = (amounts: number[]) => total(amounts) / amounts.length;

export function grouped<Row>(
  rows: Row[],
  nameOf: (row: Row) => string,
  amountOf: (row: Row) => number,
  figureOf = total,
): Group[] {
  return [...new Set(rows.map(nameOf))].map((name) => [
    name,
    figureOf(rows.filter((row) => nameOf(row) === name).map(amountOf)),
  ]);
}

/** The names, from the largest figure to the smallest. */
export const ranked = (groups: Group[]) =>
  groups.toSorted(([, a], [, b]) => b - a).map(([name]) => name);

export const hasNoTie = (groups: Group[]) =>
  new Set(groups.map(([, figure]) => figure.toFixed(2))).size === groups.length;

const MOST_DRAWS = 1000;

export function drawUntil<T>(draw: () => T, isFair: (drawn: T) => boolean): T {
  for (let turn = 0; turn < MOST_DRAWS; turn++) {
    const drawn = draw();
    if (isFair(drawn)) return drawn;
  }
  throw new Error(`None of ${MOST_DRAWS} draws was free of ties and coincidences.`);
}

/** Each call gives a whole number that no call before it gave. */
export function differentWholes(dice: Dice, min: number, max: number): () => number {
  const given = new Set<number>();
  return () => {
    const whole = drawUntil(
      () => dice.whole(min, max),
      (it) => !given.has(it),
    );
    given.add(whole);
    return whole;
  };
}

/** Each has cents, so none lies on a round limit. */
export function differentAmounts(dice: Dice, min: number, max: number): () => number {
  const euros = differentWholes(dice, min, max);
  return () => (euros() * 100 + dice.whole(1, 19) * 5) / 100;
}

/** In the order of the calendar. */
export function days(dice: Dice, count: number, months: number[]): Day[] {
  return Array.from({ length: count }, () => ({
    month: dice.pick(months),
    day: dice.whole(1, 28),
  })).sort((a, b) => a.month - b.month || a.day - b.day);
}

/** Whether each of the names has that many rows or more. */
export const eachOccurs = <T>(names: T[], cells: T[], least: number) =>
  names.every((name) => cells.filter((cell) => cell === name).length >= least);
