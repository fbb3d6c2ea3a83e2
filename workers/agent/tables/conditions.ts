import { Fault } from '../../contracts/failure.ts';
import { oneLine, wordsOf } from '../text/words.ts';
import { compareToPeriod, isPeriod } from './periods.ts';
import type { Condition, Query } from './query-schema.ts';
import { allRows, columnNamed, numberColumn, type Table } from './table.ts';

const ORDERINGS = { '>': [1], '>=': [0, 1], '<': [-1], '<=': [-1, 0], in: [0] };
const PLAIN_NUMBER = /^-?\d+(\.\d+)?$/;

function testOf(table: Table, { column: name, is, value }: Condition): (row: number) => boolean {
  const column = columnNamed(table, name);
  const { cells } = column;
  if (is === 'contains') {
    const phrase = ` ${wordsOf(value).join(' ')} `;
    return (row) => ` ${wordsOf(cells[row] ?? '').join(' ')} `.includes(phrase);
  }
  if (is === '=' || is === '!=') {
    const wanted = value.toLowerCase();
    return (row) => (oneLine(cells[row] ?? '').toLowerCase() === wanted) === (is === '=');
  }
  if (column.type === 'date') {
    if (!isPeriod(value)) throw new Fault('bad-input', `"${value}" is no ISO day, month or year.`);
    return (row) => {
      const date = column.dates[row];
      return !!date && ORDERINGS[is].includes(compareToPeriod(date, value));
    };
  }
  if (!PLAIN_NUMBER.test(value)) throw new Fault('bad-input', `"${value}" is not a number.`);
  const { numbers } = numberColumn(table, name);
  return (row) => ORDERINGS[is].includes(Math.sign((numbers[row] ?? NaN) - Number(value)));
}

export function matchingRows(
  table: Table,
  { where = [], match }: Pick<Query, 'where' | 'match'>,
): number[] {
  const tests = where.map((condition) => testOf(table, condition));
  if (tests.length === 0) return allRows(table);
  return allRows(table).filter((row) =>
    match === 'any' ? tests.some((test) => test(row)) : tests.every((test) => test(row)),
  );
}
