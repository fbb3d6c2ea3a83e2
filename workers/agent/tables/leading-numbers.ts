/** Text that opens with a number: a time such as 1:46.70, a tied place T7, a height "12 m (39 ft)". */
import type { DecimalMark } from '../text/numbers.ts';
import { evidentMark, isPlaceholder, quantityOf } from './quantities.ts';
import type { Column } from './table.ts';

const OPENING = /^[T#=~(]?\s?([-+−]?[$€£]?\d+(?:[.,:]\d+)*)/;
const LEAST_SHARE = 0.6;
const SAMPLE_CELLS = 200;

const known = new WeakMap<Column, Float64Array | null>();

const openingOf = (cell: string) => OPENING.exec(cell)?.[1] ?? '';

/** A time counts in its smallest unit. */
function numberOf(opening: string, mark: DecimalMark): number {
  const parts = opening.split(':').map((part) => quantityOf(part, mark)?.value ?? NaN);
  return parts.reduce((sum, part) => sum * 60 + part);
}

/** Whether most of a text column's cells open with a number. */
export function opensWithNumbers({ type, cells }: Column): boolean {
  const sample = cells.slice(0, SAMPLE_CELLS).filter((cell) => !isPlaceholder(cell));
  const fitting = sample.filter(openingOf).length;
  return type === 'text' && fitting > 1 && fitting >= sample.length * LEAST_SHARE;
}

function numbersOf(openings: string[], others: string[]): Float64Array {
  const mark = evidentMark(others.slice(0, SAMPLE_CELLS).flatMap((it) => it.split(':'))) ?? '.';
  return Float64Array.from(openings, (opening) => (opening ? numberOf(opening, mark) : NaN));
}

function leadingIn(column: Column): Float64Array | null {
  if (column.type !== 'number') {
    const openings = opensWithNumbers(column) && column.cells.map(openingOf);
    return openings ? numbersOf(openings, openings) : null;
  }
  const { cells, numbers } = column;
  const strayAt = (cell: string, row: number) =>
    Number.isNaN(numbers[row]) ? openingOf(cell) : '';
  if (!cells.some(strayAt)) return null;
  const strays = numbersOf(cells.map(strayAt), cells);
  return numbers.map((number, row) => (Number.isNaN(number) ? (strays[row] ?? NaN) : number));
}

/** NaN where a cell opens with none. Null where they add nothing: in a column of numbers, no "T7". */
export function leadingNumbers(column: Column): Float64Array | null {
  if (!known.has(column)) known.set(column, leadingIn(column));
  return known.get(column) ?? null;
}
