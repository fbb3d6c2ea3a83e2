import { Fault } from '../../contracts/failure.ts';
import { counted, type Wording } from '../text/language.ts';
import { clip } from '../text/words.ts';
import { columnOf, type Spelling } from './columns.ts';
import { filledCells, headerOf, looksLikeData, uniqueNames, type Header } from './header.ts';
import { evidentMark } from './quantities.ts';
import type { Table } from './table.ts';
import { totalsIn } from './totals.ts';

const TOP_ROWS = 80;
const MOST_QUOTED = 5;

const skippedTitle = (count: number): Wording => ({
  en: () => `${counted(count, 'line', 'lines')} above the header did not count as data.`,
  de: () => `Über der Kopfzeile: ${counted(count, 'Zeile', 'Zeilen')} nicht als Daten gewertet.`,
});
const TWO_LINES: Wording = {
  en: () => 'Two lines were joined to make the header.',
  de: () => 'Die Kopfzeile wurde aus zwei Zeilen zusammengesetzt.',
};
const ODD_HEADER: Wording = {
  en: () => 'The header holds dates or amounts. If it is a row of data, say so under Files.',
  de: () =>
    'Die Kopfzeile enthält Daten oder Beträge. Falls sie keine ist, ändere das unter Dateien.',
};

function skippedRows(rows: string[][]): Wording[] {
  const texts = rows.slice(0, MOST_QUOTED).map((row) => clip(row.filter(Boolean).join(' | '), 80));
  const more = rows.length > MOST_QUOTED ? ` (+${rows.length - MOST_QUOTED})` : '';
  const wording = {
    en: () => `Left out as a total or a note: “${texts.join('”, “')}”${more}.`,
    de: () => `Als Summe oder Anmerkung ausgelassen: „${texts.join('“, „')}“${more}.`,
  };
  return rows.length > 0 ? [wording] : [];
}

/** Types the columns of rows that are known to be data. */
export function typedTable(names: string[], rows: string[][], how: Spelling): Table {
  const top = rows.slice(0, 1000).flat();
  const usualMark = evidentMark(top.filter((cell) => !how.declared?.has(cell))) ?? how.usualMark;
  const typed = uniqueNames(names)
    .map((name, index) => ({ name, index, cells: rows.map((row) => row[index] ?? '') }))
    .filter(({ index, cells }) => names[index] || cells.some(Boolean))
    .map(({ name, cells }) => columnOf(name, cells, { ...how, usualMark }));
  return {
    columns: typed.map(({ column }) => column),
    rowCount: rows.length,
    warnings: typed.flatMap(({ warnings }) => warnings),
  };
}

function headerIn(name: string, grid: string[][], rows: string[][], given?: number): Header {
  if (given === undefined) return headerOf(rows.slice(0, TOP_ROWS));
  const width = rows.reduce((most, { length }) => Math.max(most, length), 0);
  if (given === 0) return { names: Array<string>(width).fill(''), start: 0, end: 0 };
  const start = rows.indexOf(grid[given - 1] ?? []);
  if (start < 0)
    throw new Fault('bad-file', `Row ${given} of ${name} is empty, so it is no header.`);
  return headerOf(rows.slice(0, start + TOP_ROWS), start);
}

/** Takes the lines with one cell off the end that stand apart from the table. */
function popNotes(data: string[][], grid: string[][]): string[][] {
  const start = data.findLastIndex((row) => filledCells(row) > 1) + 1;
  const standsApart = (row: string[]) =>
    row.length === 1 || grid[grid.lastIndexOf(row) - 1]?.some(Boolean) === false;
  const first = start > 0 ? data.slice(start, start + TOP_ROWS).findIndex(standsApart) : -1;
  return first < 0 ? [] : data.splice(start + first);
}

/** Finds the table in a grid of trimmed cells. */
export function tableOf(name: string, grid: string[][], how: Spelling): Table {
  const rows = grid.filter((row) => row.some(Boolean));
  if (rows.length === 0) throw new Fault('bad-file', `${name} is empty.`);
  const { names, start, end } = headerIn(name, grid, rows, how.headerRow);
  const headings = rows.slice(start, end);
  const repeatsHeader = (row: string[]) =>
    headings.some((line) => row[0] === line[0] && row.join('\n') === line.join('\n'));
  const body = rows.slice(end).filter((row) => !repeatsHeader(row));
  const notes = names.length > 1 ? popNotes(body, grid) : [];
  const totals = totalsIn(body, how.decimalMark ? [how.decimalMark] : ['.', ',']);
  const data = totals.size > 0 ? body.filter((row) => !totals.has(row)) : body;

  const overlong = data.find(
    (row) => row.length > names.length && row.slice(names.length).some(Boolean),
  );
  if (overlong) {
    throw new Fault(
      'bad-file',
      `${name} has ${overlong.length} cells in row ${grid.indexOf(overlong) + 1}, but ${names.length} in its header. Put quotation marks around cells that hold the separator.`,
    );
  }
  const table = typedTable(names, data, how);
  const warnings = [
    ...(start > 0 ? [skippedTitle(start)] : []),
    ...(end - start > 1 ? [TWO_LINES] : []),
    ...(how.headerRow === undefined && end - start === 1 && looksLikeData(names)
      ? [ODD_HEADER]
      : []),
    ...skippedRows([...totals, ...notes]),
  ];
  return { ...table, warnings: [...warnings, ...table.warnings] };
}
