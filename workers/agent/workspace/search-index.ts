import MiniSearch from 'minisearch';
import type { Passage } from '../../contracts/answer.ts';
import { isCommon, wordsOf } from '../text/words.ts';
import { passagesOf } from './passages.ts';
import { ranked, type Candidate } from './ranking.ts';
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

/** How much of a word was found: all of it, or some of its fragments. */
function shareOf([word = '', ...fragments]: string[], found: string[]): number {
  if (found.includes(word)) return 1;
  return fragments.filter((fragment) => found.includes(fragment)).length / (fragments.length || 1);
}

function weightOf(term: string): number {
  if (term.startsWith(FRAGMENT_MARK)) return 0.3;
  return isCommon(term) ? 0.1 : 1;
}

const matchesLonger = (term: string) => term.length >= 4 && weightOf(term) === 1;

/** A search costs as much as its terms have entries. The most frequent terms say the least. */
const MOST_ENTRIES = 10_000;

class Index extends MiniSearch<Passage & { id: number }> {
  #entriesOf(term: string): number {
    const { _index: index } = this;
    const found = matchesLonger(term) ? [...index.atPrefix(term).values()] : [index.get(term)];
    return found
      .flatMap((fields) => [...(fields?.values() ?? [])])
      .reduce((sum, passages) => sum + passages.size, 0);
  }

  /** All of the query's terms or, in a large workspace, the most telling ones. */
  affordable(query: string): string[] {
    const terms = wordsOf(query)
      .flatMap(termsOf)
      .map((term) => ({ term, entries: this.#entriesOf(term) }))
      .filter(({ entries }) => entries > 0)
      .sort((a, b) => a.entries / weightOf(a.term) - b.entries / weightOf(b.term));
    let spent = 0;
    return terms
      .filter(({ entries }, at) => (spent += entries) <= MOST_ENTRIES || at === 0)
      .map(({ term }) => term);
  }
}

export interface Hit {
  passage: Passage;
  /** How many of the query's words it shares, filler words and short numbers aside. */
  shared: number;
}

/** Keyword search over the passages of all documents. */
export class SearchIndex {
  readonly #passages = new Map<number, Passage>();
  /** The ids of each document's passages. */
  readonly #documents = new Map<Content, number[]>();
  #nextId = 0;
  readonly #index = new Index({
    fields: ['text', 'heading'],
    tokenize: wordsOf,
    processTerm: termsOf,
    searchOptions: {
      boost: { heading: 0.5 },
      boostTerm: weightOf,
      prefix: matchesLonger,
      tokenize: (terms) => terms.split(' '),
      processTerm: (term) => term,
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
    this.take(files);
  }

  take(files: Content[]): void {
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
    const candidates = this.#index
      .search(this.#index.affordable(query).join(' '))
      .flatMap(({ id, score, queryTerms }): Candidate[] => {
        const passage = this.#passages.get(id as number);
        if (!passage || !isWanted(passage)) return [];
        const holds = telling.map((terms) => shareOf(terms, queryTerms));
        // MiniSearch multiplies by the number of matched terms, which would reward filler words.
        return [{ id: id as number, passage, holds, bm25: score / queryTerms.length }];
      });
    return ranked(candidates, this.#passages.size)
      .slice(0, limit)
      .map(({ passage, holds }) => ({ passage, shared: holds.filter(Boolean).length }));
  }
}
