import type { Language } from './answer.ts';
import type { LogEvent } from './events.ts';
import type { Result } from './failure.ts';
import type { MemoryEntry, MemoryKind } from './memory.ts';
import type { Closing, SessionSummary, Verification } from './sessions.ts';

export type TakePiece = (events: LogEvent[]) => void | Promise<void>;

export interface EntryQuery {
  /** '' for all. */
  text: string;
  kind: MemoryKind | null;
  limit: number;
  /** Of the notes on the benchmark, which are worded as they are listed. */
  language?: Language;
}

export interface ListedEntry extends MemoryEntry {
  /** The entries that it has made outdated, newest first. */
  earlier: MemoryEntry[];
}

export interface EntryList {
  /** Pinned ones first, then the newest. An outdated one is listed under its successor. */
  entries: ListedEntry[];
  /** How many match, of which `entries` may be only the first. */
  total: number;
  /** How many of each kind match the text. */
  counts: Record<MemoryKind, number>;
}

export type Wording = Pick<MemoryEntry, 'kind' | 'title' | 'text'>;

/** How much was erased. */
export interface Forgetting {
  entries: number;
  events: number;
}

/** How many entries can be found by meaning. */
export interface Indexing {
  done: number;
  total: number;
}

/** The user's own hand on memory and sessions. What changes them fails as `busy` while a task runs. */
export interface MemoryApi {
  findEntries(query: EntryQuery): Promise<Result<EntryList>>;
  /** A new entry or, with `replaces`, an edit. The old words stay as an earlier version. */
  writeEntry(wording: Wording, replaces?: string): Promise<Result<MemoryEntry>>;
  pinEntry(id: string, pinned: boolean): Promise<Result<void>>;
  /** Says that an outdated entry is still true, beside the one that superseded it. */
  reinstateEntry(id: string): Promise<Result<void>>;
  /** Erases it and its earlier versions from memory, the log and the safety snapshot. */
  forgetEntry(id: string): Promise<Result<Forgetting>>;
  /** Indexes a few more entries. Null if some lack their index, and the pack is not there. */
  indexMeanings(): Promise<Result<Indexing | null>>;
  /** Those with a task, and the current one; the last used first. `query` may be ''. */
  listSessions(query: string): Promise<Result<SessionSummary[]>>;
  renameSession(id: string, title: string): Promise<Result<void>>;
  /** Archiving the current session closes it, and begins a new one. */
  archiveSession(id: string, isArchived: boolean): Promise<Result<void>>;
  /** Closes the current session, and makes this one current. */
  continueSession(id: string): Promise<Result<void>>;
  /** Closes the current session, and begins a new one. */
  newSession(): Promise<Result<Closing>>;
  /** Sends more of the current session than its last tasks. */
  showEarlier(): Promise<Result<void>>;
  /** All events of the current session. With `take`, only those that it was not handed. */
  readSession(take?: TakePiece): Promise<Result<LogEvent[]>>;
  /** In Markdown. */
  workpaper(session: string): Promise<Result<string>>;
  verifyLog(): Promise<Result<Verification>>;
}
