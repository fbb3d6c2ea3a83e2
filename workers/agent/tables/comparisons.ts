/** Queries that set two figures against each other. Each is a column's sum, or else a count. */
import Big from 'big.js';
import { Fault } from '../../contracts/failure.ts';
import { matchingRows } from './conditions.ts';
import { measure } from './measures.ts';
import type { Condition, Query } from './query-schema.ts';
import type { QueryResult } from './query.ts';
import { allRows, numberColumn, type Table } from './table.ts';

function figure(table: Table, { column }: Query, matching: number[]) {
  const operation = column === undefined ? 'count' : 'sum';
  const { rows, unit, figureOf } = measure(table, { operation, column }, matching);
  return { rows, unit, number: figureOf(rows), skipped: matching.length - rows.length };
}

export function comparing(table: Table, query: Query): QueryResult {
  const { where = [], between: [one, other] = [] } = query;
  if (!one || !other) throw new Fault('bad-input', 'Name the two sides in "between".');
  const sideOf = (condition: Condition) => ({
    condition,
    ...figure(table, query, matchingRows(table, { where: [...where, condition] })),
  });
  const sides = [sideOf(one), sideOf(other)] as const;
  return {
    value: { kind: 'sides', sides, unit: sides[0].unit },
    rows: [...new Set(sides.flatMap(({ rows }) => rows))].sort((a, b) => a - b),
    skipped: sides[0].skipped + sides[1].skipped,
  };
}

/** Where a column has both signs, as an account has, the whole is that of the part's own sign. */
export function sharing(table: Table, query: Query, matching: number[]): QueryResult {
  const { number: part, rows, skipped, unit } = figure(table, query, matching);
  const numbers = query.column === undefined ? null : numberColumn(table, query.column).numbers;
  const opposes = (row: number) => (numbers?.[row] ?? 0) * part.s < 0;
  const inPart = new Set(rows);
  const peers = allRows(table).filter((row) => inPart.has(row) || !opposes(row));
  const whole = figure(table, query, peers).number;
  if (whole.eq(0)) throw new Fault('bad-input', 'The whole is zero, so nothing is a share of it.');
  const percent = new Big(100).times(part).div(whole);
  const isOneSign = peers.length < table.rowCount;
  return { value: { kind: 'share', percent, part, whole, unit, isOneSign }, rows, skipped };
}
