/** One line of a list of amounts, and when two names mean the same thing. */
import { parseIngredient } from 'parse-ingredient';
import { oneLine, wordsOf } from '../text/words.ts';
import { PARSED_UNITS, PIECES, unitNamed, type Unit } from './units.ts';

export interface Item {
  name: string;
  /** Null as for "salt". Of a range, the upper end. */
  amount: number | null;
  unit: Unit;
  isRange?: boolean;
}

/** A longer cell holds prose, which would take long to parse. */
const LONGEST_LINE = 500;

const ROUGHLY = /(?<=^|[:–-] )(?:ca\.?|circa|etwa|about|approx\.?|~) ?(?=\d)/i;
/** How a thing is cut or how large it is does not change what is to be bought. */
const STATE =
  /^(?:large|medium|small|big|fresh|ripe|soft(?:ened)?|melted|chopped|diced|sliced|minced|grated|finely|cold|warm|lukewarm|plain|all|purpose|of|(?:gross|klein|mittelgross|frisch|reif|weich|kalt|lauwarm|warm|gehackt|gerieben|geschmolzen|zerlassen|gewurfelt)(?:e[mnrs]?)?)$/;
const PLURAL = /^(?:s|es|e|n|en|er|ern)$/;

/** The parser's time doubles with each letter of a word before a comma, so it sees no long word. */
const LONG_WORD = /(?<![\d.])(?![\d.]{15,19} )[\p{L}\p{N}_.-]{15,}|ʬ/gu;
const STAND_IN = 'ʬ';

/** `mark` settles what "1.500" and "1,500" mean. */
export function itemIn(line: string, mark: '.' | ','): Item | null {
  if (line.length > LONGEST_LINE) return null;
  const exact = line.replace(ROUGHLY, '');
  const words = exact.match(LONG_WORD) ?? [];
  const plain = exact.replace(LONG_WORD, STAND_IN);
  const isOther = mark === '.' ? /\d,\d\d?(?!\d)/ : /\d\.\d\d?(?!\d)/;
  const [found] = parseIngredient(plain, {
    ...PARSED_UNITS,
    round: false,
    decimalSeparator: isOther.test(plain) === (mark === '.') ? ',' : '.',
    rangeSeparators: ['to', 'or', 'bis', 'oder'],
  });
  if (!found || found.isGroupHeader) return null;
  const { quantity, quantity2, unitOfMeasure, description } = found;
  const whole = description.replaceAll(STAND_IN, () => words.shift() ?? '');
  const name = oneLine(whole.replace(/\([^()]*\)/g, ' '))
    .replace(/^x | ?[,;].*|[:.–-]+$/g, '')
    .trim();
  const unit = unitNamed(unitOfMeasure ?? '') ?? PIECES;
  return { name, amount: quantity2 ?? quantity, unit, isRange: quantity2 !== null };
}

/** Of folded words. */
function isSameWord(a: string, b: string): boolean {
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  if (short === long || short.replace(/y$/, 'ies') === long) return true;
  return short.length > 1 && long.startsWith(short) && PLURAL.test(long.slice(short.length));
}

export const wordsOfName = (name: string) => wordsOf(name).filter((word) => !STATE.test(word));

export function isSameName(a: string, b: string): boolean {
  const [one, other] = [wordsOfName(a), wordsOfName(b)];
  return one.length === other.length && one.every((word, at) => isSameWord(word, other[at] ?? ''));
}

/** Whether the name is of a kind of what is `asked`: "brown sugar" of "sugar", "Weizenmehl" of "Mehl". */
export const isKindOf = (name: string, asked: string) =>
  hasWords(wordsOfName(name), wordsOfName(asked));

export function hasWords(own: string[], wanted: string[]): boolean {
  const has = (word: string) =>
    own.some((it) => isSameWord(it, word) || (word.length > 3 && it.endsWith(word)));
  return wanted.length > 0 && wanted.every(has);
}

/** Grams a millilitre, as a cup is usually filled. */
const DENSITIES: [names: string, density: number][] = [
  ['flour; wheat flour; Mehl; Weizenmehl', 0.53],
  ['sugar; granulated sugar; white sugar; Zucker', 0.85],
  ['brown sugar; brauner Zucker', 0.9],
  ['powdered sugar; icing sugar; Puderzucker', 0.51],
  ['butter; unsalted butter; margarine', 0.96],
  ['milk; whole milk; buttermilk; yogurt; Milch; Buttermilch; Joghurt', 1.03],
  ['water; cream; heavy cream; Wasser; Sahne', 1],
  ['oil; olive oil; vegetable oil; Öl; Olivenöl', 0.92],
  ['rice; Reis', 0.78],
  ['oats; rolled oats; Haferflocken', 0.38],
  ['honey; Honig', 1.42],
  ['cocoa; cocoa powder; Kakao', 0.36],
  ['salt; Salz', 1.22],
];

/** How many of `to` the item is. Null where that cannot be told. Weight and volume meet only for staples. */
export function amountAs({ name, amount, unit }: Item, to: Unit): number | null {
  if (amount === null) return null;
  if (unit.kind === to.kind) return (amount * unit.size) / to.size;
  const density = DENSITIES.find(([names]) => names.split('; ').some((it) => isSameName(it, name)));
  const way = `${unit.kind} ${to.kind}`;
  if (!density || !['volume mass', 'mass volume'].includes(way)) return null;
  return (amount * unit.size * (way === 'volume mass' ? density[1] : 1 / density[1])) / to.size;
}
