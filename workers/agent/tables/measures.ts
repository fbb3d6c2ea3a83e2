/** Figures over rows. Arithmetic is decimal, so money adds up exactly. */
import Big from 'big.js';
import { Fault } from '../../contracts/failure.ts';
import { exactSum } from './quantities.ts';
import type { Query } from './query-schema.ts';
import { numberColumn, type Table } from './table.ts';

const least = (values: number[]) => new Big(values.reduce((a, b) => Math.min(a, b)));
const most = (values: number[]) => new Big(values.reduce((a, b) => Math.max(a, b)));

const FIGURES = {
  sum: exactSum,
  average: (values: number[]) => exactSum(values).div(values.length),
  min: least,
  max: most,
  range: (values: number[]) => most(values).minus(least(values)),
};

const isFigure = (operation: string): operation is keyof typeof FIGURES => operation in FIGURES;

/** The rows that can be computed on, and how to compute on any of them. */
export function measure(
  table: Table,
  { operation, column }: Pick<Query, 'operation' | 'column'>,
  matching: number[],
) {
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
