import Big from 'big.js';
import { Fault } from '../../contracts/failure.ts';
import { groupsOf, keysOf, ordered, type Group } from './arrange.ts';
import { matchingRows } from './conditions.ts';
import { exactSum } from './quantities.ts';
import type { Query } from './query-schema.ts';
import { columnNamed, numberColumn, type Column, type Table } from './table.ts';

export interface QueryResult {
  value:
    | { kind: 'rows' }
    | { kind: 'number'; number: Big; unit: string }
    /** `number` is that of the first cell, if the cell is a bare number. */
    | { kind: 'cells'; cells: string[]; number: Big | null }
    | { kind: 'groups'; groups: { label: string; number: Big }[]; unit: string };
  /** The rows that the value comes from. */
  rows: number[];
  /** Matching rows that were left out, because their cell holds no number. */
  skipped: number;
}

const FIGURES = {
  sum: exactSum,
  average: (values: number[]) => exactSum(values).div(values.length),
  min: (values: number[]) => new Big(values.reduce((a, b) => Math.min(a, b))),
  max: (values: number[]) => new Big(values.reduce((a, b) => Math.max(a, b))),
};

const isFigure = (operation: string): operation is keyof typeof FIGURES => operation in FIGURES;

const filledGroups = (column: Column, rows: number[]) =>
  groupsOf(column, rows).filter(({ label }) => label);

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

/** The rows that can be computed on, and how to compute on any of them. */
function measure(table: Table, { operation, column }: Query, matching: number[]) {
  if (operation === 'count') {
    return { rows: matching, unit: '', figureOf: (rows: number[]) => new Big(rows.length) };
  }
  if (!isFigure(operation)) throw new Fault('bad-input', `"${operation}" cannot be grouped.`);
  const { numbers, unit, name } = numberColumn(table, column);
  const rows = matching.filter((row) => !Number.isNaN(numbers[row]));
  if (rows.length === 0) {
    throw new Fault('bad-input', `No matching row has a number in the column ${name}.`);
  }
  const figureOf = (some: number[]) => FIGURES[operation](some.map((row) => numbers[row] ?? NaN));
  return { rows, unit, figureOf };
}

function computing(table: Table, query: Query, matching: number[]): QueryResult {
  const { rows, unit, figureOf } = measure(table, query, matching);
  const number = figureOf(rows);
  const isExtreme = query.operation === 'min' || query.operation === 'max';
  const keyOf = keysOf(table, columnNamed(table, query.column));
  const extreme = number.toNumber();
  const used = isExtreme ? rows.filter((row) => keyOf(row) === extreme) : rows;
  return {
    value: { kind: 'number', number, unit },
    rows: used,
    skipped: matching.length - rows.length,
  };
}

function grouping(table: Table, query: Query, matching: number[]): QueryResult {
  const { rows, unit, figureOf } = measure(table, query, matching);
  const column = columnNamed(table, query.group);
  const all = groupsOf(column, rows, query.per).map((group) => ({
    ...group,
    number: figureOf(group.rows),
  }));
  const keyOfRow = keysOf(table, column);
  const byLabel = ({ label, rows: [row = 0] }: Group) => (label ? keyOfRow(row) : null);
  const groups = ordered(all, byLabel, {});
  return {
    value: { kind: 'groups', groups, unit },
    rows,
    skipped: matching.length - rows.length,
  };
}

function ranking(table: Table, query: Query, matching: number[]): QueryResult {
  const by = columnNamed(table, query.by);
  if (by.type === 'text') throw new Fault('bad-input', `The column ${by.name} holds no numbers.`);
  const keyOf = keysOf(table, by);
  const order = query.operation === 'highest' ? 'descending' : 'ascending';
  const winners = ordered(matching, keyOf, { order, limit: query.limit ?? 1 });
  const skipped = matching.filter((row) => keyOf(row) === null).length;
  return cellsOf(columnNamed(table, query.column), winners, skipped);
}

/** Arithmetic is decimal, so money adds up exactly. A tie returns every winner. */
export function runQuery(table: Table, query: Query): QueryResult {
  const rows = matchingRows(table, query);
  if (query.group !== undefined) return grouping(table, query, rows);
  switch (query.operation) {
    case 'rows': {
      const keyOf = query.by === undefined ? null : keysOf(table, columnNamed(table, query.by));
      return {
        value: { kind: 'rows' },
        rows: keyOf ? ordered(rows, keyOf, query) : rows,
        skipped: 0,
      };
    }
    case 'count':
      return counting(rows.length, rows);
    case 'get':
      return cellsOf(columnNamed(table, query.column), rows);
    case 'distinct':
      return counting(filledGroups(columnNamed(table, query.column), rows).length, rows);
    case 'commonest': {
      const column = columnNamed(table, query.column);
      const size = (group: Group) => group.rows.length;
      const winners = ordered(filledGroups(column, rows), size, { order: 'descending', limit: 1 });
      const spellings = winners.flatMap((group) => group.rows.slice(0, 1));
      return { ...cellsOf(column, spellings), rows: winners.flatMap((group) => group.rows) };
    }
    case 'highest':
    case 'lowest':
      return ranking(table, query, rows);
    default:
      return computing(table, query, rows);
  }
}
