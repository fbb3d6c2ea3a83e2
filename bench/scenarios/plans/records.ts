/** Made-up tables, and their true figures. No code of the agent's has a part in these. */
import type { Fact } from '../../checks/facts.ts';
import type { Content } from '../../checks/content.ts';
import { randomNumbers } from '../../made-up-files.ts';

export interface Dice {
  among<T>(items: readonly T[]): T;
  whole(least: number, most: number): number;
  money(least: number, most: number): number;
}

export function diceOf(seed: number): Dice {
  const random = randomNumbers(seed * 7_368_787);
  const whole = (least: number, most: number) => least + random(most - least + 1);
  return {
    whole,
    among: <T>(items: readonly T[]) => items[random(items.length)] as T,
    money: (least, most) => whole(least * 100, most * 100) / 100,
  };
}

/** As ISO days, evenly spread, from the first to the last. */
export function daysBetween(first: string, last: string, count: number): string[] {
  const [start, end] = [Date.parse(first), Date.parse(last)];
  return Array.from({ length: count }, (_, at) =>
    new Date(start + ((end - start) * at) / (count - 1)).toISOString().slice(0, 10),
  );
}

export const cents = (number: number) => Math.round(number * 100) / 100;

type Row = Record<string, string | number>;
type Figure<R extends Row> = (rows: Records<R>) => number;

export class Records<R extends Row> {
  constructor(readonly rows: R[]) {}

  get count(): number {
    return this.rows.length;
  }

  where(test: (row: R) => boolean): Records<R> {
    return new Records(this.rows.filter(test));
  }

  /** Both ends count, and may be years, months or days. */
  during(column: keyof R, first: string, last = first): Records<R> {
    return this.where((row) => String(row[column]) >= first && String(row[column]) < `${last}~`);
  }

  sum(column: keyof R): number {
    return cents(this.rows.reduce((sum, row) => sum + Number(row[column]), 0));
  }

  mean(column: keyof R): number {
    return this.sum(column) / this.count;
  }

  most(column: keyof R): number {
    return Math.max(...this.rows.map((row) => Number(row[column])));
  }

  /** Each group's name with its figure, which for a column is its sum. The largest comes first. */
  by(group: keyof R | ((row: R) => string), figure: keyof R | Figure<R>): [string, number][] {
    const nameOf = typeof group === 'function' ? group : (row: R) => String(row[group]);
    const figureOf: Figure<R> = typeof figure === 'function' ? figure : (it) => it.sum(figure);
    return [...new Set(this.rows.map(nameOf))]
      .map((name): [string, number] => [name, figureOf(this.where((row) => nameOf(row) === name))])
      .sort(([, a], [, b]) => Math.abs(b) - Math.abs(a));
  }

  perMonth(column: keyof R, figure: keyof R | Figure<R>): Fact[] {
    return this.by((row) => String(row[column]).slice(0, 7), figure);
  }

  /** The name of the group with the largest figure. */
  leader(group: keyof R, figure: keyof R | Figure<R>): string {
    return this.by(group, figure)[0]?.[0] ?? '';
  }

  /** Those rows and no others, told by a column whose values do not repeat. */
  only(key: keyof R, test: (row: R) => boolean): Content {
    return {
      facts: this.rows.filter(test).map((row) => [String(row[key])]),
      without: this.rows.filter((row) => !test(row)).map((row) => String(row[key])),
    };
  }

  /** As a spreadsheet of that language would export it. */
  csv(language: 'de' | 'en', columns = Object.keys(this.rows[0] ?? {})): string {
    const hasCents = columns.map((name) => this.rows.some((row) => Number(row[name]) % 1));
    const spelled = (value: Row[string] = '', at: number) => {
      const text = typeof value === 'number' ? value.toFixed(hasCents[at] ? 2 : 0) : value;
      if (language === 'en') return text;
      return typeof value === 'number'
        ? text.replace('.', ',')
        : text.replace(/^(\d{4})-(\d\d)-(\d\d)$/, '$3.$2.$1');
    };
    const grid = [
      columns,
      ...this.rows.map((row) => columns.map((it, at) => spelled(row[it], at))),
    ];
    return grid.map((cells) => `${cells.join(language === 'de' ? ';' : ',')}\n`).join('');
  }
}

/** Who is paid, for what, of which kind that is, and between which amounts. */
export type Payee = [name: string, purpose: string, kind: string, least: number, most: number];

/** Each payee is paid in turn, so that each quarter has them all. */
export function payments(seed: number, days: string[], payees: Payee[]) {
  const dice = diceOf(seed);
  const turns = days.flatMap(() => payees);
  return days.flatMap((day, at) =>
    turns.slice(at, at + 1).map(([name, purpose, kind, least, most]) => ({
      ...{ day, name, purpose, kind },
      amount: dice.money(least, most),
    })),
  );
}
