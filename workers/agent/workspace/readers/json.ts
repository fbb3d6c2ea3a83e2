import { Fault, messageOf } from '../../../contracts/failure.ts';
import type { Corrections, FileCorrections } from '../../../contracts/files.ts';
import { tableOf, typedTable } from '../../tables/grid.ts';
import { clip } from '../../text/words.ts';
import { documentOf, type Part, type Read } from './reader.ts';
import { textOf } from './text.ts';

const DEEPEST = 8;
const MOST_COLUMNS = 2000;

type Fields = Record<string, unknown>;

const isRecord = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const isListOf = <T>(value: unknown, fits: (item: unknown) => item is T): value is T[] =>
  Array.isArray(value) && value.length > 0 && value.every(fits);

/** An integer too long for a double stays as it was written. */
const keepingDigits = (_key: string, value: unknown, context?: { source?: string }) =>
  typeof value === 'number' && /^-?\d{16,}$/.test(context?.source ?? '') ? context?.source : value;

function parsed(text: string, place: string): unknown {
  try {
    return JSON.parse(text, /\d{16}/.test(text) ? keepingDigits : undefined);
  } catch (thrown) {
    throw new Fault('bad-file', `${place} is not valid JSON: ${clip(messageOf(thrown), 160)}`);
  }
}

/** Nested fields, by their dotted paths. */
function leavesOf(record: Fields, prefix = '', depth = 0): [string, unknown][] {
  return Object.entries(record).flatMap(([key, value]): [string, unknown][] =>
    isRecord(value) && depth < DEEPEST
      ? leavesOf(value, `${prefix}${key}.`, depth + 1)
      : [[prefix + key, value]],
  );
}

/** Writes values as cells, and notes which of them are numbers. */
function cellWriter(corrections?: Corrections) {
  const declared = new Set<string>();
  const cellOf = (value: unknown) => {
    if (typeof value === 'string') return value.trim().normalize();
    const cell = value === null || value === undefined ? '' : JSON.stringify(value);
    if (typeof value === 'number') declared.add(cell);
    return cell;
  };
  return { cellOf, spelling: { ...corrections, usualMark: '.', declared } as const };
}

function recordTable(name: string, records: Fields[], corrections?: Corrections): Part {
  const { cellOf, spelling } = cellWriter(corrections);
  const columns = new Map<string, number>();
  const rows = records.map((record) => {
    const row: string[] = [];
    for (const [path, value] of leavesOf(record)) {
      if (!columns.has(path)) columns.set(path, columns.size);
      row[columns.get(path) ?? 0] = cellOf(value);
    }
    if (columns.size <= MOST_COLUMNS) return row;
    throw new Fault(
      'bad-file',
      `${name} has over ${MOST_COLUMNS} different fields, too many for a table.`,
    );
  });
  return { kind: 'table', table: typedTable([...columns.keys()], rows, spelling) };
}

/** Each list of records is a table. What else there is becomes a text. */
function partsOf(name: string, value: unknown, corrections: FileCorrections): Part[] {
  if (isListOf(value, isRecord)) return [recordTable(name, value, corrections[''])];
  if (isListOf(value, (row): row is unknown[] => Array.isArray(row))) {
    const { cellOf, spelling } = cellWriter(corrections['']);
    const grid = value.map((row) => row.map(cellOf));
    return [{ kind: 'table', table: tableOf(name, grid, spelling) }];
  }
  const leaves = isRecord(value) ? leavesOf(value) : [];
  if (leaves.length === 0) return documentOf(name, JSON.stringify(value, null, 2));
  const tables = leaves.flatMap(([part, list]) =>
    isListOf(list, isRecord) ? { ...recordTable(name, list, corrections[part]), part } : [],
  );
  const lines = leaves
    .filter(([, leaf]) => !isListOf(leaf, isRecord))
    .map(([path, leaf]) => `- ${path}: ${typeof leaf === 'string' ? leaf : JSON.stringify(leaf)}`);
  return [...tables, ...(lines.length > 0 ? documentOf(name, lines.join('\n')) : [])];
}

function linesOf(name: string, text: string): unknown[] {
  return text
    .split('\n')
    .flatMap((line, at) => (line.trim() ? [parsed(line, `Line ${at + 1} of ${name}`)] : []));
}

export const readJson: Read = (name, bytes, corrections) => {
  const text = textOf(name, bytes);
  // Programs give either ending to either form.
  const isLines = /^\s*(\{.*\}|\[.*\])[ \t]*\n\s*[{[]/.test(text);
  return partsOf(name, isLines ? linesOf(name, text) : parsed(text, name), corrections);
};
