import MiniSearch from 'minisearch';
import type { Passage } from '../../contracts/answer.ts';
import { isCommon, wordsOf } from '../text/words.ts';
import { passagesOf } from './passages.ts';
import type { Content } from './readers/reader.ts';

const FRAGMENT = 5;
const FRAGMENT_MARK = '~';

/** A word, and its runs of five letters: those let "Platinengröße" find "Platine". */
function termsOf(word: string): string[] {
  if (isCommon(word) || /\d/.test(word)) return [word];
  const count = Math.max(word.length - FRAGMENT + 1, 0);
  const fragments = Array.from({ length: count }, (_, at) => word.slice(at, at + FRAGMENT));
  return [word, ...fragments.map((fragment) => FRAGMENT_MARK + fragment)];
}

function weightOf(term: string): number {
  if (term.startsWith(FRAGMENT_MARK)) return 0.3;
  return isCommon(term) ? 0.1 : 1;
}

export interface Hit {
  passage: Passage;
  /** How many of the query's words it shares, filler words and short numbers aside. */
  shared: number;
}

/** BM25 over the passages of all documents. */
export class SearchIndex {
  readonly #passages = new Map<number, Passage>();
  /** The ids of each document's passages. */
  readonly #documents = new Map<Content, number[]>();
  #nextId = 0;
  readonly #index = new MiniSearch<Passage & { id: number }>({
    fields: ['text', 'heading'],
    tokenize: wordsOf,
    processTerm: termsOf,
    searchOptions: {
      boost: { heading: 0.5 },
      boostTerm: weightOf,
      prefix: (term) => term.length >= 4 && weightOf(term) === 1,
    },
  });

  get passages(): Passage[] {
    return [...this.#passages.values()];
  }

  /** Takes in the documents that are new, and drops those that are gone. */
  follow(files: Content[]): void {
    const present = new Set(files);
    for (const [file, ids] of this.#documents) {
      if (present.has(file)) continue;
      this.#index.discardAll(ids);
      for (const id of ids) this.#passages.delete(id);
      this.#documents.delete(file);
    }
    for (const file of files) {
      if (file.kind !== 'document' || this.#documents.has(file)) continue;
      const ids = passagesOf(file.name, file.text).map((passage) => {
        this.#passages.set(this.#nextId, passage);
        this.#index.add({ ...passage, id: this.#nextId });
        return this.#nextId++;
      });
      this.#documents.set(file, ids);
    }
  }

  search(
    query: string,
    limit: number,
    isWanted: (passage: Passage) => boolean = () => true,
  ): Hit[] {
    const telling = [...new Set(wordsOf(query))]
      .filter((word) => !isCommon(word) && !/^\d{1,3}$/.test(word))
      .map(termsOf);
    return this.#index
      .search(query)
      .flatMap(({ id, score, queryTerms }) => {
        const passage = this.#passages.get(id as number);
        if (!passage || !isWanted(passage)) return [];
        const shared = telling.filter((terms) =>
          terms.some((term) => queryTerms.includes(term)),
        ).length;
        // MiniSearch multiplies by the number of matched terms, which would reward filler words.
        return [{ passage, shared, score: score / queryTerms.length }];
      })
      .sort((a, b) => b.score - a.score)
      .slice(0, limit);
  }
}
