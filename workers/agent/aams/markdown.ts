/** AAMS's papers as Markdown. Every text of the user's or of a file is escaped: it is data. */
import { clip, oneLine } from '../text/words.ts';
import type { Workpaper } from './workpaper.ts';

const LONGEST_RESULT = 300;

export const escaped = (text: string) =>
  oneLine(text)
    .replace(/[\\`*_[\]<>|~&]/g, '\\$&')
    .replace(/^[#+=-]|[.)](?<=^\d+.)/, '\\$&');

export const tableOf = (columns: string[], rows: string[][]) =>
  [columns, columns.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');

export const paperOf = (...parts: string[]) => `${parts.join('\n\n')}\n`;

const listOf = (lines: string[]) => lines.map((line) => `- ${line}`).join('\n') || 'None.';

export function workpaperText(paper: Workpaper): string {
  const { session, title, models, tasks, read, made, decisions } = paper;
  const undone = tasks.filter(
    ({ request }) => !tasks.some((it) => it.request === request && it.status === 'done'),
  );
  return paperOf(
    `# ${escaped(title) || 'Session'}`,
    listOf([
      `STATUS: ${(session.status ?? 'open').toUpperCase()}`,
      `DATE: ${session.started.slice(0, 10)}`,
      `BY: ${['Loupe', ...models].map(escaped).join(', ')}`,
    ]),
    '## Goal',
    escaped(session.title || (tasks[0]?.request ?? '')) || 'None.',
    '## Tasks',
    listOf(
      tasks.map(({ request, status, result }) => {
        const outcome = result && `\n  - ${escaped(clip(result, LONGEST_RESULT))}`;
        return `[${status === 'done' ? 'x' : ' '}] ${escaped(request)}${outcome}`;
      }),
    ),
    '## Files touched',
    listOf([
      ...read.map((it) => `${escaped(it)} (read)`),
      ...made.map((it) => `${escaped(it)} (made)`),
    ]),
    '## Decisions',
    listOf(decisions.map(({ text }) => escaped(text))),
    '## Next steps',
    listOf([...new Set(undone.map(({ request }) => escaped(request)))]),
  );
}
