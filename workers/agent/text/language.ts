import { deu, eng } from 'stopword';
import { detectAll } from 'tinyld/light';
import type { Language } from '../../contracts/answer.ts';

/** Words that make a whole message, alone or beside a file's name. */
const CURT = {
  de: 'hallo moin servus danke hilfe tschüss beginne starte lösche lösch übersetze'.split(' '),
  en: 'hello thanks help bye begin delete rename summarise summarize translate'.split(' '),
};

export function languageOf(text: string, fallback: Language): Language {
  // File names and commands are in no language, and would outvote a short request.
  const prose = text.replace(/`[^`]*`|\S{1,300}\.\w{2,5}\b/g, ' ');
  // A few words are too little for letter statistics, but their small words tell.
  const words = prose.toLowerCase().match(/\p{L}{2,}/gu) ?? [];
  const among = (list: string[]) => words.filter((word) => list.includes(word)).length;
  const [german, english] = [among([...deu, ...CURT.de]), among([...eng, ...CURT.en])];
  if ((german === 0) !== (english === 0)) return german > 0 ? 'de' : 'en';
  const [best] = detectAll(prose, { only: ['de', 'en'] });
  return best?.lang === 'de' || best?.lang === 'en' ? best.lang : fallback;
}

/** A text that code writes, in both languages. */
export type Wording<Arguments extends unknown[] = []> = Record<
  Language,
  (...values: Arguments) => string
>;

export function counted(count: number, one: string, many: string): string {
  return `${count} ${count === 1 ? one : many}`;
}
