import Papa from 'papaparse';
import { Fault } from '../../../contracts/failure.ts';
import { tableOf } from '../../tables/grid.ts';
import { usualWidth } from '../../tables/header.ts';
import type { Read } from './reader.ts';
import { rawTextOf } from './text.ts';

const TOP_CHARACTERS = 500_000;
/** Each is a string in memory. Far more would end the tab. */
const MOST_CELLS = 20_000_000;

// A tie goes to the earlier one: commas also appear within numbers, the others hardly do.
const SEPARATORS = ['\t', ';', '|', ','];

/** The separator under which most rows have one width. Papa's own guess trips over title rows. */
function separatorOf(top: string): string {
  const text = top.replaceAll('\r', '');
  const fits = SEPARATORS.map((delimiter) => {
    const { data } = Papa.parse<string[]>(text, { delimiter, preview: 200, skipEmptyLines: true });
    const width = usualWidth(data);
    const even = data.filter((row) => row.length === width).length;
    // Without a heading for its second part, "3,5" is one number.
    const isOneColumn =
      data[0]?.length === 1 &&
      data.slice(1).every((row) => /^-?[\d.]+(,\d+)?$/.test(row.join(delimiter)));
    return width > 1 && !isOneColumn ? even : 0;
  });
  return SEPARATORS[fits.indexOf(Math.max(...fits))] ?? ',';
}

function cellsOf(name: string, text: string, delimiter: string): string[][] {
  const doubled = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  const [problem] = doubled.errors;
  if (!problem) return doubled.data;
  const escaped = Papa.parse<string[]>(text, { delimiter, newline: '\n', escapeChar: '\\' });
  if (escaped.errors.length === 0) return escaped.data;
  const line = text.slice(0, problem.index).split('\n').length;
  throw new Fault('bad-file', `${name} has a quotation mark in line ${line} that is not closed.`);
}

function checkSize(name: string, text: string, separator: string): void {
  let cells = 0;
  for (const mark of text.length > MOST_CELLS ? [separator, '\n'] : []) {
    for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) cells++;
  }
  if (cells <= MOST_CELLS) return;
  const limit = `${MOST_CELLS / 1e6} million cells`;
  throw new Fault('bad-file', `${name} has more than the limit of ${limit}. Split it into parts.`);
}

export const readCsv: Read = (name, bytes, { '': corrections = {} }) => {
  // A line's closing "\r" goes with the spaces around its last cell. One within a cell stays.
  const whole = rawTextOf(name, bytes).replace(/\r(?!\n)/g, '\n');
  const [hint = '', declared] = /^"?sep=(.)"?\r?\n/i.exec(whole) ?? [];
  const text = whole.slice(hint.length);
  const separator = corrections.separator ?? declared ?? separatorOf(text.slice(0, TOP_CHARACTERS));
  checkSize(name, text, separator);
  const grid = cellsOf(name, text, separator);
  for (const row of grid) row.forEach((cell, column) => (row[column] = cell.trim()));
  const usualMark = separator === ';' ? ',' : '.';
  return [{ kind: 'table', table: tableOf(name, grid, { ...corrections, usualMark }) }];
};
