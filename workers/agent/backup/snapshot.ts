import type { SnapshotSummary } from '../../contracts/backup.ts';
import type { StoredEntry } from '../../contracts/memory.ts';
import type { Database } from '../aams/database.ts';
import { erased, toErase } from '../aams/erasure.ts';
import { batchesOf } from '../aams/groups.ts';
import type { Holdings } from '../aams/holdings.ts';
import { TABLES, type State } from './state.ts';

const ID = 'safety';

/** Browsers limit the size of one stored value. */
const RECORDS_A_PART = 1000;

/** Stored data: a field may be added, and never changes its meaning. */
export interface SnapshotHead extends SnapshotSummary, Pick<State, 'files'> {
  id: typeof ID;
}

/** The state from before the last restore. Only database work is awaited here, so all of it joins a caller's transaction. */
export class SafetySnapshot {
  constructor(private readonly database: Database) {}

  async summary(): Promise<SnapshotSummary | null> {
    const head = await this.database.snapshot.get(ID);
    return head ? { taken: head.taken, before: head.before } : null;
  }

  read(): Promise<State | null> {
    return this.#transaction('r', async () => {
      const head = await this.database.snapshot.get(ID);
      if (!head) return null;
      const parts = await this.database.snapshotParts.toArray();
      return {
        sessions: parts.flatMap((part) => part.sessions ?? []),
        events: parts.flatMap((part) => part.events ?? []),
        entries: parts.flatMap((part) => part.entries ?? []),
        forgotten: parts.flatMap((part) => part.forgotten ?? []),
        corrections: parts.flatMap((part) => part.corrections ?? []),
        files: head.files,
      };
    });
  }

  take(state: State, before: SnapshotSummary['before']): Promise<void> {
    return this.#transaction('rw', async () => {
      const taken = new Date().toISOString();
      await this.database.snapshot.put({ id: ID, taken, before, files: state.files });
      await this.#write(state);
    });
  }

  forget(gone: readonly StoredEntry[]): Promise<void> {
    return this.#transaction('rw', async () => {
      const state = await this.read();
      if (!state) return;
      const ids = new Set(gone.map(({ id }) => id));
      const doomed = new Set(toErase(state.events, gone));
      const entries = state.entries.filter(({ id }) => !ids.has(id));
      if (doomed.size === 0 && entries.length === state.entries.length) return;
      const events = state.events.map((event) => (doomed.has(event) ? erased(event) : event));
      await this.#write({ ...state, entries, events });
    });
  }

  drop(): Promise<void> {
    return this.#transaction('rw', async () => {
      await this.database.snapshot.clear();
      await this.database.snapshotParts.clear();
    });
  }

  async #write(holdings: Holdings): Promise<void> {
    const { snapshotParts } = this.database;
    await snapshotParts.clear();
    for (const table of TABLES) {
      for (const batch of batchesOf<object>(holdings[table], RECORDS_A_PART))
        await snapshotParts.add({ [table]: batch });
    }
  }

  #transaction<T>(mode: 'r' | 'rw', work: () => Promise<T>): Promise<T> {
    const { database } = this;
    return database.transaction(mode, database.snapshot, database.snapshotParts, work);
  }
}
