/** Numbers that a request gives wholly or partly in words, such as "five" and "2 million". */
import Big from 'big.js';
import type { Language } from '../../contracts/answer.ts';
import { plainNumber, SPOKEN_NUMBER } from './numbers.ts';

/** From 1 to 19, as cardinals, as ordinals and as a party: "zu viert". */
const SMALL = {
  en: 'one|once|single|first two|twice|second three|third four|fourth five|fifth six|sixth seven|seventh eight|eighth nine|ninth ten|tenth eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen',
  de: 'eins|einmal|erste[mnrs]? zwei|zweit(?:e[mnrs]?)? drei|dritt(?:e[mnrs]?)? vier|viert(?:e[mnrs]?)? fünf|fünft(?:e[mnrs]?)? sechs|sechst(?:e[mnrs]?)? sieben|siebt(?:e[mnrs]?)? acht|achte[mnrs]? neun|neunt(?:e[mnrs]?)? zehn|zehnt(?:e[mnrs]?)? elf|elft zwölf|zwölft dreizehn vierzehn fünfzehn sechzehn siebzehn achtzehn neunzehn',
};
/** From 20 to 100. */
const TENS = {
  en: 'twenty thirty forty fifty sixty seventy eighty ninety hundred',
  de: 'zwanzig drei(?:ß|ss)ig vierzig fünfzig sechzig siebzig achtzig neunzig (?:ein)?hundert',
};
const MULTIPLES: [RegExp, number][] = [
  [/^\s?(k|thousand|tausend)\b/i, 1e3],
  [/^\s?(million(en)?|mio)\b/i, 1e6],
];
const DOZEN = 12;

/** A word, or "twenty-four", with what says how many dozens or hundreds it is. */
const PHRASE =
  /(?<![\p{L}\d])(?:(half a|halbes|[\p{L}\d]+) (?=dozen|dutzend|hundred))?(\p{L}+ty-\p{L}+|\p{L}+)/giu;

const COMPOUND = /^(\p{L}{3,7})(?:-|und)(\p{L}{3,8})$/iu;

const patternsOf = (words: Record<Language, string>, language: Language) =>
  words[language].split(' ').map((word) => new RegExp(`^(?:${word})$`, 'i'));
const WORDS = {
  en: { small: patternsOf(SMALL, 'en'), tens: patternsOf(TENS, 'en') },
  de: { small: patternsOf(SMALL, 'de'), tens: patternsOf(TENS, 'de') },
};

/** 0 for a word that is no number. */
function valueOf(word: string, language: Language): number {
  const { small, tens } = WORDS[language];
  const [, first, second] = COMPOUND.exec(word) ?? [];
  if (first && second) {
    const one = valueOf(first.replace(/^ein$/i, 'eins'), language);
    const other = valueOf(second, language);
    return one && other && one + other;
  }
  if (/^(?:dozen|dutzend)$/i.test(word)) return DOZEN;
  const ten = tens.findIndex((it) => it.test(word));
  return ten >= 0 ? (ten + 2) * 10 : small.findIndex((it) => it.test(word)) + 1;
}

function timesIn(word: string, language: Language): number {
  if (/^hal[fb]/i.test(word)) return 0.5;
  return Number(word) || valueOf(word, language) || 1;
}

/** Those in words alone come first, the smallest before the others. */
export function numberWordsIn(request: string, language: Language): string[] {
  const values = [...request.matchAll(PHRASE)].map(
    ([, times = '', word = '']) => valueOf(word, language) * timesIn(times, language),
  );
  const words = [...new Set(values)].filter((it) => it > 0 && Number.isSafeInteger(it));
  const multiples = [...request.matchAll(SPOKEN_NUMBER)].flatMap(({ 0: text, index }) => {
    const [, factor] =
      MULTIPLES.find(([word]) => word.test(request.slice(index + text.length))) ?? [];
    const plain = plainNumber(text, language);
    return factor && plain ? new Big(plain).times(factor).toFixed() : [];
  });
  return [...words.sort((a, b) => a - b).map(String), ...multiples];
}
