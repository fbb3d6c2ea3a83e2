import { withEarlier, type StoredEntry } from '../../../contracts/memory.ts';
import { idOf } from '../edits.ts';
import { joinedBy, ranked } from './joins.ts';

const ageOf = ({ created, id }: StoredEntry) => `${created} ${id}`;

/**
 * Entries that outdate each other in a circle would all be hidden. Every circle has an entry that
 * outdates a newer one, and it lets go of that. Its `changed` moves on, so that this outlasts the next merge.
 */
function withoutCircles(entries: StoredEntry[]): StoredEntry[] {
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  return entries.map((entry) => {
    const supersedes = entry.supersedes.filter((id) => {
      const other = byId.get(id);
      return !other || ageOf(other) < ageOf(entry) || !withEarlier([id], byId).includes(entry.id);
    });
    if (supersedes.length === entry.supersedes.length) return entry;
    return { ...entry, supersedes, changed: new Date(Date.parse(entry.changed) + 1).toISOString() };
  });
}

export function mergedEntries(a: StoredEntry[], b: StoredEntry[]): StoredEntry[] {
  const later = (x: StoredEntry, y: StoredEntry) => ranked(x, y, ({ changed }) => changed)[0];
  return withoutCircles(joinedBy([...a, ...b], idOf, later));
}
