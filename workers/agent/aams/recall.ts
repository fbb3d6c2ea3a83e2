/** Finds the entries that a text may be about. These are candidates: the model picks among them. */
import { currentOf, type MemoryEntry, type Remembered } from '../../contracts/memory.ts';
import type { Content } from '../workspace/readers/reader.ts';
import { SearchIndex } from '../workspace/search-index.ts';

export type Statement = Pick<MemoryEntry, 'kind' | 'text' | 'supersedes'>;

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
export const isTold = ({ origin }: MemoryEntry) => origin.by !== 'session';

/** A longer entry is cut to the passage that matches. */
const LONGEST_WHOLE = 400;

const documentOf = ({ id, title, text }: MemoryEntry): Content => ({
  ...{ kind: 'document', name: id, file: id, warnings: [] },
  text: `# ${title}\n${text.replace(/^#+/gm, '')}`,
});

/** Keeps its index from task to task, and takes in only what is new. */
export class Recall {
  #index = new SearchIndex();
  #documents = new Map<string, Content>();

  /** An index keeps the words of what it has dropped. */
  clear(): void {
    this.#index = new SearchIndex();
    this.#documents.clear();
  }

  over(all: readonly MemoryEntry[], keep: Memory['keep']): Memory {
    const entries = currentOf(all).sort((a, b) => b.created.localeCompare(a.created));
    const byId = new Map(entries.map((entry) => [entry.id, entry]));
    this.#documents = new Map(
      entries.map((entry) => [entry.id, this.#documents.get(entry.id) ?? documentOf(entry)]),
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
    const candidates: Memory['candidates'] = (query, limit) => {
      const found = search(query, limit);
      // A small memory can be shown whole, whatever words the query uses.
      const others = (told.length <= limit ? told : [])
        .filter(({ id }) => !found.some((it) => it.id === id))
        .map((entry) => remembered(entry, entry.text.slice(0, LONGEST_WHOLE)));
      return Promise.resolve([...found, ...others].slice(0, limit));
    };
    return { entries, search, candidates, keep };
  }
}

export function entryOf(
  parts: Pick<MemoryEntry, 'kind' | 'text' | 'origin'> & Partial<MemoryEntry>,
): MemoryEntry {
  const created = parts.created ?? new Date().toISOString();
  return {
    ...{ id: crypto.randomUUID(), title: '', tags: [], supersedes: [], pinned: false },
    ...{ created, changed: created, ...parts },
  };
}

/** For tasks that are not the user's own, such as the tour's: what it keeps is not stored. */
export function passingMemory(entries: readonly MemoryEntry[] = []): Memory {
  return new Recall().over(entries, (statement) =>
    Promise.resolve(entryOf({ ...statement, origin: { by: 'user' } })),
  );
}
