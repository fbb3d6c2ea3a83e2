/** The database as one value: read at one moment, and changed all or nothing. */
import type { Table } from 'dexie';
import type { SnapshotSummary } from '../../contracts/backup.ts';
import type { LogEvent } from '../../contracts/events.ts';
import type { Database } from '../aams/database.ts';
import type { EntryStore } from '../aams/entry-store.ts';
import { batchesOf } from '../aams/groups.ts';
import type { ByteShelf } from '../workspace/file-store.ts';
import type { Edit } from './edits.ts';
import type { Plan } from './plan.ts';
import type { SafetySnapshot } from './snapshot.ts';
import { compare, inLogOrder, type State } from './state.ts';

export interface Stores {
  database: Database;
  entries: Pick<EntryStore, 'tidy'>;
  store: { withShelf<T>(work: (shelf: ByteShelf) => Promise<T>): Promise<T> };
  snapshot: SafetySnapshot;
}

/** Browsers limit the size of one request's answer. */
const RECORDS_A_REQUEST = 2000;

async function allEvents({ events }: Database): Promise<LogEvent[]> {
  const all: LogEvent[] = [];
  for (;;) {
    const rest = events.where(':id').above(all.at(-1)?.id ?? -Infinity);
    const some = await rest.limit(RECORDS_A_REQUEST).toArray();
    all.push(...some);
    if (some.length < RECORDS_A_REQUEST) return inLogOrder(all);
  }
}

export function readState(database: Database, withFiles: boolean): Promise<State> {
  return database.transaction('r', database.tables, async () => ({
    sessions: await database.sessions.toArray(),
    events: await allEvents(database),
    entries: await database.entries.toArray(),
    forgotten: await database.forgotten.toArray(),
    corrections: await database.corrections.toArray(),
    files: withFiles ? await database.files.toArray() : null,
  }));
}

async function apply<T>(table: Table<T, string>, { added, changed, removed }: Edit<T>) {
  // First, as a new event may take the position of an old one.
  await table.bulkDelete([...removed.keys(), ...changed.keys()].sort());
  // In the order of the keys: in any other, each write gets slower as the table grows.
  const sorted = [...added, ...changed].sort(([a], [b]) => compare(a, b));
  for (const batch of batchesOf(sorted, RECORDS_A_REQUEST))
    await table.bulkAdd(batch.map(([, record]) => record));
}

export async function commit(
  { database, entries, snapshot }: Stores,
  { edits, kept }: Plan,
  cause: SnapshotSummary['before'],
): Promise<void> {
  await database.transaction('rw', database.tables, async () => {
    await snapshot.take(kept, cause);
    await apply(database.sessions, edits.sessions);
    await apply(database.events, edits.events);
    await apply(database.entries, edits.entries);
    await apply(database.forgotten, edits.forgotten);
    await apply(database.corrections, edits.corrections);
    await apply(database.files, edits.files);
    await entries.tidy();
  });
}
