/** What forgetting erases from the log. A merge and a snapshot go by the same rule. */
import type { LogEvent } from '../../contracts/events.ts';
import type { StoredEntry } from '../../contracts/memory.ts';
import { phraseOf } from '../text/words.ts';

/** A shorter text, such as "yes", also stands in tasks that have nothing to do with the entry. */
const SHORTEST_SOUGHT = 12;

export const isErased = ({ payload }: LogEvent) => payload.type === 'erased';

/** Without its salt, the text cannot be guessed from its hash. */
export const erased = (event: LogEvent): LogEvent => ({
  ...event,
  salt: '',
  payload: { type: 'erased' },
});

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return value instanceof Object ? Object.values(value).flatMap(textsIn) : [];
}

/** Tells whether an event names one of the entries, or holds its words in any case or spacing. */
function tracing(entries: readonly StoredEntry[]): (event: LogEvent) => boolean {
  const ids = new Set(entries.map(({ id }) => id));
  const sought = entries
    .filter(({ text }) => text.length >= SHORTEST_SOUGHT)
    .map(({ text }) => phraseOf(text))
    .filter((words) => words.trim() !== '');
  return ({ payload }) =>
    textsIn(payload).some((text) => {
      if (ids.has(text)) return true;
      if (sought.length === 0 || text.length < SHORTEST_SOUGHT) return false;
      const words = phraseOf(text);
      return sought.some((it) => words.includes(it));
    });
}

const isTalk = ({ payload: { type } }: LogEvent) =>
  type.startsWith('model.') || type === 'reply.rejected';

/**
 * The events that must be erased with the entries, of events that are in order. A task goes whole if it
 * made an entry, or if its request, its answer or a step's holds one. Of a task that had one merely before its
 * eyes, only those steps go, and the talk with the model from there on, which may quote a part.
 */
export function toErase(events: readonly LogEvent[], entries: readonly StoredEntry[]): LogEvent[] {
  if (entries.length === 0) return [];
  const holds = tracing(entries);
  const whole = new Set(entries.flatMap(({ origin }) => (origin.by === 'chat' ? origin.task : [])));
  const touched = new Set<string>();
  const single = new Set<LogEvent>();
  for (const event of events) {
    if (holds(event)) {
      single.add(event);
      touched.add(event.task);
      if (/^(task|step)\./.test(event.payload.type)) whole.add(event.task);
    } else if (touched.has(event.task) && isTalk(event)) {
      single.add(event);
    }
  }
  return events.filter((event) => !isErased(event) && (whole.has(event.task) || single.has(event)));
}
