import { deu, eng } from 'stopword';

/** Lower case without accents. "ü" and "ue" meet, because people type both. */
export function fold(text: string): string {
  return text
    .toLowerCase()
    .replaceAll('ß', 'ss')
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/([aou])e/g, '$1');
}

export function wordsOf(text: string): string[] {
  return fold(text).match(/[\p{L}\p{N}]+/gu) ?? [];
}

const COMMON = new Set([...deu, ...eng].map(fold));

/** Whether a folded word is too frequent in German or English to point at anything. */
export function isCommon(word: string): boolean {
  return COMMON.has(word);
}

const COMMON_AS_SPELLED = new Set([...deu, ...eng]);

/** Whether a word, as typed, points at something. Folded, "due" would pass for the German "du". */
export function isTelling(word = ''): boolean {
  const parts = word.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return parts.some((part) => !COMMON_AS_SPELLED.has(part));
}

/** Whether two folded words differ at most in their ending, as inflections do. */
export function areAkin(a: string, b: string): boolean {
  if (a === b) return true;
  if (a[0] !== b[0] || /\d/.test(a + b)) return false;
  const [short = '', long = ''] = [a, b].sort((x, y) => x.length - y.length);
  if ([`${short}s`, short.replace(/y$/, 'ies')].includes(long)) return short.length >= 3;
  const stem = short.length > 4 ? short.slice(0, -1) : short;
  return stem.length >= 4 && long.startsWith(stem) && long.length - stem.length <= 4;
}

/** Whether a folded word is one of those, in any inflection. */
export const isAmong = (word: string, words: readonly string[]) =>
  words.some((other) => areAkin(word, other));

/** The folded words, with a space at each end: one such text includes another by whole words only. */
export const phraseOf = (text: string) => ` ${wordsOf(text).join(' ')} `;

/** As a part of a regular expression that matches just this text. */
export const literally = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** One line of at most `length` characters; a cut shows as an ellipsis. */
export function clip(text: string, length: number): string {
  const line = oneLine(text);
  if (line.length <= length) return line;
  return `${line.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}
