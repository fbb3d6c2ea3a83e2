/** A session at a glance. It is worked out from the log each time, so it holds nothing that was forgotten. */
import type { Language } from '../../contracts/answer.ts';
import { payloadsOf, type LogEvent, type Outcome } from '../../contracts/events.ts';
import type { MemoryEntry } from '../../contracts/memory.ts';
import { reportOf } from '../../contracts/report.ts';
import type { Session } from '../../contracts/sessions.ts';
import { clip } from '../text/words.ts';
import { groupedBy } from './groups.ts';

const LONGEST_TITLE = 80;

export interface Workpaper {
  session: Session;
  title: string;
  language: Language;
  models: string[];
  tasks: { request: string; status: Outcome['status'] | 'open'; result: string }[];
  read: string[];
  made: string[];
  /** Those that were made in it, whether or not they still hold. */
  decisions: MemoryEntry[];
}

export const titleOf = ({ title }: Session, firstRequest = '') =>
  title || clip(firstRequest, LONGEST_TITLE);

function filesReadIn(events: readonly LogEvent[]): string[] {
  const known = new Set(payloadsOf(events, 'task.started').flatMap(({ files }) => files));
  const called = payloadsOf(events, 'tool.called').flatMap(({ input }) => {
    const { file, files = [] } = input as { file?: string; files?: string[] };
    return [file ?? '', ...files];
  });
  const quoted = payloadsOf(events, 'task.ended').flatMap(({ outcome }) => {
    const { evidence = null, value = null } = outcome.status === 'done' ? outcome.answer : {};
    return evidence?.kind === 'passages' && value !== null
      ? (evidence.passages[0]?.file ?? [])
      : [];
  });
  return [...new Set([...called, ...quoted])].filter((file) => known.has(file));
}

export function workpaperOf(
  session: Session,
  events: readonly LogEvent[],
  entries: readonly MemoryEntry[],
): Workpaper {
  const starts = payloadsOf(events, 'task.started');
  const byTask = groupedBy(events, ({ task }) => task);
  const tasks = [...byTask.values()].flatMap((some): Workpaper['tasks'] => {
    const [start] = payloadsOf(some, 'task.started');
    const outcome = payloadsOf(some, 'task.ended')[0]?.outcome;
    if (!start) return [];
    const result = outcome ? reportOf(some).answer : '';
    return [{ request: start.text, status: outcome?.status ?? 'open', result }];
  });
  const made = [...new Set(payloadsOf(events, 'task.ended').flatMap((end) => end.artifacts))];
  return {
    session,
    tasks,
    made,
    title: titleOf(session, starts[0]?.text),
    language: starts[0]?.language ?? 'en',
    models: [...new Set(starts.map(({ model }) => model.name))],
    read: filesReadIn(events).filter((file) => !made.includes(file)),
    decisions: entries.filter(
      ({ kind, origin }) => kind === 'decision' && origin.by === 'chat' && byTask.has(origin.task),
    ),
  };
}
