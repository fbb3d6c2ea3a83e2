import type { Corrections } from '../../contracts/files.ts';
import { counted, type Wording } from '../text/language.ts';
import type { DecimalMark } from '../text/numbers.ts';
import { dateOfSerial, dateReader, isSerial, type DateOrder } from './dates.ts';
import { evidentMark, isPlaceholder, quantityOf } from './quantities.ts';
import type { Column } from './table.ts';

/** A column is of a type if at least this share of its filled cells is. */
const TYPED_SHARE = 0.6;
const SAMPLE_CELLS = 2000;

/** As numbers, a postcode would lose its zero and an account number its last digits. */
const CODE = /^(0\d{2,}|\d{16,})$/;

/** "Due date" and "Belegdatum", but not "Sales to date". */
const DATE_HEADING = /(?<!to[ -])\bdate\b|datum\b/i;

/** What is known of a table's spelling before its cells are looked at. */
export interface Spelling extends Corrections {
  /** Decides where a column's own cells leave the decimal mark open. */
  usualMark: DecimalMark;
  /** Cells that the file itself calls numbers. They have a decimal point. */
  declared?: Set<string>;
}

interface Typed {
  column: Column;
  warnings: Wording[];
}

const assumed = (name: string, cell: string, en: string, de = en): Wording => ({
  en: () => `In column “${name}”, ${cell} is ambiguous and was read as ${en}.`,
  de: () => `In Spalte „${name}“ ist ${cell} mehrdeutig und wurde als ${de} gelesen.`,
});

const NOUNS = { number: ['number', 'keine Zahl'], date: ['date', 'kein Datum'] };

function strays({ name }: Column, type: keyof typeof NOUNS, cells: string[]): Wording[] {
  const [example, count] = [cells[0]?.slice(0, 40), cells.length];
  const wording = {
    en: () =>
      `Column “${name}” has no ${NOUNS[type][0]} in ${counted(count, 'cell', 'cells')}, such as “${example}”.`,
    de: () =>
      `Spalte „${name}“ hat in ${counted(count, 'Zelle', 'Zellen')} ${NOUNS[type][1]}, etwa „${example}“.`,
  };
  return count > 0 ? [wording] : [];
}

/** Filled cells from all over the column. */
function sampleOf(cells: string[]): string[] {
  const filled = cells.length > SAMPLE_CELLS ? cells.filter(Boolean) : cells;
  const step = Math.ceil(filled.length / SAMPLE_CELLS);
  return filled.filter((cell, row) => row % step === 0 && !isPlaceholder(cell));
}

const isMost = (sample: string[], fits: (cell: string) => unknown) =>
  sample.length > 0 && sample.filter(fits).length >= sample.length * TYPED_SHARE;

function asNumbers(name: string, cells: string[], sample: string[], how: Spelling): Typed | null {
  const isText = (cell: string) => !how.declared?.has(cell);
  const certain = how.decimalMark ?? evidentMark(sample.filter(isText));
  const mark = certain ?? how.usualMark;
  const read = (cell: string) => quantityOf(cell, isText(cell) ? mark : '.');
  if (!isMost(sample, read) || cells.some((cell) => CODE.test(cell) && isText(cell))) return null;

  const numbers = new Float64Array(cells.length);
  const units = new Set<string>();
  const others: string[] = [];
  cells.forEach((cell, row) => {
    const quantity = read(cell);
    numbers[row] = quantity?.value ?? NaN;
    if (quantity?.unit) units.add(quantity.unit);
    if (!quantity && !isPlaceholder(cell)) others.push(cell);
  });
  const [unit = '', otherUnit] = units;
  const column: Column = { name, cells, type: 'number', numbers, unit: otherUnit ? null : unit };
  const doubtful =
    !certain && cells.find((cell) => /[.,]/.test(cell) && isText(cell) && read(cell));
  const reading = doubtful ? String(read(doubtful)?.value) : '';
  const doubts = doubtful ? [assumed(name, doubtful, reading, reading.replace('.', ','))] : [];
  return { column, warnings: [...doubts, ...strays(column, 'number', others)] };
}

function asDates(name: string, cells: string[], sample: string[], how: Spelling): Typed | null {
  const readers = {
    'day-first': dateReader('day-first'),
    'month-first': dateReader('month-first'),
  };
  const [byDay, byMonth] = [readers['day-first'], readers['month-first']];
  if (!isMost(sample, (cell) => byDay(cell) ?? byMonth(cell))) return null;
  const differing = [...new Set(cells)].filter((cell) => byDay(cell) !== byMonth(cell));
  const balance = differing.reduce(
    (sum, cell) => sum + Number(!byMonth(cell)) - Number(!byDay(cell)),
    0,
  );
  const isDayFirst = balance === 0 ? how.usualMark === ',' : balance > 0;
  const order: DateOrder = how.dateOrder ?? (isDayFirst ? 'day-first' : 'month-first');

  const dates = cells.map((cell) => readers[order](cell));
  const column: Column = { name, cells, type: 'date', dates };
  const [doubtful] = balance === 0 && !how.dateOrder ? differing : [];
  const doubts = doubtful ? [assumed(name, doubtful, readers[order](doubtful) ?? '')] : [];
  const others = cells.filter((cell, row) => !dates[row] && !isPlaceholder(cell));
  return { column, warnings: [...doubts, ...strays(column, 'date', others)] };
}

/** A spreadsheet exports a date that has lost its format as a count of days. */
function asSerialDates(name: string, cells: string[], sample: string[]): Typed | null {
  const [example] = sample;
  if (!example || !DATE_HEADING.test(name)) return null;
  if (!cells.every((cell) => isPlaceholder(cell) || isSerial(cell))) return null;
  const dates = cells.map((cell) => (isSerial(cell) ? dateOfSerial(cell) : null));
  return {
    column: { name, cells: cells.map((cell, row) => dates[row] ?? cell), type: 'date', dates },
    warnings: [assumed(name, example, dateOfSerial(example))],
  };
}

export function columnOf(name: string, cells: string[], how: Spelling): Typed {
  const sample = sampleOf(cells);
  const text: Typed = { column: { name, cells, type: 'text' }, warnings: [] };
  return (
    asSerialDates(name, cells, sample) ??
    asNumbers(name, cells, sample, how) ??
    asDates(name, cells, sample, how) ??
    text
  );
}
