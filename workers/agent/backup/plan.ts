/** Works out a restore in full before anything is written. The preview shows this very plan. */
import type { Changes, Difference, RestoreMode } from '../../contracts/backup.ts';
import type { LogEvent } from '../../contracts/events.ts';
import { isErased } from '../aams/erasure.ts';
import { editOf, editsOf, idOf, type Edit, type Edits } from './edits.ts';
import { identityOf } from './merge/branches.ts';
import { withoutForgotten } from './merge/forgetting.ts';
import { merged } from './merge/merge.ts';
import { usedSessions, type State } from './state.ts';

export interface Plan {
  edits: Edits;
  /** For the safety snapshot: the present state, less what either side has forgotten. */
  kept: State;
  changes: Changes;
}

const differenceOf = ({ added, changed, removed }: Edit<unknown>): Difference => ({
  added: added.size,
  changed: changed.size,
  removed: removed.size,
});

/** An event that a merge files under a branch, or under two, is still the same event. */
function eventDifference(before: LogEvent[], after: LogEvent[]): Difference {
  const payloads = (events: LogEvent[]) => [
    ...new Map(events.map((event) => [identityOf(event), event.payload])),
  ];
  return differenceOf(editOf(payloads(before), payloads(after), ([identity]) => identity));
}

const erasedIn = ({ events }: State) => events.filter(isErased).length;

/** `present` has files if, and only if, `incoming` has. */
export async function planOf(present: State, incoming: State, mode: RestoreMode): Promise<Plan> {
  const [kept, admitted] = withoutForgotten(present, incoming);
  const next = mode === 'merge' ? await merged(kept, admitted) : admitted;
  const edits = editsOf(present, next);
  const broughtSessions = new Set(incoming.sessions.map(idOf));
  const broughtNames = new Set(incoming.files?.map(({ name }) => name));
  const changes: Changes = {
    isAny: Object.values(edits).some((edit) => Object.values(edit).some(({ size }) => size > 0)),
    entries: differenceOf(edits.entries),
    sessions: differenceOf(editOf(usedSessions(present), usedSessions(next), idOf)),
    events: eventDifference(present.events, next.events),
    corrections: differenceOf(edits.corrections),
    files: differenceOf(edits.files),
    branches: [...edits.sessions.added.values()].filter(
      ({ id, branchOf }) => branchOf && !broughtSessions.has(id),
    ).length,
    renamed: [...edits.files.added.keys()].filter((name) => !broughtNames.has(name)),
    erased: {
      entries: present.entries.length - kept.entries.length,
      events: erasedIn(kept) - erasedIn(present),
    },
    withheld: incoming.entries.length - admitted.entries.length,
  };
  return { edits, kept, changes };
}
