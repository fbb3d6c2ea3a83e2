/**
 * Translates the English messages of the workers and the bridge where they are shown. The log, the
 * model and the command line keep the English, so a stored message follows the app's language too.
 */

/**
 * Each key is one English sentence, or a part of one. `{name}` stands for a value, which is
 * kept. `{+name}` stands for words that are looked up in turn.
 */
export type Phrases = Record<string, string>;

export const HOLE = /\{(\+?\w+)\}/g;
/** Splitting by it keeps the gaps. */
export const SENTENCE_GAP = /(?<=[.!?])(\s+)/;

interface Phrase {
  /** The words before, between and after the holes. */
  words: string[];
  holes: string[];
  translation: string;
}

const quotesIn = (text: string) => text.replace(/[^"„“”]/g, '').length;

/** The sentences and the gaps between them. A full stop within quotation marks ends none. */
function sentencesOf(message: string): string[] {
  const sentences: string[] = [];
  let [ahead, isQuoting] = [quotesIn(message), false];
  for (const part of message.split(SENTENCE_GAP)) {
    sentences.push(isQuoting ? `${sentences.pop()}${part}` : part);
    ahead -= quotesIn(part);
    isQuoting = ahead > 0 && isQuoting !== (quotesIn(part) % 2 === 1);
  }
  return sentences;
}

function valuesIn(text: string, { words }: Phrase): string[] | null {
  const [first = '', ...others] = words;
  const last = others.pop();
  if (last === undefined) return text === first ? [] : null;
  if (!text.startsWith(first) || !text.endsWith(last)) return null;
  let rest = text.slice(first.length, text.length - last.length);
  const values = [];
  for (const between of others) {
    const at = rest.indexOf(between);
    if (at < 0) return null;
    values.push(rest.slice(0, at));
    rest = rest.slice(at + between.length);
  }
  return [...values, rest];
}

export class Phrasebook {
  /** The wordiest first, so that "{name} has no earlier version." goes before "{name} has no {file}." */
  readonly #phrases: Phrase[];

  constructor(phrases: Phrases) {
    this.#phrases = Object.entries(phrases)
      .map(([english, translation]) => {
        const parts = english.split(HOLE);
        const [words = [], holes = []] = [0, 1].map((odd) =>
          parts.filter((_, at) => at % 2 === odd),
        );
        return { words, holes, translation };
      })
      .sort((a, b) => b.words.join('').length - a.words.join('').length);
  }

  /** What it does not know, such as a library's own words, stays as it is. */
  translate(message: string): string {
    return sentencesOf(message)
      .map((sentence) => this.#lookUp(sentence) ?? sentence)
      .join('');
  }

  #lookUp(text: string): string | null {
    for (const phrase of this.#phrases) {
      const values = valuesIn(text, phrase);
      if (!values) continue;
      return phrase.translation.replace(HOLE, (_, hole: string) => {
        const value = values[phrase.holes.indexOf(hole)] ?? '';
        return hole.startsWith('+') ? (this.#lookUp(value) ?? value) : value;
      });
    }
    return null;
  }
}
