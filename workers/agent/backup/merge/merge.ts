import type { Session } from '../../../contracts/sessions.ts';
import { uuidOf } from '../../aams/canonical.ts';
import { compare, countsOf, type State } from '../state.ts';
import { mergedLogs } from './branches.ts';
import { mergedEntries } from './entries.ts';
import { mergedFiles } from './files.ts';
import { joinedBy, joinedLists } from './joins.ts';

const isUnused = (state: State) => Object.values(countsOf(state)).every((count) => count === 0);

/** A new profile brings nothing to a merge, not even the blank session that it started with. */
const logOf = (side: State, other: State) =>
  isUnused(side) && !isUnused(other) ? { sessions: [], events: [] } : side;

/** The highest number is the current session, and the next task must not land in a closed one. */
async function withOpenSession(sessions: Session[]): Promise<Session[]> {
  const current = sessions.toSorted((a, b) => a.number - b.number).at(-1);
  if (!current || (current.status ?? 'open') === 'open') return sessions;
  const { id, number, changed = current.started } = current;
  const next = { id: await uuidOf('after', id, number), number: number + 1, started: changed };
  return [...sessions, next].sort((a, b) => compare(a.id, b.id));
}

/** Of two sides that went through `withoutForgotten`. Their order does not matter, and merging either again changes nothing. */
export async function merged(a: State, b: State): Promise<State> {
  const { sessions, events } = await mergedLogs(logOf(a, b), logOf(b, a));
  return {
    sessions: await withOpenSession(sessions),
    events,
    entries: mergedEntries(a.entries, b.entries),
    forgotten: a.forgotten,
    corrections: joinedBy(
      [...a.corrections, ...b.corrections],
      ({ key }) => key,
      (x, y) => ({ key: x.key, categories: joinedLists(x.categories, y.categories) }),
    ),
    files: a.files && b.files ? mergedFiles(a.files, b.files) : (a.files ?? b.files),
  };
}
