/** Days, months and years that a request names, as candidates for a condition on a date column. */
import type { Language } from '../../contracts/answer.ts';
import { fold } from '../text/words.ts';
import { dateReader } from './dates.ts';

const monthNames = (locale: Language) =>
  Array.from({ length: 12 }, (_, month) =>
    new Date(2000, month).toLocaleString(locale, { month: 'long' }),
  );

const MONTHS = { de: monthNames('de'), en: monthNames('en') };
export const MONTH = [...MONTHS.de, ...MONTHS.en, 'Maerz'].join('|');
export const YEAR = '(?:19|20)\\d\\d';
const DAY = '\\d{1,2}(?:\\.|st|nd|rd|th)?';

const SPOKEN = new RegExp(
  `(?<![\\p{L}\\d.,])(?:${YEAR}-\\d\\d(?:-\\d\\d)?|\\d{1,2}[./]\\d{1,2}[./](?:${YEAR}|\\d\\d)|\\d{1,2}\\.\\d{1,2}\\.(?!\\d)` +
    `|(?:${DAY} ?)?(?:${MONTH})(?: ${DAY}\\b)?(?:,? ${YEAR})?|${YEAR})(?![\\p{L}\\d]|[.,]\\d)`,
  'giu',
);

export interface Period {
  /** As the request has it. */
  text: string;
  /** An ISO day, month or year. Without a year it begins with `--`, as ISO 8601 has it. */
  iso: string;
}

/** From 1. */
export const monthNumber = (name: string) =>
  ([...MONTHS.de, ...MONTHS.en].findIndex((other) => fold(other) === fold(name)) % 12) + 1;

function isoOf(text: string, language: Language): string | null {
  if (/^\d{4}(-\d\d){0,2}$/.test(text)) return text;
  const readDay = dateReader(language === 'de' ? 'day-first' : 'month-first');
  const name = /\p{L}{3,}/u.exec(text)?.[0];
  if (!name) return readDay(text) ?? readDay(`${text}2000`)?.replace('2000', '-') ?? null;
  const day = /(?<!\d)\d{1,2}(?!\d)/.exec(text)?.[0];
  const parts = [monthNumber(name), ...(day ? [day] : [])].map((part) =>
    String(part).padStart(2, '0'),
  );
  return [/\d{4}/.exec(text)?.[0] ?? '-', ...parts].join('-');
}

export function periodsIn(request: string, language: Language): Period[] {
  return [...request.matchAll(SPOKEN)].flatMap(([text]) => {
    // In lower case these two are more likely verbs.
    const iso =
      /^(may|march)$/.test(text) && !request.includes(`in ${text}`) ? null : isoOf(text, language);
    return iso ? { text, iso } : [];
  });
}

/** Also a range of days, as `first/last`. */
export const isPeriod = (value: string) =>
  /^(\d{4}|--\d\d)(-\d\d){0,2}$|^\d{4}-\d\d-\d\d\/\d{4}-\d\d-\d\d$/.test(value);

/** Below 0 for a date before the period, 0 within it, above 0 after it. */
export function compareToPeriod(date: string, period: string): number {
  if (period.includes('/')) {
    const day = date.slice(0, 10);
    return Number(day > period.slice(11)) - Number(day < period.slice(0, 10));
  }
  const [part, wanted] = period.startsWith('--')
    ? [date.slice(5), period.slice(2)]
    : [date, period];
  const start = part.slice(0, wanted.length);
  return Number(start > wanted) - Number(start < wanted);
}

const UNTIL = { en: ' to ', de: ' bis ' };

/** For an answer's basis. */
export function periodInWords(period: string, language: Language): string {
  if (period.includes('/'))
    return period
      .split('/')
      .map((end) => periodInWords(end, language))
      .join(UNTIL[language]);
  const [year = '', month, day] = period.replace(/^-/, '').split('-');
  if (!month) return year;
  const date = Date.UTC(Number(year) || 2000, Number(month) - 1, Number(day ?? 1));
  return new Date(date).toLocaleDateString(language === 'de' ? 'de' : 'en-GB', {
    timeZone: 'UTC',
    month: 'long',
    ...(day && { day: 'numeric' }),
    ...(year && { year: 'numeric' }),
  });
}
