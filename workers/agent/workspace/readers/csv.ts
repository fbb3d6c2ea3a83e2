import Papa from 'papaparse';
import { Fault } from '../../../contracts/failure.ts';
import { tableOf, usualWidth } from '../../tables/grid.ts';
import { oneLine } from '../../text/words.ts';
import type { Reader } from './reader.ts';
import { textOf } from './text.ts';

// A tie goes to the earlier one: commas also appear within numbers, the others hardly do.
const SEPARATORS = ['\t', ';', '|', ','];

/** The separator under which most rows have one width. Papa's own guess trips over title rows. */
function separatorOf(text: string): string {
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

export const csvReader: Reader = {
  extensions: ['csv', 'tsv'],
  read(name, bytes) {
    const whole = textOf(name, bytes);
    const [hint = '', declared] = /^"?sep=(.)"?\n/i.exec(whole) ?? [];
    const text = whole.slice(hint.length);
    const separator = declared ?? separatorOf(text);
    const grid = cellsOf(name, text, separator).map((row) => row.map(oneLine));
    return { kind: 'table', name, table: tableOf(name, grid, separator === ';' ? ',' : '.') };
  },
};
