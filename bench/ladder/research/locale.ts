import Papa from 'papaparse';
import type { Language } from '../../../workers/contracts/answer.ts';

/** Picks the English or the German wording. */
export type Translate = (en: string, de: string) => string;

export const translator =
  (language: Language): Translate =>
  (en, de) =>
    language === 'en' ? en : de;

export interface Day {
  month: number;
  day: number;
}

const YEAR = 2026;
const twoDigits = (number: number) => String(number).padStart(2, '0');

export const money = (t: Translate, amount: number) => amount.toFixed(2).replace('.', t('.', ','));

export const date = (t: Translate, { month, day }: Day) =>
  t(
    `${YEAR}-${twoDigits(month)}-${twoDigits(day)}`,
    `${twoDigits(day)}.${twoDigits(month)}.${YEAR}`,
  );

const MONTH_NAMES = [
  'January|Januar|Jan',
  'February|Februar|Feb',
  'March|März|Mar|Mär|Mrz',
  'April|Apr',
  'May|Mai',
  'June|Juni|Jun',
  'July|Juli|Jul',
  'August|Aug',
  'September|Sep|Sept',
  'October|Oktober|Oct|Okt',
  'November|Nov',
  'December|Dezember|Dec|Dez',
];

/** Every usual way to write the month, as one `Term`. */
export const monthSpellings = (month: number) =>
  [`${YEAR}-${twoDigits(month)}`, `${twoDigits(month)}.${YEAR}`, MONTH_NAMES[month - 1]].join('|');

export const csv = (t: Translate, rows: (string | number)[][]) =>
  `${Papa.unparse(rows, { delimiter: t(',', ';'), newline: '\n' })}\n`;
