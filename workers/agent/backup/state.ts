import type { HoldingKind } from '../../contracts/backup.ts';
import type { LogEvent } from '../../contracts/events.ts';
import type { Session } from '../../contracts/sessions.ts';
import type { Holdings } from '../aams/holdings.ts';
import type { StoredFile } from '../workspace/file-store.ts';
import type { Contents } from './format/schema.ts';

/** What a device stores, or a backup holds. */
export interface State extends Holdings {
  /** Null where they are no part of it, as in a JSON backup. */
  files: StoredFile[] | null;
}

export const TABLES = ['sessions', 'events', 'entries', 'forgotten', 'corrections'] as const;

/** All entries of a backup, which lists the ladder's runs apart. */
export const entriesIn = ({ entries, benchmarks = [] }: Contents) => [...entries, ...benchmarks];

/** By code unit, as IndexedDB orders keys: the same in every locale. */
export const compare = (a: string, b: string) => Number(a > b) - Number(a < b);

export const inLogOrder = (events: readonly LogEvent[]) =>
  events.toSorted((a, b) => compare(a.session, b.session) || a.seq - b.seq);

/** Every start of the app leaves a session, even if nothing is ever said in it. */
export function usedSessions({ sessions, events }: Holdings): Session[] {
  const used = new Set(events.map(({ session }) => session));
  return sessions.filter(({ id, title }) => title || used.has(id));
}

export const countsOf = (state: State): Record<HoldingKind, number> => ({
  entries: state.entries.length,
  sessions: usedSessions(state).length,
  events: state.events.length,
  corrections: state.corrections.length,
  files: state.files?.length ?? 0,
});
