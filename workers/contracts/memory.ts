/** Long-term memory. All of this is stored data: a field may be added, and never changes its meaning. */
import type { LadderRun } from './ladder.ts';
import type { Skill } from './plan.ts';

export const MEMORY_KINDS = ['fact', 'decision', 'note', 'skill', 'knowledge'] as const;

export type MemoryKind = (typeof MEMORY_KINDS)[number];

export type Origin =
  /** The user said it in that task. */
  | { by: 'chat'; session: string; task: string }
  /** The user wrote it in the Memory view. */
  | { by: 'user' }
  /** Code drew it from that session, as the session was closed. */
  | { by: 'session'; session: string }
  /** It came in another program's format. */
  | { by: 'import'; from: string };

/** Its words never change. An edit is a new entry that supersedes it, so a merge loses neither. */
export interface MemoryEntry {
  id: string;
  kind: MemoryKind;
  /** May be ''. */
  title: string;
  text: string;
  tags: string[];
  origin: Origin;
  /** ISO 8601, UTC. */
  created: string;
  /** The entries that it makes outdated. */
  supersedes: string[];
  pinned: boolean;
  /** When `supersedes` or `pinned` was last set. The later one wins a merge. */
  changed: string;
  /** Only of a skill that can be run. */
  skill?: Skill;
}

/** A run of the ladder, under the run's id. It is no `MemoryEntry`, so no task can be given one. */
export interface BenchmarkEntry extends Omit<MemoryEntry, 'kind' | 'skill'> {
  kind: 'benchmark';
  run: LadderRun;
}

export type StoredEntry = MemoryEntry | BenchmarkEntry;

export const isBenchmark = (entry: StoredEntry) => entry.kind === 'benchmark';

export const withoutBenchmarks = (entries: readonly StoredEntry[]): MemoryEntry[] =>
  entries.filter((entry) => entry.kind !== 'benchmark');

/** All that stays of an entry that was forgotten. It wins every merge. */
export interface Tombstone {
  id: string;
  time: string;
}

/** An entry, or the passage of it that matters, as a task saw it. */
export type Remembered = Pick<MemoryEntry, 'id' | 'kind' | 'title' | 'text' | 'created'> & {
  by: Origin['by'];
};

export const LONGEST_ENTRY = 20_000;

/** Those that nothing supersedes. */
export function currentOf<E extends StoredEntry>(entries: readonly E[]): E[] {
  const outdated = new Set(entries.flatMap(({ supersedes }) => supersedes));
  return entries.filter(({ id }) => !outdated.has(id));
}

/** The ids, and those of all earlier versions, which would else come back when these are forgotten. */
export function withEarlier(ids: readonly string[], byId: Map<string, StoredEntry>): string[] {
  const all = new Set(ids);
  for (const id of all) for (const earlier of byId.get(id)?.supersedes ?? []) all.add(earlier);
  return [...all];
}
