/** Quarters, half years, and periods that count from today. Which days they are depends on the table. */
import { add } from 'date-fns/add';
import { addDays } from 'date-fns/addDays';
import { formatISO } from 'date-fns/formatISO';
import { parseISO } from 'date-fns/parseISO';
import { startOfISOWeek } from 'date-fns/startOfISOWeek';
import { compareToPeriod, MONTH, monthNumber, YEAR } from './periods.ts';
import type { Condition } from './query-schema.ts';

type Dates = readonly (string | null)[];
export type Dating = Pick<Condition, 'value' | 'said' | 'asOf'>;

export interface Range {
  /** As the request has it. */
  text: string;
  /** As the model is to spell it. */
  spelled: string;
  /** "The last 2 days" may also be the two latest rows. */
  count?: string;
  among(dates: Dates, today?: Date): Dating;
}

/** The period, as seen from a day. */
type Reckoning = (day: Date) => string;
type Groups = Partial<Record<string, string>>;

const UNITS = {
  day: 'days?|tage[ns]?',
  week: 'weeks?|wochen?',
  month: 'months?|monat(?:e[ns]?|s)?',
  quarter: 'quarters?|quartal(?:e[ns]?|s)?',
  year: 'years?|jahr(?:e[ns]?|s)?',
};
const MONTHS_IN = { month: 1, quarter: 3, year: 12 };

type Unit = keyof typeof UNITS;

/** By how many periods each lies ahead, from -2. */
const SHIFTS = [
  'vorletzte[mnrs]?',
  'last|previous|(?:letzt|vorig|vergangen)e[mnrs]?|vor(?=monat|quartal|jahr|woche)',
  'this|current|(?:dies|laufend|aktuell)e[mnrs]?',
  'next|(?:nächst|naechst|kommend)e[mnrs]?',
];
const ORDINALS = [
  'first|erste[mnrs]?',
  'second|zweite[mnrs]?',
  'third|dritte[mnrs]?',
  'fourth|vierte[mnrs]?',
];
const COUNTS =
  'one two|zwei three|drei four|vier five|fünf six|sechs seven|sieben eight|acht nine|neun ten|zehn eleven|elf twelve|zwölf'.split(
    ' ',
  );

const SHIFT = SHIFTS.join('|');
const ORDINAL = `${ORDINALS.join('|')}|[1-4](?:st|nd|rd|th|\\.)`;
const OF = '(?:,? |/|-| of | in | des (?:Jahres )?| vom | im )';
const OF_SHIFTED_YEAR = `${OF}(?<shift>${SHIFT}) ?(?:${UNITS.year})`;
const OF_YEAR = `(?:${OF}(?<year>${YEAR})|${OF_SHIFTED_YEAR})`;

const placeIn = (patterns: string[], word = '') =>
  patterns.findIndex((pattern) => new RegExp(`^(?:${pattern})$`, 'iu').test(word));
const unitOf = (word?: string) => Object.keys(UNITS)[placeIn(Object.values(UNITS), word)] as Unit;
/** "Vorjahr" has its shift only before its unit, so alone it matches none. */
const shiftOf = (word = '') => (/^vor$/i.test(word) ? -1 : placeIn(SHIFTS, word) - 2);
const numberOf = (words: string[], word = '') => parseInt(word) || placeIn(words, word) + 1;

const isoDay = (day: Date) => formatISO(day, { representation: 'date' });
const between = (first: Date, last: Date) => `${isoDay(first)}/${isoDay(last)}`;

function monthsFrom(year: number, month: number, count: number): string {
  const first = new Date(year, month);
  if (count === 1 || count === 12) return isoDay(first).slice(0, count === 1 ? 7 : 4);
  return between(first, new Date(year, month + count, 0));
}

function shifted(unit: Unit, shift: number): Reckoning {
  return (day) => {
    if (unit === 'day') return isoDay(addDays(day, shift));
    const monday = addDays(startOfISOWeek(day), 7 * shift);
    if (unit === 'week') return between(monday, addDays(monday, 6));
    const size = MONTHS_IN[unit];
    return monthsFrom(day.getFullYear(), (Math.floor(day.getMonth() / size) + shift) * size, size);
  };
}

function endingOn(unit: Unit, count: number): Reckoning {
  const days = { day: 1, week: 7 };
  const back =
    unit === 'day' || unit === 'week'
      ? { days: -count * days[unit] }
      : { months: -count * MONTHS_IN[unit] };
  return (day) => between(addDays(add(day, back), 1), day);
}

const hasRows = (dates: Dates, period: string) =>
  dates.some((date) => date && compareToPeriod(date, period) === 0);

/** Seen from today or, where that gives no row, from the latest date so far. */
function reckoned(reckon: Reckoning, own?: Reckoning): Range['among'] {
  return (dates, today = new Date()) => {
    const [now, value] = [isoDay(today), reckon(today)];
    const past = dates.flatMap((date) =>
      date && date.slice(0, 10) <= now ? date.slice(0, 10) : [],
    );
    if (past.length === 0 || hasRows(dates, value) || compareToPeriod(now, value) < 0)
      return { value };
    const asOf = past.reduce((latest, date) => (date > latest ? date : latest));
    // A table of only one month, asked about last month, is that month's.
    const whole = own?.(parseISO(asOf));
    const isAll = whole && past.every((date) => compareToPeriod(date, whole) === 0);
    const isOver = whole && compareToPeriod(now, whole) > 0;
    const then = isAll && isOver ? whole : reckon(parseISO(asOf));
    return then === value ? { value } : { value: then, asOf };
  };
}

/** The nth of a year's parts. With no year, it is the latest that has begun and holds a row. */
function partOfYear(nth: number, size: number, { year, shift }: Groups): Range['among'] {
  const inYear = (number: number) => monthsFrom(number, (nth - 1) * size, size);
  if (year) return () => ({ value: inYear(Number(year)) });
  if (shift) return reckoned((day) => inYear(day.getFullYear() + shiftOf(shift)));
  return (dates, today = new Date()) => {
    const years = [...new Set(dates.flatMap((date) => (date ? parseInt(date) : [])))];
    const all = years.sort((a, b) => b - a).map(inYear);
    const held = all.filter((period) => hasRows(dates, period));
    const begun = held.find((period) => compareToPeriod(isoDay(today), period) >= 0);
    return { value: begun ?? held.at(-1) ?? all[0] ?? inYear(today.getFullYear()) };
  };
}

const quarter = (groups: Groups) => partOfYear(numberOf(ORDINALS, groups['nth']), 3, groups);
/** The model takes "Q2" for the name of one row, and looks it up where it should add up. */
function quarterInWords({ nth, year = '' }: Groups): string {
  const [ordinal] = ORDINALS[numberOf(ORDINALS, nth) - 1]?.split('|') ?? [];
  return `${ordinal} quarter ${year}`.trim();
}

const half = (groups: Groups) => partOfYear(numberOf(ORDINALS, groups['nth']), 6, groups);

/** "Which was the last year with a win?" asks for a year, and names none. */
const NOT_ASKED_FOR = "(?<!(?:was|is|'s|war|ist) (?:the|der|die|das) )";
const NOT_DESCRIBED = '(?! (?:in which|listed|shown)|, in de[mr] )';

/** Where two overlap, the one listed first counts. */
const FORMS: [pattern: string, read: (groups: Groups) => Range['among']][] = [
  [`(?<year>${YEAR})[ /-]?Q(?<nth>[1-4])`, quarter],
  [`(?:Q|(?:quarter|quartal) )(?<nth>[1-4])${OF_YEAR}?`, quarter],
  [`(?<nth>${ORDINAL})[ -]?(?:quarter|quartals?)${OF_YEAR}?`, quarter],
  [
    `(?:last|final|letzte[mns]?) (?:quarter|quartals?)(?: of)? (?<year>${YEAR})`,
    (it) => partOfYear(4, 3, it),
  ],
  [`(?:H(?<nth>[12]))${OF_YEAR}`, half],
  [
    `(?<nth>${ORDINALS.slice(0, 2).join('|')}|[12](?:st|nd|\\.)) ?(?:half of the year|half(?= (?:of )?(?:${YEAR}|\\w+ year))|halbjahr(?:es|s)?|jahreshälfte)${OF_YEAR}?`,
    half,
  ],
  [
    `(?<month>${MONTH})${OF_SHIFTED_YEAR}`,
    (it) => partOfYear(monthNumber(it['month'] ?? ''), 1, it),
  ],
  [
    `(?:last|past|(?:letzt|vergangen)en?) (?<count>[1-9]\\d{0,2}|${COUNTS.join('|')}) (?<unit>${Object.values(UNITS).join('|')})`,
    ({ count, unit }) => reckoned(endingOn(unitOf(unit), numberOf(COUNTS, count))),
  ],
  ['past (?<unit>week|month|quarter|year)', ({ unit }) => reckoned(endingOn(unitOf(unit), 1))],
  [
    `${NOT_ASKED_FOR}(?<shift>${SHIFT}) ?(?<unit>week|month|quarter|year|woche|monats?|quartals?|jahr(?:es|s)?)${NOT_DESCRIBED}`,
    ({ shift, unit }) =>
      reckoned(
        shifted(unitOf(unit), shiftOf(shift)),
        shiftOf(shift) === -1 ? shifted(unitOf(unit), 0) : undefined,
      ),
  ],
  ['year[ -]to[ -]date|ytd', () => reckoned((day) => between(new Date(day.getFullYear(), 0), day))],
];

const PATTERNS = FORMS.map(
  ([pattern, read]) =>
    [new RegExp(`(?<![\\p{L}\\d])(?:${pattern})(?![\\p{L}\\d])`, 'giu'), read] as const,
);

const BY_QUARTER =
  /\b(?:(?:per|by|each|every|which|what|pro|je|nach|jede[sm]|welche[sm]) (?:quarters?|quartal(?:en)?)|quartalsweise|vierteljährlich|quarterly(?! report))\b/i;

export const namesQuarters = (request: string) => BY_QUARTER.test(request);

/** In the request's order. */
export function rangesIn(request: string): Range[] {
  const found: (Range & { at: number })[] = [];
  let rest = request;
  for (const [pattern, read] of PATTERNS) {
    for (const { 0: text, index: at, groups = {} } of rest.matchAll(pattern)) {
      const among = read(groups);
      const isFixed = groups['year'] || (groups['nth'] && !groups['shift']);
      const said = isFixed ? {} : { said: text };
      const spelled = /Q\d/i.test(text) && !groups['shift'] ? quarterInWords(groups) : text;
      found.push({
        text,
        spelled,
        at,
        count: groups['count'],
        among: (dates, today) => ({ ...among(dates, today), ...said }),
      });
    }
    rest = rest.replace(pattern, (text) => '_'.repeat(text.length));
  }
  return found.sort((a, b) => a.at - b.at);
}
