/** Tables that are made of other tables, and their values as other programs want them. */
import type { Value } from '../../contracts/files.ts';
import { isPlaceholder } from './quantities.ts';
import type { Column, Table } from './table.ts';

/** The row -1 gives an empty cell. */
export function columnAt(column: Column, rows: number[]): Column {
  const cells = rows.map((row) => column.cells[row] ?? '');
  if (column.type === 'text') return { ...column, cells };
  if (column.type === 'date')
    return { ...column, cells, dates: rows.map((row) => column.dates[row] ?? null) };
  return {
    ...column,
    cells,
    numbers: Float64Array.from(rows, (row) => column.numbers[row] ?? NaN),
  };
}

export function tableFrom(columns: Column[], warnings: Table['warnings'] = []): Table {
  return { columns, rowCount: columns[0]?.cells.length ?? 0, warnings };
}

export const rowsAt = ({ columns, warnings }: Table, rows: number[]): Table =>
  tableFrom(
    columns.map((column) => columnAt(column, rows)),
    warnings,
  );

/** A name that none of the columns has. */
export function freeName(columns: Column[], wanted: string): string {
  let name = wanted;
  for (let copy = 2; columns.some((column) => column.name === name); copy++)
    name = `${wanted} ${copy}`;
  return name;
}

/** A cell that does not fit its column's type stays text, so that nothing is hidden. */
export function valueAt(column: Column, row: number): Value {
  const cell = column.cells[row] ?? '';
  if (column.type === 'text') return cell || null;
  const other = () => (isPlaceholder(cell) ? null : cell);
  if (column.type === 'date') return column.dates[row] ?? other();
  const number = column.numbers[row] ?? NaN;
  return Number.isNaN(number) || column.unit === null ? other() : number;
}

export const valueRows = ({ columns, rowCount }: Table, limit = rowCount): Value[][] =>
  Array.from({ length: Math.min(rowCount, limit) }, (_, row) =>
    columns.map((column) => valueAt(column, row)),
  );

/** Values come without their unit, so it goes into the heading. */
export function headingOf(column: Column): string {
  const unit = column.type === 'number' && column.unit;
  return unit && !column.name.includes(unit) ? `${column.name} (${unit})` : column.name;
}

export function recordsOf(table: Table): Record<string, Value>[] {
  return valueRows(table).map((row) =>
    Object.fromEntries(table.columns.map(({ name }, at) => [name, row[at] ?? null])),
  );
}
