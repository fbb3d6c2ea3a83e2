import { Fault } from '../../contracts/failure.ts';
import { oneLine, phraseOf } from '../text/words.ts';
import { compareToPeriod, isPeriod } from './periods.ts';
import { isPlaceholder } from './quantities.ts';
import type { Condition, Query } from './query-schema.ts';
import { allRows, columnNamed, comparable, type Table } from './table.ts';

const ORDERINGS = { '>': [1], '>=': [0, 1], '<': [-1], '<=': [-1, 0], in: [0] };
const PLAIN_NUMBER = /^-?\d+(\.\d+)?$/;

type Test = (row: number) => boolean;

function rowWith(table: Table, column: string, value: string): number {
  const row = allRows(table).find(testOf(table, { column, is: '=', value }));
  if (row === undefined) throw new Fault('bad-input', `No row has ${value} in ${column}.`);
  return row;
}

/** The other row itself never counts. */
function againstRow(table: Table, { column: name, is }: Condition, other: number): Test {
  const column = columnNamed(table, name);
  const bound = () =>
    column.type === 'date' ? column.dates[other] : comparable(table, name)[other];
  const value = is === '=' ? oneLine(column.cells[other] ?? '') : String(bound());
  const test = testOf(table, { column: name, is, value });
  return (row) => row !== other && test(row);
}

function ordering(table: Table, name: string, signs: number[], value: string): Test {
  const column = columnNamed(table, name);
  if (column.type === 'date') {
    if (!isPeriod(value)) throw new Fault('bad-input', `"${value}" is no ISO day, month or year.`);
    return (row) => {
      const date = column.dates[row];
      return !!date && signs.includes(compareToPeriod(date, value));
    };
  }
  if (!PLAIN_NUMBER.test(value)) throw new Fault('bad-input', `"${value}" is not a number.`);
  const numbers = comparable(table, name);
  return (row) => signs.includes(Math.sign((numbers[row] ?? NaN) - Number(value)));
}

function testOf(table: Table, condition: Condition): Test {
  const { column, is, value, of } = condition;
  if (of !== undefined) return againstRow(table, condition, rowWith(table, of, value));
  const { cells } = columnNamed(table, column);
  switch (is) {
    case 'contains':
    case 'lacks': {
      const phrase = phraseOf(value);
      return (row) => phraseOf(cells[row] ?? '').includes(phrase) === (is === 'contains');
    }
    case '=':
    case '!=': {
      const wanted = value.toLowerCase();
      return (row) => (oneLine(cells[row] ?? '').toLowerCase() === wanted) === (is === '=');
    }
    case 'empty':
    case 'filled':
      return (row) => isPlaceholder(cells[row] ?? '') === (is === 'empty');
    case 'above':
    case 'below': {
      const other = rowWith(table, column, value);
      return (row) => (is === 'above' ? row < other : row > other);
    }
    default:
      return ordering(table, column, ORDERINGS[is], value);
  }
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
