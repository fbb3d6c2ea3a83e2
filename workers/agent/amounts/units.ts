/** Kitchen measures in English and German. Cups and spoons are the US ones; EL and TL hold 15 and 5 ml. */
import { unitsOfMeasure, type UnitOfMeasureDefinitions } from 'parse-ingredient';
import type { Language } from '../../contracts/answer.ts';
import { fold } from '../text/words.ts';

export interface Unit {
  /** As a decision spells it. '' for pieces. */
  id: string;
  /** Units of one kind can be converted into each other. A can or a bunch is a kind of its own. */
  kind: string;
  /** In grams or millilitres. */
  size: number;
  isUs: boolean;
}

export const PIECES: Unit = { id: '', kind: '', size: 1, isUs: false };

/** By the library's name: the id, the German spellings, and whether it is US customary. */
const MEASURES: Record<string, [id: string, german: string, isUs?: true]> = {
  milligram: ['mg', 'Milligramm'],
  gram: ['g', 'Gramm gr gr. gramme grammes'],
  kilogram: ['kg', 'Kilogramm Kilo kilos'],
  ounce: ['oz', 'Unze Unzen', true],
  pound: ['lb', '', true],
  milliliter: ['ml', 'Millilitern millilitre millilitres'],
  deciliter: ['dl', 'Deziliter'],
  liter: ['l', 'Litern litre litres'],
  teaspoon: ['tsp', '', true],
  tablespoon: ['tbsp', 'tbs', true],
  'fluid ounce': ['fl oz', 'Flüssigunze Flüssigunzen', true],
  cup: ['cup', 'Tasse Tassen', true],
  pint: ['pint', '', true],
  quart: ['quart', '', true],
  gallon: ['gallon', 'Gallone Gallonen', true],
};

const GERMAN_MEASURES: [Unit, spellings: string][] = [
  [{ id: 'EL', kind: 'volume', size: 15, isUs: false }, 'EL Esslöffel Esslöffeln Eßlöffel'],
  [{ id: 'TL', kind: 'volume', size: 5, isUs: false }, 'TL Teelöffel Teelöffeln'],
  [{ id: 'cl', kind: 'volume', size: 10, isUs: false }, 'cl Zentiliter'],
  [{ id: 'Pfund', kind: 'mass', size: 500, isUs: false }, 'Pfund Pfd.'],
];

/** Each begins with its singular and its plural. */
const PORTIONS = [
  ...['can cans tin tins', 'clove cloves', 'bunch bunches', 'pinch pinches', 'slice slices'],
  ...['pack packs packet packets package packages pkg', 'stick sticks', 'sprig sprigs', 'jar jars'],
  ...['head heads', 'dash dashes', 'bag bags', 'handful handfuls', 'stalk stalks', 'Bund Bund'],
  ...['Dose Dosen', 'Zehe Zehen', 'Prise Prisen', 'Scheibe Scheiben', 'Becher Becher'],
  ...['Päckchen Päckchen Pck. Pck Packung Packungen', 'Stange Stangen', 'Zweig Zweige'],
  ...['Glas Gläser', 'Würfel Würfel', 'Msp. Msp. Messerspitze', 'Handvoll Handvoll', 'Kopf Köpfe'],
].map((words) => words.split(' '));

function measureOf(name: string): [Unit, string[]] {
  const [id = '', german = '', isUs = false] = MEASURES[name] ?? [];
  const { short, plural, alternates, conversionFactor, type } = unitsOfMeasure[name] ?? {};
  const size = (typeof conversionFactor === 'object' ? conversionFactor.us : conversionFactor) ?? 1;
  // "c", "t" and "T" are too often something else.
  const long = (alternates ?? []).filter((it) => !/^[ct]\.?$/i.test(it));
  const spellings = [id, name, plural ?? '', short === 'c' ? '' : (short ?? ''), ...long];
  return [{ id, kind: type ?? '', size, isUs }, [...spellings, ...german.split(' ')]];
}

const SPELLINGS: [Unit, string[]][] = [
  ...Object.keys(MEASURES).map(measureOf),
  ...GERMAN_MEASURES.map(([unit, words]): [Unit, string[]] => [unit, words.split(' ')]),
  ...PORTIONS.map((words): [Unit, string[]] => [
    { ...PIECES, id: words[0] ?? '', kind: words[0] ?? '' },
    words,
  ]),
  [PIECES, 'piece pieces pc pcs pcs. each Stück Stk Stk. St.'.split(' ')],
];

const BY_SPELLING = new Map(
  SPELLINGS.flatMap(([unit, words]) =>
    words.filter(Boolean).map((it) => [fold(it), unit] as const),
  ),
);

export const unitNamed = (spelling: string) => BY_SPELLING.get(fold(spelling.trim()));

export const isMeasure = ({ kind }: Unit) => kind === 'mass' || kind === 'volume';

/** What the library needs to be told, so that it takes the same words for units. */
export const PARSED_UNITS = {
  additionalUOMs: Object.fromEntries(
    SPELLINGS.flatMap(([, words]) => words)
      .filter((word) => word && !(word in unitsOfMeasure))
      .map((word) => [word, { short: word, plural: word, alternates: [] }]),
  ) satisfies UnitOfMeasureDefinitions,
  ignoreUOMs: Object.entries(unitsOfMeasure)
    .flatMap(([name, { short, plural, alternates }]) => [
      name,
      short,
      plural,
      ...(alternates ?? []),
    ])
    .filter((word) => !unitNamed(word)),
};

export function spelled({ id }: Unit, amount: number, language: Language): string {
  if (id === 'cup') return (language === 'de' ? 'Cup' : 'cup') + (amount > 1 ? 's' : '');
  return (amount > 1 && PORTIONS.find(([one]) => one === id)?.[1]) || id;
}

export const SCALES = ['°C', '°F'] as const;
export type Scale = (typeof SCALES)[number];

export interface Heat {
  degrees: number;
  scale: Scale;
}

const HEAT =
  /(?<![\d.,])(-?\d{1,3}(?:[.,]\d)?) ?(?:(?:°|º|degrees?|Grad) ?(?:(C)(?:elsius)?\b|(F)(?:ahrenheit)?\b)?|(C)(?:elsius)?\b|(F)(?:ahrenheit)?\b)/g;

/** With no scale named, an oven of over 290 degrees is in Fahrenheit. */
export function heatsIn(text: string): (Heat & { text: string })[] {
  return [...text.matchAll(HEAT)].map(([whole, digits = '', c, f, bareC, bareF]) => {
    const degrees = Number(digits.replace(',', '.'));
    const isFahrenheit = (f ?? bareF) ? true : !(c ?? bareC) && degrees > 290;
    return { text: whole.trim(), degrees, scale: isFahrenheit ? '°F' : '°C' };
  });
}

export function onScale({ degrees, scale }: Heat, wanted: Scale): number {
  if (scale === wanted) return degrees;
  return wanted === '°F' ? degrees * 1.8 + 32 : (degrees - 32) / 1.8;
}
