import writeWorkbook, { type Cell } from 'write-excel-file/universal';
import type { Value } from '../../../contracts/files.ts';
import { headingOf, valueAt } from '../../tables/derive.ts';
import type { Column } from '../../tables/table.ts';
import { officeXml } from '../../workspace/readers/archive.ts';
import { sheetsOf } from '../../workspace/readers/xlsx.ts';
import { partsOf, proseOf, type Draft } from '../material.ts';
import { checkSize, hasInOrder, printable, type Writer } from './writer.ts';

/** Also below a sheet's limit of rows. */
const MOST_CELLS = 1_000_000;
const LONGEST_NAME = 31;
const HEADER = { fontWeight: 'bold', textColor: '#ffffff', backgroundColor: '#0d6b62' } as const;
const DAYS = { en: 'yyyy-mm-dd', de: 'dd.mm.yyyy' };

type Content = Value | Date;

/** A sheet's dates have no zone, and are not to be trusted before March 1900. */
function contentAt(column: Column, row: number): Content {
  const value = valueAt(column, row);
  const date = column.type === 'date' && column.dates[row];
  if (!date || date < '1900-03') return typeof value === 'string' ? printable(value) : value;
  return new Date(date.length > 10 ? `${date.slice(0, 19)}Z` : date);
}

function gridOf(draft: Draft): Content[][] {
  const { table, answer } = draft;
  if (table) {
    const rowAt = (_: unknown, row: number) =>
      table.columns.map((column) => contentAt(column, row));
    const headings = table.columns.map((column) => printable(headingOf(column)));
    return [headings, ...Array.from({ length: table.rowCount }, rowAt)];
  }
  const lines = printable(proseOf(draft))
    .split('\n')
    .filter((line) => line.trim());
  const values = typeof answer.value === 'number' && !answer.body ? [answer.value] : lines;
  return [[draft.title], ...values.map((value) => [value])];
}

function formatOf(contents: Content[], { language }: Draft): { number?: string; date: string } {
  const numbers = contents.filter((content) => typeof content === 'number');
  const hasCents =
    !numbers.every(Number.isInteger) && numbers.every((n) => Number(n.toFixed(2)) === n);
  const hasTime = contents.some((content) => content instanceof Date && +content % 86_400_000);
  return {
    number: hasCents ? '#,##0.00' : undefined,
    date: DAYS[language] + (hasTime ? ' hh:mm' : ''),
  };
}

/** A string is typed as one, so no spreadsheet takes it for a formula. */
function cellOf(value: Content, format?: ReturnType<typeof formatOf>): Cell {
  if (value instanceof Date) return { type: Date, value, format: format?.date };
  if (typeof value === 'number') return { type: Number, value, format: format?.number };
  return value ? { type: String, value } : null;
}

function isSame(read: unknown, meant: Content): boolean {
  if (meant instanceof Date) return read instanceof Date && Math.abs(+read - +meant) < 1000;
  if (typeof meant === 'number') return read === meant;
  return hasInOrder(typeof read === 'string' ? read : '', [meant ?? '']);
}

function sheetOf(draft: Draft) {
  const [headings = [], ...rows] = gridOf(draft);
  const columns = headings.map((_, at) => rows.map((row) => row[at] ?? null));
  const formats = columns.map((contents) => formatOf(contents, draft));
  const widths = columns.map((contents, at) => {
    const lengths = [headings[at], ...contents.slice(0, 200)].map((content) =>
      content instanceof Date ? (formats[at]?.date.length ?? 0) : String(content ?? '').length,
    );
    return { width: Math.min(Math.max(...lengths) + 4, 60) };
  });
  const header = headings.map((value, at): Cell => {
    const align = typeof columns[at]?.[0] === 'string' ? 'left' : 'right';
    return { ...HEADER, align, type: String, value: String(value) };
  });
  const body = rows.map((row) => row.map((value, at) => cellOf(value, formats[at])));
  return { data: [header, ...body], columns: widths, stickyRowsCount: 1 };
}

/** A sheet's name is short, lacks some signs, and differs from the others in more than case. */
function sheetNames(parts: Draft[]): string[] {
  const names: string[] = [];
  for (const { title } of parts) {
    const words =
      printable(title)
        .replace(/[[\]:*?/\\']/g, ' ')
        .trim() || 'Loupe';
    const ending = (end: string) =>
      printable(words.slice(0, LONGEST_NAME - end.length)).trim() + end;
    let name = ending('');
    for (let copy = 2; names.some((other) => other.toLowerCase() === name.toLowerCase()); copy++)
      name = ending(` ${copy}`);
    names.push(name);
  }
  return names;
}

export const xlsx: Writer = {
  async write(draft) {
    checkSize(draft, MOST_CELLS);
    const parts = partsOf(draft);
    const names = sheetNames(parts);
    const sheets = parts.map((part, at) => ({ sheet: names[at], ...sheetOf(part) }));
    return new Uint8Array(await (await writeWorkbook(sheets).toBlob()).arrayBuffer());
  },
  async holds(bytes, draft) {
    const sheets = await sheetsOf(draft.file, await officeXml(draft.file, 'XLSX', bytes));
    return partsOf(draft).every((part, sheet) =>
      gridOf(part).every((row, at) =>
        row.every((meant, column) => isSame(sheets[sheet]?.data[at]?.[column], meant)),
      ),
    );
  },
};
