/** Finds the entries that a text may be about. These are candidates: the model picks among them. */
import {
  currentOf,
  type MemoryEntry,
  type Origin,
  type Remembered,
} from '../../contracts/memory.ts';
import { clip } from '../text/words.ts';
import type { Content } from '../workspace/readers/reader.ts';
import { SearchIndex } from '../workspace/search-index.ts';
import { entryOf } from './entry.ts';

export type Statement = Pick<MemoryEntry, 'kind' | 'text' | 'supersedes'> &
  Partial<Pick<MemoryEntry, 'title' | 'skill'>> & {
    /** Loupe drew it from a task, and the user did not say it. */
    isOwn?: true;
  };

/** The memory as a task has it. */
export interface Memory {
  /** Those that nothing supersedes, newest first. */
  entries: readonly MemoryEntry[];
  /** Best first, and only entries that share a word with the query. */
  search(query: string, limit: number): Remembered[];
  /** Those, and entries that may mean the same in other words. */
  candidates(query: string, limit: number): Promise<Remembered[]>;
  keep(statement: Statement): Promise<MemoryEntry>;
}

export function remembered(entry: MemoryEntry, text = entry.text): Remembered {
  const { id, kind, title, created, origin } = entry;
  return { id, kind, title, text, created, by: origin.by };
}

/** Loupe's own notes on sessions are recalled only when they are asked for. */
export const isTold = ({ origin, skill }: MemoryEntry) => origin.by !== 'session' && !skill;

/** A longer entry is cut to the passage that matches. */
const LONGEST_WHOLE = 400;

const documentOf = ({ id, title, text }: MemoryEntry): Content => ({
  kind: 'document',
  name: id,
  file: id,
  warnings: [],
  text: `# ${title}\n${text.replace(/^#+/gm, '')}`,
});

interface Backing extends Pick<Memory, 'keep'> {
  /** The ids of the entries that mean much the same, the closest first. */
  nearest(this: void, query: string): Promise<string[]>;
}

/** How many of each search's hits are weighed, and how little a first place counts over a second. */
const FUSION = { depth: 20, damping: 5 };

/** By reciprocal rank. Where lists hold the same entry, the first list's passage of it counts. */
function fused(...lists: Remembered[][]): Remembered[] {
  const scored = new Map<string, { entry: Remembered; score: number }>();
  for (const list of lists) {
    for (const [rank, found] of list.entries()) {
      const { entry = found, score = 0 } = scored.get(found.id) ?? {};
      scored.set(found.id, { entry, score: score + 1 / (FUSION.damping + rank) });
    }
  }
  return [...scored.values()].sort((a, b) => b.score - a.score).map(({ entry }) => entry);
}

const opening = (entry: MemoryEntry) => remembered(entry, clip(entry.text, LONGEST_WHOLE));

/** Keeps its index from task to task, and takes in only what is new. */
export class Recall {
  #index = new SearchIndex();
  #documents = new Map<string, Content>();

  /** An index keeps the words of what it has dropped. */
  clear(): void {
    this.#index = new SearchIndex();
    this.#documents.clear();
  }

  over(all: readonly MemoryEntry[], { keep, nearest }: Backing): Memory {
    const entries = currentOf(all).sort((a, b) => b.created.localeCompare(a.created));
    const byId = new Map(entries.map((entry) => [entry.id, entry]));
    this.#documents = new Map(
      // A skill is worded like the requests that it serves, and would pass for their answer.
      entries
        .filter(({ skill }) => !skill)
        .map((entry) => [entry.id, this.#documents.get(entry.id) ?? documentOf(entry)]),
    );
    this.#index.follow([...this.#documents.values()]);

    const search: Memory['search'] = (query, limit) => {
      const found = new Map<string, Remembered>();
      for (const { passage, shared } of this.#index.search(query, limit * 4)) {
        const entry = byId.get(passage.file);
        if (!entry || shared === 0 || found.has(entry.id)) continue;
        const isShort = entry.text.length <= LONGEST_WHOLE;
        found.set(entry.id, remembered(entry, isShort ? entry.text : passage.text));
      }
      return [...found.values()].slice(0, limit);
    };
    const told = entries.filter(isTold);
    const candidates: Memory['candidates'] = async (query, limit) => {
      const found = search(query, FUSION.depth);
      // A small memory can be shown whole, whatever words the query uses.
      if (told.length <= limit) {
        const others = told.filter(({ id }) => !found.some((it) => it.id === id));
        return [...found, ...others.map(opening)].slice(0, limit);
      }
      const near = (await nearest(query))
        .flatMap((id) => byId.get(id) ?? [])
        .filter(({ skill }) => !skill);
      return fused(found, near.slice(0, FUSION.depth).map(opening)).slice(0, limit);
    };
    return { entries, search, candidates, keep };
  }
}

export function entryFrom({ isOwn, ...statement }: Statement, origin: Origin): MemoryEntry {
  const own =
    isOwn && origin.by === 'chat' && ({ by: 'session', session: origin.session } as const);
  return entryOf({ ...statement, origin: own || origin });
}

/** For tasks that are not the user's own, such as the tour's: what it keeps is not stored. */
export function passingMemory(entries: readonly MemoryEntry[] = []): Memory {
  return new Recall().over(entries, {
    keep: (statement) => Promise.resolve(entryFrom(statement, { by: 'user' })),
    nearest: () => Promise.resolve([]),
  });
}
