import { inspectionOf } from '../../workers/agent/workspace/inspection.ts';
import { contentsOf } from '../../workers/agent/workspace/readers/readers.ts';
import { scanOf } from '../../workers/agent/workspace/scanner.ts';
import type { FileCorrections, Inspection } from '../../workers/contracts/files.ts';
import { NO_SANDBOX } from './tasks.ts';

type TableInspection = Extract<Inspection, { kind: 'table' }>;

export async function readParts(
  name: string,
  source: string | Uint8Array,
  corrections?: FileCorrections,
): Promise<Inspection[]> {
  const bytes =
    typeof source === 'string' ? new TextEncoder().encode(source) : new Uint8Array(source);
  const contents = await contentsOf(name, bytes, corrections ?? {}, scanOf(name, NO_SANDBOX));
  return contents.map((content) => inspectionOf(content, { language: 'en', rows: 1000 }));
}

export function asTable(part: Inspection | undefined): TableInspection {
  if (part?.kind !== 'table') throw new Error('Not read as a table.');
  return part;
}

export function textIn([part]: Inspection[]): string {
  if (part?.kind !== 'document') throw new Error('Not read as a document.');
  return part.text;
}

export const readTable = async (source: string | Uint8Array, corrections = {}) =>
  asTable((await readParts('t.csv', source, { '': corrections }))[0]);

/** By column. */
export const valuesOf = ({ columns, rows }: TableInspection) =>
  Object.fromEntries(columns.map(({ name }, at) => [name, rows.map((row) => row[at])]));
