/** Shows how a file was read, as the preview and `loupe inspect` print it. */
import { Fault } from '../../contracts/failure.ts';
import type { Inspection, InspectionLimits, Value } from '../../contracts/files.ts';
import { isPlaceholder } from '../tables/quantities.ts';
import type { Column } from '../tables/table.ts';
import type { Content } from './readers/reader.ts';
import { contentsOf } from './readers/readers.ts';
import { eachFile } from './unpack.ts';

/** A cell that does not fit its column's type stays text, so that nothing is hidden. */
function valueAt(column: Column, row: number): Value {
  const cell = column.cells[row] ?? '';
  if (column.type === 'text') return cell || null;
  const other = isPlaceholder(cell) ? null : cell;
  if (column.type === 'date') return column.dates[row] ?? other;
  const number = column.numbers[row] ?? NaN;
  return Number.isNaN(number) || column.unit === null ? other : number;
}

export function inspectionOf(content: Content, limits: InspectionLimits): Inspection {
  const { name, part = '' } = content;
  const wordings = (content.kind === 'table' ? content.table : content).warnings;
  const warnings = wordings.map((warning) => warning[limits.language]());
  if (content.kind === 'document')
    return { kind: 'document', name, part, text: content.text, warnings };
  const { columns, rowCount } = content.table;
  return {
    kind: 'table',
    name,
    part,
    columns: columns.map((column) => ({
      name: column.name,
      type: column.type === 'number' && column.unit === null ? 'text' : column.type,
      ...(column.type === 'number' && column.unit ? { unit: column.unit } : {}),
    })),
    rowCount,
    rows: Array.from({ length: Math.min(rowCount, limits.rows) }, (_, row) =>
      columns.map((column) => valueAt(column, row)),
    ),
    warnings,
  };
}

/** Reads a file without storing it. What a ZIP holds and Loupe refuses is among the first warnings. */
export async function inspectBytes(
  name: string,
  bytes: Uint8Array,
  limits: InspectionLimits,
): Promise<Inspection[]> {
  const parts: Inspection[] = [];
  const refused = await eachFile(name, bytes, async (path, content) => {
    parts.push(...(await contentsOf(path, content)).map((part) => inspectionOf(part, limits)));
  });
  const messages = refused.map(({ message }) => message);
  if (!parts[0]) throw new Fault('bad-file', messages[0] ?? `${name} holds nothing to read.`);
  parts[0].warnings.push(...messages);
  return parts;
}
