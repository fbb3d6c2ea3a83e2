import type { Result } from '../../contracts/failure.ts';
import { allRows, excerpt } from '../tables/table.ts';
import type { Content } from './readers/reader.ts';

const MOST_LINES = 12;
const LONGEST_LINE = 160;

function linesOf(content: Content): string[] {
  if (content.kind === 'document') return content.text.split('\n', 200).filter((it) => it.trim());
  const { columns, rows } = excerpt(content.table, allRows(content.table), MOST_LINES);
  return [columns, ...rows.map(({ cells }) => cells)].map((cells) => cells.join(' | '));
}

/** The first lines of a file, for the user to judge a change by. '' if it cannot be read. */
export function previewOf(contents: Result<Content[]>): string {
  const lines = contents.ok ? contents.value.flatMap(linesOf) : [];
  const shown = lines.slice(0, MOST_LINES).map((it) => it.slice(0, LONGEST_LINE).toWellFormed());
  return [...shown, ...(lines.length > MOST_LINES ? ['…'] : [])].join('\n');
}
