import Big from 'big.js';
import { Fault } from '../../contracts/failure.ts';
import { counted, type Wording } from '../text/language.ts';
import type { DecimalMark } from '../text/numbers.ts';
import { columnOf, evidentMark, isNumeric, isPlaceholder, numberOf } from './columns.ts';
import type { Table } from './table.ts';

const TOTAL_LABEL = /^(grand )?(totals?|sum|summe|gesamt|gesamtsumme|insgesamt):?$/i;

const skippedTitle = (count: number): Wording => ({
  en: () => `${counted(count, 'line', 'lines')} above the header did not count as data.`,
  de: () => `Über der Kopfzeile: ${counted(count, 'Zeile', 'Zeilen')} nicht als Daten gewertet.`,
});
const skippedRow = (row: string[]): Wording => {
  const text = row.filter(Boolean).join(' | ');
  return {
    en: () => `The closing line “${text}” did not count as data.`,
    de: () => `Die Schlusszeile „${text}“ wurde nicht als Daten gewertet.`,
  };
};

const filledCells = (row: string[]) => row.filter(Boolean).length;

/** The most frequent row length; the greater one on a tie. */
export function usualWidth(rows: string[][]): number {
  const counts = new Map<number, number>();
  for (const { length } of rows) counts.set(length, (counts.get(length) ?? 0) + 1);
  const wide = [...counts].filter(([width]) => width > 1);
  const [best] = (wide.length > 0 ? wide : [...counts]).sort((a, b) => b[1] - a[1] || b[0] - a[0]);
  return best?.[0] ?? 0;
}

/** Titles and account details fill few cells; the header is the first row that fills most. */
function headerIndex(rows: string[][]): number {
  const top = rows.slice(0, 50);
  const fullest = Math.max(...top.map(filledCells));
  const width = usualWidth(top.map((row) => row.slice(0, row.findLastIndex(Boolean) + 1)));
  const index = top.findIndex((row) => filledCells(row) > fullest / 2 && row.length >= width);
  // A header may leave cells empty, so a sparse row above is one if this row looks like data.
  const above = top[index - 1];
  const looksLikeData = top[index]?.some((cell) => isNumeric(cell) && !/^\d{4}$/.test(cell));
  return above && looksLikeData && above.length >= fullest ? index - 1 : Math.max(index, 0);
}

/** A total row says so in its first filled cell. "Total" is also a firm, so the sums must agree. */
function isTotal(row: string[], others: string[][], mark: DecimalMark): boolean {
  if (!TOTAL_LABEL.test(row.find(Boolean) ?? '')) return false;
  const leavesLabelsOut = row.every((cell) => TOTAL_LABEL.test(cell) || !cell || isNumeric(cell));
  const addsUp = row.some((cell, column) =>
    numberOf(cell, mark)?.eq(
      others.reduce((sum, other) => sum.plus(numberOf(other[column] ?? '', mark) ?? 0), new Big(0)),
    ),
  );
  return addsUp || (leavesLabelsOut && others.every((other) => !TOTAL_LABEL.test(other[0] ?? '')));
}

/** A line under the header that holds nothing but short labels, each above a column of numbers. */
function isUnitRow([row, ...below]: string[][]): boolean {
  const isUnit = (cell: string, column: number) =>
    cell.length <= 10 &&
    !isNumeric(cell) &&
    !isPlaceholder(cell) &&
    below.slice(0, 20).every((other) => !other[column] || isNumeric(other[column]));
  return (
    below.length > 1 &&
    !!row?.every((cell, column) => !cell || cell === '-' || isUnit(cell, column)) &&
    !row[0]?.match(/\p{L}{4}/u)
  );
}

function uniqueNames(header: string[]): string[] {
  const names: string[] = [];
  header.forEach((cell, index) => {
    const base = cell || `#${index + 1}`;
    let name = base;
    for (let copy = 2; names.includes(name); copy++) name = `${base} (${copy})`;
    names.push(name);
  });
  return names;
}

/** Finds the table in a grid of cells. `usualMark` is the decimal mark that its format suggests. */
export function tableOf(name: string, grid: string[][], usualMark: DecimalMark): Table {
  const rows = grid.filter((row) => filledCells(row) > 0);
  const start = headerIndex(rows);
  const header = rows[start];
  if (!header) throw new Fault('bad-file', `${name} is empty.`);
  const data = rows.slice(start + 1).filter((row) => row.join('\n') !== header.join('\n'));
  const warnings = start > 0 ? [skippedTitle(start)] : [];
  const units = isUnitRow(data) ? data.shift() : undefined;
  const mark = evidentMark(data.slice(0, 1000).flat()) ?? usualMark;

  for (let last = data.at(-1); last && data.length > 1; last = data.at(-1)) {
    const isFootnote =
      header.length > 1 &&
      filledCells(last) === 1 &&
      (last.length === 1 || grid[grid.lastIndexOf(last) - 1]?.some(Boolean) === false);
    if (!isFootnote && !isTotal(last, data.slice(0, -1), mark)) break;
    warnings.push(skippedRow(last));
    data.pop();
  }

  const overlong = data.find((row) => row.slice(header.length).some(Boolean));
  if (overlong) {
    throw new Fault(
      'bad-file',
      `${name} has ${overlong.length} cells in row ${grid.indexOf(overlong) + 1}, but ${header.length} in its header. Put quotation marks around cells that hold the separator.`,
    );
  }

  const withUnit = (heading: string, index: number) => {
    const unit = units?.[index]?.replace(/^[[(]|[\])]$|^-$/g, '');
    return unit ? `${heading} (${unit})` : heading;
  };
  const typed = uniqueNames(header.map(withUnit))
    .map((heading, index) => ({ heading, index, cells: data.map((row) => row[index] ?? '') }))
    .filter(({ index, cells }) => header[index] || cells.some(Boolean))
    .map(({ heading, cells }) => columnOf(heading, cells, mark));
  return {
    columns: typed.map(({ column }) => column),
    rowCount: data.length,
    warnings: [...warnings, ...typed.flatMap((entry) => entry.warnings)],
  };
}
