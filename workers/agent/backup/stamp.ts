import { hashOf } from '../aams/canonical.ts';
import type { Database } from '../aams/database.ts';

/** Changes with all that a backup holds, and reads no event. Null while there is nothing to back up. */
export async function stampOf(database: Database): Promise<string | null> {
  const [sessions, events, forgotten, ...lists] = await Promise.all([
    database.sessions.toArray(),
    database.events.count(),
    database.forgotten.count(),
    database.entries.toArray((entries) => entries.map(({ id, changed }) => id + changed)),
    database.corrections.toArray(),
    database.files.toArray(),
  ]);
  const isEmpty = events + forgotten === 0 && lists.every(({ length }) => length === 0);
  return isEmpty ? null : hashOf([sessions, events, forgotten, lists]);
}
