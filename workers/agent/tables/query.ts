import Big from 'big.js';
import { Fault } from '../../contracts/failure.ts';
import { groupsOf, keysOf, ordered, type Group } from './arrange.ts';
import { comparing, sharing } from './comparisons.ts';
import { matchingRows } from './conditions.ts';
import { opensWithNumbers } from './leading-numbers.ts';
import { measure } from './measures.ts';
import type { Condition, Query } from './query-schema.ts';
import { columnNamed, type Column, type Table } from './table.ts';

interface Side {
  condition: Condition;
  number: Big;
}

export interface QueryResult {
  value:
    | { kind: 'rows' }
    | { kind: 'verdict'; holds: boolean }
    | { kind: 'number'; number: Big; unit: string }
    /** `number` is that of the first cell, if the cell is a bare number. */
    | { kind: 'cells'; cells: string[]; number: Big | null }
    | { kind: 'groups'; groups: (Group & { number: Big })[]; unit: string }
    | { kind: 'sides'; sides: readonly [Side, Side]; unit: string }
    | { kind: 'share'; percent: Big; part: Big; whole: Big; unit: string; isOneSign: boolean };
  /** The rows that the value comes from. */
  rows: number[];
  /** Matching rows that were left out, because their cell holds no number. */
  skipped: number;
}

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
  // Where all are payments, the highest is the one that lies furthest below 0.
  const sign = all.every(({ number }) => number.lte(0)) ? -1 : 1;
  const byFigure = ({ label, number }: (typeof all)[number]) =>
    label ? sign * number.toNumber() : null;
  const groups = query.order ? ordered(all, byFigure, query) : ordered(all, byLabel, {});
  return {
    value: { kind: 'groups', groups, unit },
    rows: query.limit ? groups.flatMap((group) => group.rows) : rows,
    skipped: matching.length - rows.length,
  };
}

function ranking(table: Table, query: Query, matching: number[]): QueryResult {
  const by = columnNamed(table, query.by);
  if (by.type === 'text' && !opensWithNumbers(by))
    throw new Fault('bad-input', `The column ${by.name} holds no numbers.`);
  const keyOf = keysOf(table, by);
  const order = query.operation === 'highest' ? 'descending' : 'ascending';
  const winners = ordered(matching, keyOf, { order, limit: query.limit ?? 1 });
  const skipped = matching.filter((row) => keyOf(row) === null).length;
  return cellsOf(columnNamed(table, query.column), winners, skipped);
}

/** By place in the file. `previous` lies before the first matching row, and `next` after the last. */
function placing(table: Table, { operation, column }: Query, matching: number[]): QueryResult {
  const [first = NaN, last = NaN] = [matching[0], matching.at(-1)];
  const places: Record<string, number> = { first, last, next: last + 1, previous: first - 1 };
  const row = places[operation] ?? NaN;
  if (!(row >= 0 && row < table.rowCount))
    throw new Fault('bad-input', `There is no ${operation} row.`);
  return cellsOf(columnNamed(table, column), [row]);
}

/** A tie returns every winner. */
export function runQuery(
  table: Table,
  query: Query,
  rows = matchingRows(table, query),
): QueryResult {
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
    case 'exists':
      return { value: { kind: 'verdict', holds: rows.length > 0 }, rows, skipped: 0 };
    case 'commonest':
    case 'rarest': {
      const column = columnNamed(table, query.column);
      const size = (group: Group) => group.rows.length;
      const order = query.operation === 'rarest' ? 'ascending' : 'descending';
      const winners = ordered(filledGroups(column, rows), size, { order, limit: 1 });
      const spellings = winners.flatMap((group) => group.rows.slice(0, 1));
      return { ...cellsOf(column, spellings), rows: winners.flatMap((group) => group.rows) };
    }
    case 'first':
    case 'last':
    case 'next':
    case 'previous':
      return placing(table, query, rows);
    case 'difference':
    case 'more':
    case 'less':
      return comparing(table, query);
    case 'share':
      return sharing(table, query, rows);
    case 'highest':
    case 'lowest':
      return ranking(table, query, rows);
    default:
      return computing(table, query, rows);
  }
}
