/** The checks' own table of units, and their reading of amounts. The agent shares none of it. */

type Kind = 'weight' | 'volume' | 'heat' | 'count';

interface Measure {
  kind: Kind;
  isMetric: boolean;
  /** In grams, millilitres or degrees Celsius. */
  size: number;
  /** What it reads where the metric unit reads 0. */
  zero?: number;
  spelling: string;
}

const metric = (kind: Kind, size: number, spelling: string): Measure => ({
  kind,
  isMetric: true,
  size,
  spelling,
});
const us = (kind: Kind, size: number, spelling: string): Measure => ({
  ...metric(kind, size, spelling),
  isMetric: false,
});

const DEGREES = '(?:[°º]|degrees?|grad)?\\s*';

const MEASURES = {
  g: metric('weight', 1, 'g|grams?|gramm'),
  kg: metric('weight', 1000, 'kg|kilos?|kilograms?|kilogramm'),
  oz: us('weight', 28.3495, 'oz|ounces?|unzen?'),
  lb: us('weight', 453.592, 'lbs?|pounds?'),
  ml: metric('volume', 1, 'ml|millilit(?:er|re)[sn]?'),
  l: metric('volume', 1000, 'l|lit(?:er|re)[sn]?'),
  cups: us('volume', 236.588, 'cups?|tassen?'),
  'fl oz': us('volume', 29.5735, 'fl\\.? ?oz|fluid ounces?'),
  tbsp: us('volume', 14.7868, 'tbsp|tablespoons?|el|esslöffel'),
  tsp: us('volume', 4.92892, 'tsp|teaspoons?|tl|teelöffel'),
  '°C': metric('heat', 1, `${DEGREES}(?:c|celsius)`),
  '°F': { ...us('heat', 5 / 9, `${DEGREES}(?:f|fahrenheit)`), zero: 32 },
  pieces: metric('count', 1, 'pieces?|pcs|stück|stk'),
  people: metric('count', 1, 'people|persons?|personen|servings?|portions?|portionen|guests|gäste'),
};

export type Unit = keyof typeof MEASURES;

export interface Amount {
  value: number;
  unit: Unit;
}

export interface Truth extends Amount {
  /** Whether US and metric measures went into it, so that it depends on the table used. */
  isConverted?: boolean;
  /** The units that the request asks for, if it does. */
  units?: Unit[];
}

export const kindOf = (unit: Unit) => MEASURES[unit].kind;
export const crossesSystems = (a: Unit, b: Unit) => MEASURES[a].isMetric !== MEASURES[b].isMetric;

export function valueIn(unit: Unit, amount: Amount): number {
  const [from, to] = [MEASURES[amount.unit], MEASURES[unit]];
  if (from.kind !== to.kind) throw new Error(`${amount.unit} cannot be given in ${unit}.`);
  return ((amount.value - (from.zero ?? 0)) * from.size) / to.size + (to.zero ?? 0);
}

const NUMBER = /(?<![\p{L}\d.,/])(?:(?:(\d+) +)?(\d+)\/(\d+)|\d+(?:[.,]\d+)*)/gu;
const LIST_NUMBER = /^\s*\d+[.)]\s/;
const NOTATIONS = [
  { form: /^(\d+|[1-9]\d{0,2}(,\d{3})+)(\.\d+)?$/, group: ',' },
  { form: /^(\d+|[1-9]\d{0,2}(\.\d{3})+)(,\d+)?$/, group: '.' },
];
const UNIT_PATTERNS = Object.entries(MEASURES).map(([unit, { spelling }]) => ({
  unit: unit as Unit,
  pattern: new RegExp(`^[\\s|*]*(?:us[ -])?(?:${spelling})(?!\\p{L})`, 'iu'),
}));

/** "1.500" has two readings. */
function valuesOf([text, whole, above, below]: RegExpExecArray): number[] {
  if (below) return [Number(whole ?? 0) + Number(above) / Number(below)];
  return NOTATIONS.filter(({ form }) => form.test(text)).map(({ group }) =>
    Number(text.replaceAll(group, '').replace(',', '.')),
  );
}

/** A number with no unit after it counts pieces. */
export function amountsIn(line: string): Amount[] {
  const text = line
    .replace(LIST_NUMBER, '')
    .replace(/[¼½¾⅓⅔⅛]/g, ' $&')
    .normalize('NFKC')
    .replaceAll('⁄', '/');
  return [...text.matchAll(NUMBER)].flatMap((match) => {
    const rest = text.slice(match.index + match[0].length);
    const unit = UNIT_PATTERNS.find(({ pattern }) => pattern.test(rest))?.unit ?? 'pieces';
    return valuesOf(match).map((value) => ({ value, unit }));
  });
}

const AFTER_CONVERSION = 0.015;
const TWO_DECIMALS = 0.00501;

export function equals(stated: Amount, truth: Truth): boolean {
  if (kindOf(stated.unit) !== kindOf(truth.unit)) return false;
  if (truth.units && !truth.units.includes(stated.unit)) return false;
  if (stated.unit === 'people' && truth.unit !== 'people') return false;
  const value = valueIn(stated.unit, truth);
  const isConverted = truth.isConverted === true || crossesSystems(stated.unit, truth.unit);
  return Math.abs(stated.value - value) <= (isConverted ? value * AFTER_CONVERSION : TWO_DECIMALS);
}
