/** What one side has forgotten, both lose: in a merge, a replace and a rollback alike. */
import type { LogEvent } from '../../../contracts/events.ts';
import type { StoredEntry } from '../../../contracts/memory.ts';
import { erased, isErased, toErase } from '../../aams/erasure.ts';
import { idOf } from '../edits.ts';
import type { State } from '../state.ts';
import { identityOf } from './branches.ts';
import { joinedBy, ranked } from './joins.ts';

/** Where the user forgot an entry, its words in a later task are the user's own, said anew. */
function tracesIn({ events, forgotten }: State, gone: StoredEntry[]): LogEvent[] {
  const times = new Map(forgotten.map(({ id, time }) => [id, time]));
  const known = gone.filter(({ id }) => times.has(id));
  const unknown = gone.filter(({ id }) => !times.has(id));
  const last =
    known
      .map(({ id }) => times.get(id) ?? '')
      .sort()
      .at(-1) ?? '';
  const before = events.filter(({ time }) => time <= last);
  return [...events.filter(isErased), ...toErase(events, unknown), ...toErase(before, known)];
}

/** Both sides, each with the tombstones of both. */
export function withoutForgotten(a: State, b: State): [State, State] {
  const tombstones = [...a.forgotten, ...b.forgotten];
  const forgotten = joinedBy(tombstones, idOf, (x, y) => ranked(x, y, ({ time }) => time)[0]);
  const ids = new Set(forgotten.map(idOf));
  const gone = [...a.entries, ...b.entries].filter(({ id }) => ids.has(id));
  const doomed = new Set([a, b].flatMap((side) => tracesIn(side, gone)).map(identityOf));
  const isDoomed = (event: LogEvent) => !isErased(event) && doomed.has(identityOf(event));
  const cleared = (side: State): State => ({
    ...side,
    forgotten,
    entries: side.entries.filter(({ id }) => !ids.has(id)),
    events: side.events.map((event) => (isDoomed(event) ? erased(event) : event)),
  });
  return [cleared(a), cleared(b)];
}
