/** Dates as German and English tables spell them. */
import { formatISO } from 'date-fns/formatISO';
import { de } from 'date-fns/locale/de';
import { enUS } from 'date-fns/locale/en-US';
import { parse } from 'date-fns/parse';
import type { Corrections } from '../../contracts/files.ts';

export type DateOrder = NonNullable<Corrections['dateOrder']>;

const TIME =
  /(?:T|,? {1,9})(\d{1,2}):(\d\d)(:[0-5]\d(?:\.\d+)?)? ?(?:([ap])m|Uhr)? ?(Z|[+-][01]\d:?[0-5]\d)?$/i;
const THREE_PARTS = /^(\d{1,4}|\p{L}{3,9})([-./, ]+)(\d{1,2}|\p{L}{3,9})[-./, ]+(\d{1,4})$/u;

function patternFor([first = '', gap, second = '', last = '']: string[], order: DateOrder) {
  const month = /\d/.test(second) ? 'M' : 'MMMM';
  if (/^\d{4}$/.test(first)) return `y ${month} d`;
  if (last.length !== 2 && last.length !== 4) return null;
  const year = last.length === 2 ? 'yy' : 'y';
  if (!/\d/.test(first)) return `MMMM d ${year}`;
  // Nobody writes the month first with dots.
  const isMonthFirst = month === 'M' && order === 'month-first' && !gap?.includes('.');
  return isMonthFirst ? `M d ${year}` : `d ${month} ${year}`;
}

function dayOf(text: string, order: DateOrder): string | null {
  const plain = text
    .replace(/^\p{L}{2,10}\.?, /u, '')
    .replace(/(?<=\d)(st|nd|rd|th)\b/, '')
    .replace(/\bMrz\b/i, 'Mär')
    .replace(/\bSept\b/i, 'Sep');
  const parts = THREE_PARTS.exec(plain)?.slice(1);
  const pattern = parts && parts[1] !== ',' && patternFor(parts, order);
  // Three numbers with spaces between them are more likely a code.
  if (!pattern || /^[\d ,]+$/.test(plain)) return null;
  for (const locale of [enUS, de]) {
    const date = parse([parts[0], parts[2], parts[3]].join(' '), pattern, Date.now(), { locale });
    if (date.getFullYear() >= 1000) return formatISO(date, { representation: 'date' });
  }
  return null;
}

function timeOf([, hours = '', minutes = '', seconds = ':00', half, zone = '']: string[]) {
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours);
  if (hour > 23 || Number(minutes) > 59) return null;
  return `T${String(hour).padStart(2, '0')}:${minutes}${seconds}${zone}`;
}

/** Gives ISO text, or null. The clock time stays as it was written. It remembers each day's spelling. */
export function dateReader(order: DateOrder): (cell: string) => string | null {
  const days = new Map<string, string | null>();
  return (cell) => {
    const clock = cell.includes(':') ? TIME.exec(cell) : null;
    const text = clock ? cell.slice(0, clock.index) : cell;
    let day = days.get(text);
    if (day === undefined) days.set(text, (day = dayOf(text, order)));
    const time = clock ? timeOf(clock) : '';
    return day === null || time === null ? null : day + time;
  };
}

export const isDate = (cell: string) =>
  (dateReader('day-first')(cell) ?? dateReader('month-first')(cell)) !== null;

/** A workbook's times have no zone, and one without a day lies on its calendar's first. */
export function textOfDate(date: Date): string {
  const iso = new Date(Math.round(date.getTime() / 1000) * 1000).toISOString().slice(0, 19);
  return iso < '1900' || iso.startsWith('1904-01-01')
    ? iso.slice(11).replace(/:00$/, '')
    : iso.replace('T00:00:00', '');
}

const SERIAL_ZERO = Date.UTC(1899, 11, 30);
const MS_A_DAY = 86_400_000;

/** A spreadsheet's count of days, within the years 1954 to 2064. Its fraction is the time of day. */
export const isSerial = (cell: string) => /^[2-5]\d{4}([.,]\d+)?$/.test(cell);

export const dateOfSerial = (cell: string) =>
  textOfDate(new Date(SERIAL_ZERO + Math.floor(Number(cell.replace(',', '.')) * MS_A_DAY)));
