/** Made-up values for a column or a field. */
import type { Language } from '../../workers/contracts/answer.ts';
import type { Chance } from './chance.ts';
import { inLanguage, listIn } from './material.ts';

export interface Cell {
  text: string;
  number?: number;
  date?: Date;
}

export const kindOf = (spec: string) => spec.split(' ')[0] ?? '';

export const isNumeric = (spec: string) => /^(int|decimal|money|rank|year)\b/.test(spec);

/** Each as English and German. */
export const valuesIn = (spec: string) =>
  listIn(spec.slice(spec.indexOf(' ') + 1)).map((value) => value.split('='));

export function spellDay(date: Date, language: Language, style: number): string {
  const locale = language === 'de' ? 'de' : style === 2 ? 'en-GB' : 'en-US';
  if (style === 0) return date.toISOString().slice(0, 10);
  const month = style === 1 ? '2-digit' : 'long';
  const day = style === 1 ? '2-digit' : 'numeric';
  return formatOf(locale, { day, month, year: 'numeric', timeZone: 'UTC' }).format(date);
}

const formats = new Map<string, Intl.DateTimeFormat>();

export function formatOf(locale: string, options: Intl.DateTimeFormatOptions) {
  const key = JSON.stringify([locale, options]);
  const format = formats.get(key) ?? new Intl.DateTimeFormat(locale, options);
  formats.set(key, format);
  return format;
}

export function spellNumber(
  number: number,
  decimals: number,
  language: Language,
  isGrouped = false,
) {
  const plain = number.toFixed(decimals);
  const text = isGrouped ? plain.replace(/(?<!\.\d*)\B(?=(\d{3})+(?!\d))/g, ',') : plain;
  return language === 'en' ? text : text.replace(/[.,]/g, (mark) => (mark === '.' ? ',' : '.'));
}

function figures(spec: string, count: number, language: Language, chance: Chance): Cell[] {
  const [kind, low = '0', high = '9', ...unit] = spec.split(' ');
  const decimals =
    kind === 'money' ? 2 : kind === 'decimal' ? (high.split('.')[1]?.length ?? 1) : 0;
  const [least = 0, most = 0] = [low, high]
    .map((end) => Math.round(Number(end) * 10 ** decimals))
    .sort((a, b) => a - b);
  const currencies = language === 'de' ? ['# €', '# EUR'] : ['$#', '£#', '# EUR'];
  const dressed = kind === 'money' ? chance.pick(currencies) : ['#', ...unit].join(' ');
  const [shape, isGrouped] = [chance.is(0.4) ? dressed : '#', kind !== 'year' && chance.is(0.3)];
  return Array.from({ length: count }, () => {
    const number = chance.whole(least, most) / 10 ** decimals;
    const text = spellNumber(number, decimals, language, isGrouped);
    return { number, text: shape.replace('#', () => text) };
  });
}

function days(spec: string, count: number, language: Language, chance: Chance): Cell[] {
  const [, first = 2020, last = first] = spec.split(' ').map(Number);
  const style = chance.whole(0, 3);
  const times = Array.from({ length: count }, () =>
    Date.UTC(chance.whole(first, last), chance.whole(0, 11), chance.whole(1, 28)),
  );
  if (chance.is(0.6)) times.sort((a, b) => a - b);
  return times.map((time) => ({
    date: new Date(time),
    text: spellDay(new Date(time), language, style),
  }));
}

export function cellsOf(spec: string, count: number, language: Language, chance: Chance): Cell[] {
  const faker = chance.fakers[language];
  const each = (make: (row: number) => string) =>
    Array.from({ length: count }, (_, row) => ({ text: make(row) }));
  const given = () => chance.shuffled(valuesIn(spec)).map((value) => inLanguage(language, value));
  switch (kindOf(spec)) {
    case 'person':
      return each(() => `${faker.person.firstName()} ${faker.person.lastName()}`);
    case 'city':
      return each(() => faker.location.city());
    case 'country':
      return each(() => faker.location.country().replace(/ ?[(,].*/, ''));
    case 'company':
      return each(() => faker.company.name().replace(/,.* (and|und) /, ' & '));
    case 'first':
      return each(() => faker.person.firstName());
    case 'street':
      return each(() => faker.location.streetAddress());
    case 'digits':
      return each(() =>
        spec
          .slice(7)
          .replace(/#/g, () => String(chance.whole(0, 9)))
          .replace(/%/g, () => String(chance.whole(1, 5))),
      );
    case 'code': {
      const start = chance.whole(100, 9000);
      return each((row) => `${spec.slice(5)}${start + row}`);
    }
    case 'names': {
      const names = given();
      return each((row) => names[row % names.length] ?? '');
    }
    case 'kinds': {
      const kinds = given();
      return chance.shuffled(each((row) => kinds[row] ?? chance.pick(kinds)));
    }
    case 'rank':
      return Array.from({ length: count }, (_, row) => ({ text: `${row + 1}`, number: row + 1 }));
    case 'date':
      return days(spec, count, language, chance);
    default:
      return figures(spec, count, language, chance);
  }
}
