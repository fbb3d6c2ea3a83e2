import { Type, type Static } from '@sinclair/typebox';
import Big from 'big.js';
import { Fault } from '../../contracts/failure.ts';
import { fold, oneLine, wordsOf } from '../text/words.ts';
import { exactSum, isPlaceholder } from './quantities.ts';
import { allRows, type Column, type Table } from './table.ts';

const oneOf = <T extends string>(values: readonly T[]) =>
  Type.Unsafe<T>({ type: 'string', enum: values });

const conditionSchema = Type.Object(
  {
    column: Type.String(),
    is: oneOf(['=', '!=', '>', '>=', '<', '<=', 'contains'] as const),
    /** A cell's text, or for an ordering comparison a number with a decimal point. */
    value: Type.String(),
  },
  { additionalProperties: false },
);

export const querySchema = Type.Object(
  {
    file: Type.String(),
    operation: oneOf([
      'rows',
      'get',
      'count',
      'distinct',
      'commonest',
      'sum',
      'average',
      'min',
      'max',
      'highest',
      'lowest',
    ] as const),
    /** What to return or compute on. Only `rows` and `count` do without. */
    column: Type.Optional(Type.String()),
    /** The column that `highest` and `lowest` rank by. */
    by: Type.Optional(Type.String()),
    where: Type.Optional(Type.Array(conditionSchema)),
    match: Type.Optional(oneOf(['all', 'any'] as const)),
  },
  { additionalProperties: false },
);

export type Condition = Static<typeof conditionSchema>;
export type Query = Static<typeof querySchema>;

export interface QueryResult {
  value:
    | { kind: 'rows' }
    | { kind: 'number'; number: Big; unit: string }
    /** `number` is that of the first cell, if the cell is a bare number. */
    | { kind: 'cells'; cells: string[]; number: Big | null };
  /** The rows that the value comes from. */
  rows: number[];
  /** Matching rows that were left out, because their cell holds no number. */
  skipped: number;
}

function columnNamed(table: Table, name: string | undefined): Column {
  const column = table.columns.find((candidate) => candidate.name === name);
  if (column) return column;
  const names = table.columns.map((candidate) => candidate.name).join(', ');
  throw new Fault('bad-input', `Name one of the table's columns: ${names}.`);
}

function numberColumn(table: Table, name: string | undefined) {
  const column = columnNamed(table, name);
  if (column.type !== 'number') {
    throw new Fault('bad-input', `The column ${column.name} holds no numbers.`);
  }
  if (column.unit === null) {
    throw new Fault(
      'bad-input',
      `The column ${column.name} mixes units, so it cannot be computed.`,
    );
  }
  return { numbers: column.numbers, unit: column.unit, name: column.name };
}

const ORDERINGS = { '>': [1], '>=': [0, 1], '<': [-1], '<=': [-1, 0] };
const PLAIN_NUMBER = /^-?\d+(\.\d+)?$/;

function testOf(table: Table, { column: name, is, value }: Condition): (row: number) => boolean {
  const { cells } = columnNamed(table, name);
  if (is === 'contains') {
    const phrase = ` ${wordsOf(value).join(' ')} `;
    return (row) => ` ${wordsOf(cells[row] ?? '').join(' ')} `.includes(phrase);
  }
  if (is === '=' || is === '!=') {
    const wanted = value.toLowerCase();
    return (row) => (oneLine(cells[row] ?? '').toLowerCase() === wanted) === (is === '=');
  }
  if (!PLAIN_NUMBER.test(value)) throw new Fault('bad-input', `"${value}" is not a number.`);
  const { numbers } = numberColumn(table, name);
  return (row) => ORDERINGS[is].includes(Math.sign((numbers[row] ?? NaN) - Number(value)));
}

function matchingRows(table: Table, { where = [], match }: Query): number[] {
  const tests = where.map((condition) => testOf(table, condition));
  if (tests.length === 0) return allRows(table);
  return allRows(table).filter((row) =>
    match === 'any' ? tests.some((test) => test(row)) : tests.every((test) => test(row)),
  );
}

function rowsByValue({ cells }: Column, rows: number[]): number[][] {
  const groups = new Map<string, number[]>();
  for (const row of rows) {
    const key = fold(cells[row] ?? '');
    if (isPlaceholder(key)) continue;
    const group = groups.get(key);
    if (group) group.push(row);
    else groups.set(key, [row]);
  }
  return [...groups.values()];
}

function cellsOf(column: Column, rows: number[], skipped = 0): QueryResult {
  const cells = [...new Set(rows.map((row) => column.cells[row] ?? '').filter(Boolean))];
  if (cells.length === 0) {
    throw new Fault('bad-input', `No matching row has a value in the column ${column.name}.`);
  }
  const isBare = column.type === 'number' && /^[-+]?(?!0\d)[\d.,]+$/.test(cells[0] ?? '');
  const first = isBare ? (column.numbers[column.cells.indexOf(cells[0] ?? '')] ?? NaN) : NaN;
  const number = Number.isNaN(first) ? null : new Big(first);
  return { value: { kind: 'cells', cells, number }, rows, skipped };
}

function counting(count: number, rows: number[]): QueryResult {
  return { value: { kind: 'number', number: new Big(count), unit: '' }, rows, skipped: 0 };
}

function computing(table: Table, query: Query, matching: number[]): QueryResult {
  const ranks = query.operation === 'highest' || query.operation === 'lowest';
  const { numbers, unit, name } = numberColumn(table, ranks ? query.by : query.column);
  const rows = matching.filter((row) => !Number.isNaN(numbers[row]));
  const values = rows.map((row) => numbers[row] ?? NaN);
  const skipped = matching.length - rows.length;
  if (values.length === 0) {
    throw new Fault('bad-input', `No matching row has a number in the column ${name}.`);
  }
  if (query.operation === 'sum' || query.operation === 'average') {
    const sum = exactSum(values);
    const number = query.operation === 'sum' ? sum : sum.div(values.length);
    return { value: { kind: 'number', number, unit }, rows, skipped };
  }
  const better = query.operation === 'max' || query.operation === 'highest' ? Math.max : Math.min;
  const best = values.reduce((sofar, value) => better(sofar, value));
  const winners = rows.filter((row) => numbers[row] === best);
  return ranks
    ? cellsOf(columnNamed(table, query.column), winners, skipped)
    : { value: { kind: 'number', number: new Big(best), unit }, rows: winners, skipped };
}

/** Arithmetic is decimal, so money adds up exactly. A tie returns every winner. */
export function runQuery(table: Table, query: Query): QueryResult {
  const rows = matchingRows(table, query);
  switch (query.operation) {
    case 'rows':
      return { value: { kind: 'rows' }, rows, skipped: 0 };
    case 'count':
      return counting(rows.length, rows);
    case 'get':
      return cellsOf(columnNamed(table, query.column), rows);
    case 'distinct':
      return counting(rowsByValue(columnNamed(table, query.column), rows).length, rows);
    case 'commonest': {
      const column = columnNamed(table, query.column);
      const groups = rowsByValue(column, rows);
      const most = groups.reduce((size, group) => Math.max(size, group.length), 0);
      const winners = groups.filter((group) => group.length === most);
      const spellings = winners.flatMap((group) => group.slice(0, 1));
      return { ...cellsOf(column, spellings), rows: winners.flat() };
    }
    default:
      return computing(table, query, rows);
  }
}
