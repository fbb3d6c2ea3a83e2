/** Search by meaning. The vectors are a cache: no backup holds them, and each goes with its entry. */
import type { Indexing } from '../../contracts/memory-api.ts';
import type { MemoryEntry } from '../../contracts/memory.ts';
import type { Database } from './database.ts';

/** Null without the pack. */
export type Embed = (texts: string[]) => Promise<Float32Array[] | null>;

/** The cosine under which two texts have nothing to do with each other. */
const LEAST_LIKENESS = 0.3;

function likeness(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += (a[at] ?? 0) * (b[at] ?? 0);
  return sum;
}

export class Meanings {
  constructor(private readonly database: Database) {}

  /** Drops the vectors of entries that are gone. */
  async prune(): Promise<void> {
    const { entries, meanings } = this.database;
    const held = new Set(await entries.toCollection().primaryKeys());
    const ids = await meanings.toCollection().primaryKeys();
    await meanings.bulkDelete(ids.filter((id) => !held.has(id)));
  }

  /** Embeds the first `most` entries that lack a vector. Null without the pack. */
  async catchUp(
    wanted: readonly MemoryEntry[],
    most: number,
    embed: Embed,
  ): Promise<Indexing | null> {
    const { entries, meanings } = this.database;
    const known = new Set(await meanings.toCollection().primaryKeys());
    const lacking = wanted.filter(({ id }) => !known.has(id));
    const some = lacking.slice(0, most);
    const texts = some.map(({ title, text }) => (title ? `${title}: ${text}` : text));
    const vectors = some.length > 0 ? await embed(texts) : [];
    if (!vectors) return null;
    await this.database.transaction('rw', entries, meanings, async () => {
      // One may have been forgotten meanwhile.
      const held = await entries.bulkGet(some.map(({ id }) => id));
      await meanings.bulkPut(
        vectors.flatMap((vector, at) => (held[at] ? { id: held[at].id, vector } : [])),
      );
    });
    return { done: wanted.length - lacking.length + some.length, total: wanted.length };
  }

  /** The ids of the entries that are like the query, the most alike first. */
  async nearest(query: string, embed: Embed): Promise<string[]> {
    const [asked] = (await embed([query])) ?? [];
    if (!asked) return [];
    return (await this.database.meanings.toArray())
      .map(({ id, vector }) => ({ id, score: likeness(asked, vector) }))
      .filter(({ score }) => score >= LEAST_LIKENESS)
      .sort((a, b) => b.score - a.score)
      .map(({ id }) => id);
  }
}
