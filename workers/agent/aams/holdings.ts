import type { LogEvent } from '../../contracts/events.ts';
import type { StoredEntry, Tombstone } from '../../contracts/memory.ts';
import type { Session } from '../../contracts/sessions.ts';

/** All that the agent remembers, as plain data. */
export interface Holdings {
  sessions: Session[];
  /** Each session's in order. */
  events: LogEvent[];
  entries: StoredEntry[];
  forgotten: Tombstone[];
  corrections: { key: string; categories: string[] }[];
}

export const emptyHoldings = (): Holdings => ({
  sessions: [],
  events: [],
  entries: [],
  forgotten: [],
  corrections: [],
});
