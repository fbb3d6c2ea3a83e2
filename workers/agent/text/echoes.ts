/** Which of a request's words recur elsewhere. A small model cannot see that in German compounds. */
import { areAkin, isCommon, wordsOf } from './words.ts';

const SHARED_RUN = 5;
const SHORTEST_PART = 4;
/** Endings that unrelated words have in common. */
const SUFFIX =
  /(?:ungen|ung|[hk]eiten|schaft(?:en)?|lich(?:e[mnrs]?)?|isch(?:e[mnrs]?)?|a?tions?)$/;

/** Whether two folded words are forms of one word, or have a part of a compound in common. */
export function shareStem(a: string, b: string): boolean {
  if (areAkin(a, b)) return true;
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  if (short.length < SHORTEST_PART || /\d/.test(short)) return false;
  if (long.startsWith(short) || long.endsWith(short)) return true;
  const stem = short.replace(SUFFIX, '');
  for (let at = 0; at + SHARED_RUN <= stem.length; at++)
    if (long.includes(stem.slice(at, at + SHARED_RUN))) return true;
  return false;
}

export const typedWords = (request: string) => [...new Set(request.match(/[\p{L}\p{M}\p{N}]+/gu))];

/** Those that point at something. */
export const tellingWords = (request: string) =>
  typedWords(request).filter((word) => !wordsOf(word).every(isCommon));

export function echoedIn(text: string, typed: string[]): string[] {
  const words = [...new Set(wordsOf(text))];
  return typed.filter((word) =>
    wordsOf(word).some((asked) => words.some((other) => shareStem(asked, other))),
  );
}
