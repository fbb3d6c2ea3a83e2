import { isAmong, isCommon, wordsOf } from '../text/words.ts';
import type { Content } from '../workspace/readers/reader.ts';

const HEAD_CHARACTERS = 300;

/** The documents that a job over many would take. */
export interface DocumentSet {
  names: string[];
  /** Whether the request speaks of several: by name, by a word of their names, or by one that heads most. */
  isSpokenOf: boolean;
}

/** The named documents, else those whose name or folder the request uses, else all of the user's. */
export function documentSet(
  files: Content[],
  own: Set<string>,
  named: string[],
  subject: string,
): DocumentSet {
  const documents = files.filter((file) => file.kind === 'document');
  if (named.length > 0) {
    const names = named.filter((name) => documents.some((file) => file.name === name));
    return { names, isSpokenOf: names.length > 1 };
  }
  const all = documents.filter(({ file }) => !own.has(file));
  const asked = wordsOf(subject).filter((word) => !isCommon(word) && !/\d/.test(word));

  const byName = all.filter(({ name }) =>
    asked.some((word) => isAmong(word, wordsOf(name.replace(/\d+/g, ' ')))),
  );
  const heads = all.map(({ text }) => wordsOf(text.slice(0, HEAD_CHARACTERS)));
  const headsMost = (word: string) =>
    heads.filter((head) => isAmong(word, head)).length > Math.max(all.length / 2, 1);
  return {
    names: (byName.length > 1 ? byName : all).map(({ name }) => name),
    isSpokenOf: byName.length > 1 || asked.some(headsMost),
  };
}
