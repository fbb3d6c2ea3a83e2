import { abortable } from '../../contracts/abort.ts';
import { attempt, Fault } from '../../contracts/failure.ts';
import type {
  EntryList,
  EntryQuery,
  Forgetting,
  Indexing,
  Wording,
} from '../../contracts/memory-api.ts';
import {
  currentOf,
  isBenchmark,
  LONGEST_ENTRY,
  MEMORY_KINDS,
  withEarlier,
  withoutBenchmarks,
  type MemoryEntry,
  type MemoryKind,
  type Origin,
  type StoredEntry,
} from '../../contracts/memory.ts';
import { fold, wordsOf } from '../text/words.ts';
import { pruneTraces, seriesNotes } from './benchmark-store.ts';
import type { Database } from './database.ts';
import { entryOf } from './entry.ts';
import { erased, toErase } from './erasure.ts';
import { Meanings, type Embed } from './meanings.ts';
import { entryFrom, Recall, type Memory } from './recall.ts';

/** How many entries are indexed at a time: between tasks, and before a search. */
const INDEXED = { idle: 16, beforeSearch: 64 };

const newestFirst = (a: MemoryEntry, b: MemoryEntry) => b.created.localeCompare(a.created);

/** The long-term memory in the database. */
export class EntryStore {
  readonly #recall = new Recall();
  readonly #meanings: Meanings;

  constructor(
    private readonly database: Database,
    private readonly embed: Embed = () => Promise.resolve(null),
  ) {
    this.#meanings = new Meanings(database);
  }

  /** As it stands now. What the task keeps gets that origin. */
  async forTask(origin: Origin, stop: AbortSignal): Promise<Memory> {
    const all = await this.#recallable();
    const nearest = async (query: string) => {
      await this.#index(all, INDEXED.beforeSearch);
      return this.#meanings.nearest(query, this.embed);
    };
    return this.#recall.over(all, {
      keep: (statement) => this.add(entryFrom(statement, origin)),
      // With a damaged pack, keywords still work. The Memory view reports it.
      async nearest(query) {
        const found = await abortable(
          attempt(() => nearest(query)),
          stop,
        );
        return found.ok ? found.value : [];
      },
    });
  }

  async indexMeanings(): Promise<Indexing | null> {
    return this.#index(await this.#recallable(), INDEXED.idle);
  }

  /** After entries were removed other than by forgetting. */
  async tidy(): Promise<void> {
    this.#recall.clear();
    await this.#meanings.prune();
    await pruneTraces(this.database);
  }

  async #recallable(): Promise<MemoryEntry[]> {
    return withoutBenchmarks(await this.database.entries.toArray());
  }

  #index(all: MemoryEntry[], most: number): Promise<Indexing | null> {
    return this.#meanings.catchUp(currentOf(all).sort(newestFirst), most, this.embed);
  }

  /** A successor stays pinned. */
  async add(entry: MemoryEntry): Promise<MemoryEntry> {
    const { entries } = this.database;
    if (entry.text.trim() === '') throw new Fault('bad-input', 'The entry has no text.');
    if (entry.text.length > LONGEST_ENTRY) {
      const message = `The entry has ${entry.text.length} characters; the limit is ${LONGEST_ENTRY}. Add long text as a file.`;
      throw new Fault('bad-input', message);
    }
    const pinned =
      entry.pinned || (await entries.bulkGet(entry.supersedes)).some((it) => it?.pinned);
    await entries.add({ ...entry, pinned });
    return { ...entry, pinned };
  }

  async write({ kind, title, text }: Wording, replaces?: string): Promise<MemoryEntry> {
    const old = replaces === undefined ? null : await this.#get(replaces);
    if (old && isBenchmark(old))
      throw new Fault('bad-input', 'The record of a benchmark can be forgotten, but not edited.');
    const words = { kind, title: title.trim().normalize(), text: text.trim().normalize() };
    if (old?.kind === kind && old.title === words.title && old.text === words.text) return old;
    const from = old && {
      supersedes: [old.id],
      tags: old.tags,
      ...(kind === 'skill' && old.skill && { skill: old.skill }),
    };
    return this.add(entryOf({ ...words, ...from, origin: { by: 'user' } }));
  }

  async find({ text, kind, limit, language = 'en' }: EntryQuery): Promise<EntryList> {
    const stored = await this.database.entries.toArray();
    const all = [
      ...withoutBenchmarks(stored),
      ...seriesNotes(stored.filter(isBenchmark), language),
    ];
    const byId = new Map(all.map((entry) => [entry.id, entry]));
    const words = wordsOf(text);
    const matches = (entry: MemoryEntry) => {
      const held = fold([entry.title, entry.text, ...entry.tags].join(' '));
      return words.every((word) => held.includes(word));
    };
    const found = currentOf(all)
      .map((entry) => {
        const [, ...ids] = withEarlier([entry.id], byId);
        return { ...entry, earlier: ids.flatMap((id) => byId.get(id) ?? []).sort(newestFirst) };
      })
      .filter((entry) => words.length === 0 || [entry, ...entry.earlier].some(matches))
      .sort((a, b) => Number(b.pinned) - Number(a.pinned) || newestFirst(a, b));
    const ofKind = (wanted: MemoryKind | null) =>
      found.filter((entry) => wanted === null || entry.kind === wanted);
    const counts = Object.fromEntries(MEMORY_KINDS.map((it) => [it, ofKind(it).length]));
    const entries = ofKind(kind);
    return {
      entries: entries.slice(0, limit),
      total: entries.length,
      counts: counts as EntryList['counts'],
    };
  }

  async pin(id: string, pinned: boolean): Promise<void> {
    const changed = new Date().toISOString();
    await this.database.entries.put({ ...(await this.#get(id)), pinned, changed });
  }

  async reinstate(id: string): Promise<void> {
    const changed = new Date().toISOString();
    await this.database.entries
      .filter(({ supersedes }) => supersedes.includes(id))
      .modify((entry) => {
        Object.assign(entry, { changed, supersedes: entry.supersedes.filter((it) => it !== id) });
      });
  }

  /**
   * `alongside` erases the entries elsewhere in the database, in the same transaction. A run of
   * the ladder goes with its whole series, so that no failure can be taken out of one.
   */
  async forget(
    id: string,
    alongside: (gone: StoredEntry[]) => Promise<void> = () => Promise.resolve(),
  ): Promise<Forgetting> {
    const { database } = this;
    const chosen = await this.#get(id);
    const all = await database.entries.toArray();
    const byId = new Map(all.map((entry) => [entry.id, entry]));
    const gone = isBenchmark(chosen)
      ? all.filter((it) => isBenchmark(it) && it.run.series === chosen.run.series)
      : withEarlier([id], byId).flatMap((it) => byId.get(it) ?? []);
    const events = toErase(await database.events.orderBy('[session+seq]').toArray(), gone);
    const time = new Date().toISOString();
    await database.transaction('rw', database.tables, async () => {
      await database.entries.bulkDelete(gone.map((entry) => entry.id));
      await database.meanings.bulkDelete(gone.map((entry) => entry.id));
      await database.traces.bulkDelete(gone.map((entry) => entry.id));
      await database.forgotten.bulkPut(gone.map((entry) => ({ id: entry.id, time })));
      await database.events.bulkPut(events.map(erased));
      await alongside(gone);
    });
    this.#recall.clear();
    return { entries: gone.length, events: events.length };
  }

  async #get(id: string): Promise<StoredEntry> {
    const entry = await this.database.entries.get(id);
    if (!entry) throw new Fault('bad-input', 'That entry is no longer in memory.');
    return entry;
  }
}
