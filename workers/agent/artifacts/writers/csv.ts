import Papa from 'papaparse';
import { headingOf, valueRows } from '../../tables/derive.ts';
import type { Table } from '../../tables/table.ts';
import { proseOf, type Draft } from '../material.ts';
import { decode, encode, type Writer } from './writer.ts';

const delimiterOf = (file: string) => (/\.tsv$/i.test(file) ? '\t' : ',');

/** A spreadsheet would run a cell that starts like a formula. A signed number is none. */
export function withoutFormulas(text: string): string {
  return text.replace(
    /((?:^|[,;\t])"?)([=@]|[-+](?![\d.,]*(?:e[-+]\d+)?(?:[,;\t"]|$)))/gm,
    "$1'$2",
  );
}

/** Numbers get a decimal point and dates are ISO, whatever the source had. */
const gridOf = (table: Table) => [
  table.columns.map(headingOf),
  ...valueRows(table).map((row) => row.map((value) => String(value ?? ''))),
];

export function csvOf(table: Table, file: string): string {
  return Papa.unparse(gridOf(table), { delimiter: delimiterOf(file), newline: '\n' });
}

/** A lone figure with a decimal comma would fall into two cells. */
function textOf(draft: Draft): string {
  const { table, file, answer } = draft;
  if (table) return csvOf(table, file);
  return typeof answer.value === 'number' && !answer.body ? String(answer.value) : proseOf(draft);
}

export const csv: Writer = {
  write: (draft) => encode(withoutFormulas(textOf(draft))),
  holds(bytes, { table, file }) {
    const options = { delimiter: delimiterOf(file), newline: '\n' } as const;
    const { data, errors } = Papa.parse<string[]>(decode(bytes), options);
    const bare = (cell = '') => cell.replaceAll("'", '').toWellFormed();
    const isSame = (row: string[], at: number) =>
      row.every((cell, column) => bare(cell) === bare(data[at]?.[column]));
    return table ? gridOf(table).every(isSame) : errors.length === 0;
  },
};
