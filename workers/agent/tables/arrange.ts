/** Puts rows into groups, and into an order. */
import { Fault } from '../../contracts/failure.ts';
import { fold } from '../text/words.ts';
import { opensWithNumbers } from './leading-numbers.ts';
import { isPlaceholder } from './quantities.ts';
import type { Query } from './query-schema.ts';
import { comparable, type Column, type Table } from './table.ts';

export interface Group {
  /** The first spelling of its value; '' for the rows that have none. */
  label: string;
  rows: number[];
}

const PERIOD_OF = {
  month: (date: string) => date.slice(0, 7),
  quarter: (date: string) => `${date.slice(0, 4)}-Q${Math.ceil(Number(date.slice(5, 7)) / 3)}`,
  year: (date: string) => date.slice(0, 4),
};

/** In the order of their first rows. Case and accents make no difference. */
export function groupsOf(column: Column, rows: number[], per?: Query['per']): Group[] {
  if (per && column.type !== 'date') {
    throw new Fault('bad-input', `The column ${column.name} holds no dates.`);
  }
  const labelAt = (row: number) =>
    per && column.type === 'date'
      ? column.dates[row] && PERIOD_OF[per](column.dates[row])
      : column.cells[row];
  const groups = new Map<string, Group>();
  const bySpelling = new Map<string, Group>();
  for (const row of rows) {
    const spelling = labelAt(row) ?? '';
    let group = bySpelling.get(spelling);
    if (!group) {
      const label = isPlaceholder(spelling) ? '' : spelling;
      group = groups.get(fold(label)) ?? { label, rows: [] };
      groups.set(fold(label), group);
      bySpelling.set(spelling, group);
    }
    group.rows.push(row);
  }
  return [...groups.values()];
}

const collator = new Intl.Collator('de', { numeric: true, sensitivity: 'base' });

export type Key = number | string | null;

/** What a column's rows are ordered by. Null where a row has no value. */
export function keysOf(table: Table, column: Column): (row: number) => Key {
  if (column.type === 'date') return (row) => column.dates[row] ?? null;
  if (column.type === 'text' && !opensWithNumbers(column))
    return (row) => column.cells[row] || null;
  const numbers = comparable(table, column.name);
  return (row) => (Number.isNaN(numbers[row]) ? null : (numbers[row] ?? null));
}

/** What has no key comes last, and is left out under a limit. A tie at the limit is kept whole. */
export function ordered<T>(
  items: T[],
  keyOf: (item: T) => Key,
  { order, limit }: Pick<Query, 'order' | 'limit'>,
): T[] {
  const compare = (a: T, b: T) => {
    const [first, second] = order === 'descending' ? [keyOf(b), keyOf(a)] : [keyOf(a), keyOf(b)];
    return typeof first === 'number'
      ? first - Number(second)
      : collator.compare(`${first}`, `${second}`);
  };
  const keyed = items.filter((item) => keyOf(item) !== null);
  if (limit === 1 && keyed.length > 0) {
    const best = keyed.reduce((leader, item) => (compare(item, leader) < 0 ? item : leader));
    return keyed.filter((item) => compare(item, best) === 0);
  }
  const sorted = keyed.sort(compare);
  if (limit === undefined) return [...sorted, ...items.filter((item) => keyOf(item) === null)];
  const last = sorted[limit - 1];
  return sorted.filter(
    (item, at) => at < limit || (last !== undefined && compare(item, last) === 0),
  );
}
