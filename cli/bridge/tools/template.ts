/** The words after a command's program, with `{name}` where an argument goes. */

type Part = string | { name: string };
export type Word = Part[];

/** Words that stay or drop out together, like `-n {count}`. */
export type Group = Word[];

export function parseWord(text: string): Word {
  return text
    .split(/(\{\{[A-Za-z][\w-]*\}\}|\{[A-Za-z][\w-]*\})/)
    .map((piece, index): Part => {
      if (index % 2 === 0) return piece;
      return piece.startsWith('{{') ? piece.slice(1, -1) : { name: piece.slice(1, -1) };
    })
    .filter((part) => part !== '');
}

export function placeholdersIn(group: Group): string[] {
  return group.flat().flatMap((part) => (typeof part === 'string' ? [] : [part.name]));
}

/** A value never adds or splits a word. A group that lacks one of its values drops out. */
export function fill(template: Group[], values: Map<string, string>): string[] {
  return template
    .filter((group) => placeholdersIn(group).every((name) => values.has(name)))
    .flat()
    .map((word) =>
      word.map((part) => (typeof part === 'string' ? part : values.get(part.name))).join(''),
    );
}

type Reading = [name: string, text: string][];

function readWord([part, ...rest]: Word, text: string): Reading | null {
  if (part === undefined) return text === '' ? [] : null;
  if (typeof part === 'string') {
    return text.startsWith(part) ? readWord(rest, text.slice(part.length)) : null;
  }
  // A value ends where the fixed text after it first appears, or, if that ends the word, last.
  const [next] = rest;
  let end = text.length;
  if (typeof next === 'string') end = rest.length > 1 ? text.indexOf(next) : end - next.length;
  const others = end > 0 && readWord(rest, text.slice(end));
  return others ? [[part.name, text.slice(0, end)], ...others] : null;
}

/** The reverse of `fill`: each way in which the template could have given these words. */
export function* readings(
  [group, ...rest]: Group[],
  words: string[],
  mayDrop: (group: Group) => boolean,
): Generator<Reading> {
  if (group === undefined) {
    if (words.length === 0) yield [];
    return;
  }
  const read = group.map((word, index) => readWord(word, words[index] ?? ''));
  if (group.length <= words.length && read.every((reading) => reading !== null)) {
    for (const others of readings(rest, words.slice(group.length), mayDrop)) {
      yield [...read.flat(), ...others];
    }
  }
  if (mayDrop(group)) yield* readings(rest, words, mayDrop);
}

/** A command line for people to read. It is never run. */
export function spell(words: string[]): string {
  const isBare = (word: string) => /^[\p{L}\p{N}_@%+=:,./-]+$/u.test(word);
  return words
    .map((word) => (isBare(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`))
    .join(' ');
}
