import type { Rows } from '../../contracts/answer.ts';
import { Fault } from '../../contracts/failure.ts';
import type { Wording } from '../text/language.ts';
import { leadingNumbers } from './leading-numbers.ts';

export type Column = {
  /** One line, and unique within its table. */
  name: string;
  cells: string[];
} & (
  | { type: 'text' }
  /** As ISO text; null where the cell holds none. */
  | { type: 'date'; dates: (string | null)[] }
  | {
      type: 'number';
      /** NaN where the cell holds none. Each prints as its cell's decimal, which `Big` computes with. */
      numbers: Float64Array;
      /** The sign or unit that its numbers carry, or ''; null if they differ. */
      unit: string | null;
    }
);

export interface Table {
  columns: Column[];
  rowCount: number;
  /** What the reader assumed or left out. */
  warnings: Wording[];
}

export function allRows(table: Table): number[] {
  return Array.from({ length: table.rowCount }, (_, row) => row);
}

/** The first `limit` of those rows, for showing. */
export function excerpt(table: Table, rows: number[], limit: number): Rows {
  return {
    columns: table.columns.map((column) => column.name),
    rows: rows.slice(0, limit).map((row) => ({
      number: row + 1,
      cells: table.columns.map((column) => column.cells[row] ?? ''),
    })),
    total: rows.length,
  };
}

export function columnNamed(table: Table, name: string | undefined): Column {
  const column = table.columns.find((candidate) => candidate.name === name);
  if (column) return column;
  const names = table.columns.map((candidate) => candidate.name).join(', ');
  throw new Fault('bad-input', `Name one of the table's columns: ${names}.`);
}

export function numberColumn(table: Table, name: string | undefined) {
  const column = columnNamed(table, name);
  const leading = column.type === 'text' && leadingNumbers(column);
  if (leading) return { numbers: leading, unit: '', name: column.name };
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

/** For comparing and ranking, where a tied place "T2" among numbers counts. A sum leaves it out. */
export function comparable(table: Table, name: string): Float64Array {
  const { numbers } = numberColumn(table, name);
  return leadingNumbers(columnNamed(table, name)) ?? numbers;
}
