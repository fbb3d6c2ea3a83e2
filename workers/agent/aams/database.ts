import { Dexie, type DexieOptions, type Table } from 'dexie';
import type { LogEvent } from '../../contracts/events.ts';
import type { StoredEntry, Tombstone } from '../../contracts/memory.ts';
import type { Session } from '../../contracts/sessions.ts';
import type { SnapshotHead } from '../backup/snapshot.ts';
import type { StoredFile } from '../workspace/file-store.ts';
import type { Trace } from './benchmark-store.ts';
import type { Holdings } from './holdings.ts';

/** Stored data must open in every later release: add a version with an upgrade, never edit one. */
export class Database extends Dexie {
  declare sessions: Table<Session, string>;
  declare events: Table<LogEvent, string>;
  declare files: Table<StoredFile, string>;
  declare corrections: Table<{ key: string; categories: string[] }, string>;
  declare entries: Table<StoredEntry, string>;
  declare meanings: Table<{ id: string; vector: Float32Array }, string>;
  declare forgotten: Table<Tombstone, string>;
  declare snapshot: Table<SnapshotHead, string>;
  declare snapshotParts: Table<Partial<Holdings>, number>;
  declare traces: Table<Trace, string>;

  constructor(options?: DexieOptions) {
    super('loupe', options);
    this.version(1).stores({
      sessions: 'id, number',
      events: 'id, &[session+seq], task',
      files: 'name',
    });
    this.version(2).stores({ corrections: 'key' });
    this.version(3).stores({
      entries: 'id',
      forgotten: 'id',
      meanings: 'id',
      snapshot: 'id',
      snapshotParts: '++',
    });
    this.version(4).stores({ traces: 'id, [time+characters]' });
  }
}
