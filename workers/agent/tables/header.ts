/** Finds the lines that name a table's columns. */
import { oneLine } from '../text/words.ts';
import { isDate } from './dates.ts';
import { isNumeric, isPlaceholder } from './quantities.ts';

export const filledCells = (row: string[]) => row.filter(Boolean).length;

const isYear = (cell: string) => /^\d{4}$/.test(cell);
const isTyped = (cell: string) => isNumeric(cell) || isDate(cell);

/** The most frequent row length; the greater one on a tie. */
export function usualWidth(rows: string[][]): number {
  const counts = new Map<number, number>();
  for (const { length } of rows) counts.set(length, (counts.get(length) ?? 0) + 1);
  const wide = [...counts].filter(([width]) => width > 1);
  const [best] = (wide.length > 0 ? wide : [...counts]).sort((a, b) => b[1] - a[1] || b[0] - a[0]);
  return best?.[0] ?? 0;
}

/** Titles and account details fill few cells; the header is the first row that fills most. */
function headerIndex(top: string[][]): number {
  const fullest = Math.max(...top.map(filledCells));
  const width = usualWidth(top.map((row) => row.slice(0, row.findLastIndex(Boolean) + 1)));
  const isDetail = (row: string[]) => filledCells(row) < fullest && row[0]?.endsWith(':');
  const index = top.findIndex(
    (row) => filledCells(row) > fullest / 2 && row.length >= width && !isDetail(row),
  );
  // A header may leave cells empty, so a sparse row above is one if this row looks like data.
  const above = top[index - 1];
  const looksLikeData = top[index]?.some((cell) => isNumeric(cell) && !isYear(cell));
  return above && looksLikeData && above.length >= fullest ? index - 1 : Math.max(index, 0);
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

/** A line with no figure of its own, and a word above each column of figures. */
function continuesHeader(header: string[], [row, ...below]: string[][]): boolean {
  if (!row || below.length === 0 || row.some(isTyped)) return false;
  const typed = row.flatMap((cell, column) => {
    const cells = below.slice(0, 20).flatMap((other) => other[column] || []);
    return cells.length > 0 && cells.every(isTyped) ? { cell, above: header[column] } : [];
  });
  const worded = typed.filter(({ cell }) => !isPlaceholder(cell));
  return (
    worded.some(({ above }) => !above) || (worded.length > 1 && worded.length === typed.length)
  );
}

/** A merged cell spans the empty ones to its right. */
function joined(upper: string[], lower: string[]): string[] {
  let group = '';
  return Array.from({ length: Math.max(upper.length, lower.length) }, (_, column) => {
    group = upper[column] || (lower[column] ? group : '');
    const name = `${group} ${lower[column] ?? ''}`.trim();
    if (!lower[column]) group = '';
    return name;
  });
}

export interface Header {
  names: string[];
  /** Its first row, and the first row after it. */
  start: number;
  end: number;
}

/** `top` holds the first rows that are not empty. `start` is given where the user has said so. */
export function headerOf(top: string[][], given?: number): Header {
  const start = given ?? headerIndex(top.slice(0, 50));
  const [above = [], names = [], next = []] = [top[start - 1], top[start], top[start + 1]];
  const rest = top.slice(start + 1);
  const repeats = new Set(names.filter(Boolean)).size < filledCells(names);
  if (given === undefined && repeats && filledCells(above) > 1) {
    return { names: joined(above, names), start: start - 1, end: start + 1 };
  }
  if (isUnitRow(rest) && next.every((cell, column) => !cell || names[column])) {
    const units = next.map((cell) => cell.replace(/^[[(]|[\])]$|^-$/g, ''));
    const withUnits = names.map((name, at) => (units[at] ? `${name} (${units[at]})` : name));
    return { names: withUnits, start, end: start + 2 };
  }
  return continuesHeader(names, rest)
    ? { names: joined(names, next), start, end: start + 2 }
    : { names, start, end: start + 1 };
}

/** A header of dates and amounts is more likely a first row of data. */
export const looksLikeData = (names: string[]) =>
  names.some((name) => isTyped(name) && !/^\d{1,4}$/.test(name));

export function uniqueNames(header: string[]): string[] {
  const names = new Set<string>();
  const copies = new Map<string, number>();
  header.forEach((cell, index) => {
    const base = oneLine(cell) || `#${index + 1}`;
    let name = base;
    let copy = copies.get(base) ?? 1;
    while (names.has(name)) name = `${base} (${++copy})`;
    copies.set(base, copy);
    names.add(name);
  });
  return [...names];
}
