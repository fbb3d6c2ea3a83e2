/** The writes that turn one state into another. */
import { Fault } from '../../contracts/failure.ts';
import { canonicalOf } from '../aams/canonical.ts';
import type { State } from './state.ts';

/** Records by their key. */
export type Edit<T> = Record<'added' | 'changed' | 'removed', Map<string, T>>;

export const isSame = (a: unknown, b: unknown) =>
  a === b || JSON.stringify(a) === JSON.stringify(b) || canonicalOf(a) === canonicalOf(b);

export function editOf<T>(before: T[], after: T[], keyOf: (record: T) => string): Edit<T> {
  const byKey = (records: T[]) => new Map(records.map((record) => [keyOf(record), record]));
  const edit: Edit<T> = { added: new Map(), changed: new Map(), removed: byKey(before) };
  const wanted = byKey(after);
  if (wanted.size < after.length)
    throw new Fault('bad-backup', 'The backup gives a record the id of a different one here.');
  for (const [key, record] of wanted) {
    const old = edit.removed.get(key);
    edit.removed.delete(key);
    if (old === undefined) edit.added.set(key, record);
    else if (!isSame(old, record)) edit.changed.set(key, record);
  }
  return edit;
}

export const idOf = ({ id }: { id: string }) => id;

export const editsOf = (before: State, after: State) => ({
  sessions: editOf(before.sessions, after.sessions, idOf),
  events: editOf(before.events, after.events, idOf),
  entries: editOf(before.entries, after.entries, idOf),
  forgotten: editOf(before.forgotten, after.forgotten, idOf),
  corrections: editOf(before.corrections, after.corrections, ({ key }) => key),
  files: editOf(before.files ?? [], after.files ?? [], ({ name }) => name),
});

export type Edits = ReturnType<typeof editsOf>;
