/** Stored data: a field may be added, and never changes its meaning. */
export interface Session {
  id: string;
  /** The highest is the current session. */
  number: number;
  started: string;
  /** Only one that the user gave. Else its first request stands in, which forgetting can erase. */
  title?: string;
  /** Left out, it is open. */
  status?: 'open' | 'closed' | 'archived';
  /** When `title` or `status` was last set. The later one wins a merge. */
  changed?: string;
  /** Set by a merge, where that session went on in two ways: this one holds the other way. */
  branchOf?: string;
}

export interface SessionSummary {
  id: string;
  /** '' if it has neither a name nor a request. */
  title: string;
  status: NonNullable<Session['status']>;
  isCurrent: boolean;
  /** It is the other way that a session went, on another device. */
  isBranch: boolean;
  started: string;
  /** The time of its last event. */
  used: string;
  /** In a search: the request or answer that matches, if the title does not. */
  excerpt: string | null;
}

/** What closing a session has done. */
export interface Closing {
  tasks: number;
  /** The decisions that now stand in its whitepaper. */
  decisions: number;
  /** Whether a note on it went into memory. */
  isNoted: boolean;
}

export interface Verification {
  sessions: number;
  events: number;
  erased: number;
  /** For each session whose chain does not hold: the first event that does not fit, counted from 0. */
  broken: { session: string; title: string; position: number }[];
}
