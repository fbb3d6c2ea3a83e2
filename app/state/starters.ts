/** First questions for a file, made from its own columns. */
import type { Inspection } from '../../workers/contracts/files.ts';

export type Starter =
  | { kind: 'read' }
  | { kind: 'highest'; figure: string }
  | { kind: 'chart'; figure: string; group: string };

const MOST_GROUPS = 12;

export function startersFor(part: Inspection | undefined): Starter[] {
  const starters: Starter[] = [{ kind: 'read' }];
  if (part?.kind !== 'table') return starters;
  const { columns, rows } = part;
  // Numbers that only name a row stand at the left, and sums at the right.
  const figure = columns.findLast(({ type }) => type === 'number')?.name;
  const group = columns.find(({ type }, at) => {
    const { size } = new Set(rows.map((row) => row[at]));
    return type === 'text' && size > 1 && size <= MOST_GROUPS && size < rows.length;
  })?.name;
  if (figure) starters.push({ kind: 'highest', figure });
  if (figure && group) starters.push({ kind: 'chart', figure, group });
  return starters;
}
