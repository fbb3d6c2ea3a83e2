/** Shows how a file was read, as the preview and `loupe inspect` print it. */
import { Fault } from '../../contracts/failure.ts';
import type { Inspection, InspectionLimits } from '../../contracts/files.ts';
import { valueRows } from '../tables/derive.ts';
import type { Content } from './readers/reader.ts';
import { contentsOf } from './readers/readers.ts';
import { scanOf, type Recogniser } from './scanner.ts';
import { eachFile } from './unpack.ts';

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
    rows: valueRows(content.table, limits.rows),
    warnings,
  };
}

/** Reads a file without storing it. What a ZIP holds and Loupe refuses is among the first warnings. */
export async function inspectBytes(
  name: string,
  bytes: Uint8Array,
  limits: InspectionLimits,
  recogniser: Recogniser,
): Promise<Inspection[]> {
  const parts: Inspection[] = [];
  const refused = await eachFile(name, bytes, async (path, content) => {
    const contents = await contentsOf(path, content, {}, scanOf(path, recogniser));
    parts.push(...contents.map((part) => inspectionOf(part, limits)));
  });
  const messages = refused.map(({ message }) => message);
  if (!parts[0]) throw new Fault('bad-file', messages[0] ?? `${name} holds nothing to read.`);
  parts[0].warnings.push(...messages);
  return parts;
}
