import { detect } from 'tinyld/light';
import type { Language } from '../../contracts/answer.ts';
import { languageOf } from '../text/language.ts';
import { wordsOf } from '../text/words.ts';

const CODES = 'de en fr es it pt nl pl ru uk tr ar zh ja ko el sv da no fi cs hu ro hr la hi';
/** Of fewer words, letter statistics tell nothing. */
const FEWEST_WORDS = 12;
const SAMPLE_CHARACTERS = 2000;

const NAMES = ['de', 'en'].flatMap((locale) => {
  const names = new Intl.DisplayNames(locale, { type: 'language' });
  return CODES.split(' ').map((code) => ({ code, name: wordsOf(names.of(code) ?? code).join('') }));
});

/** The code of the language that a folded word names, with any German ending. */
export const languageNamed = (word: string) =>
  NAMES.find(({ name }) => word.startsWith(name) && /^(e[mnrs]?)?$/.test(word.slice(name.length)))
    ?.code;

export function languageOfText(text: string, fallback: Language): string {
  const sample = text.slice(0, SAMPLE_CHARACTERS);
  return (wordsOf(sample).length >= FEWEST_WORDS && detect(sample)) || languageOf(sample, fallback);
}

/** Null where the request names a language that Loupe does not translate into. */
export function targetOf(instruction: string, text: string, user: Language): Language | null {
  const words = wordsOf(instruction);
  const named = words.flatMap((word, at) => {
    const code = languageNamed(word);
    return code ? { code, isAim: /^(into|to|in|ins|auf|nach)$/.test(words[at - 1] ?? '') } : [];
  });
  const source = languageOfText(text, user);
  const wanted = named.findLast(({ isAim }) => isAim) ?? named.find(({ code }) => code !== source);
  if (wanted) return wanted.code === 'de' || wanted.code === 'en' ? wanted.code : null;
  if (source !== user) return user;
  return user === 'de' ? 'en' : 'de';
}
