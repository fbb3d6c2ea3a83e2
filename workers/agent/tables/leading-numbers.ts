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

/** NaN where a cell opens with none. Null for any other column. */
export function leadingNumbers(column: Column): Float64Array | null {
  if (!known.has(column)) {
    const openings = opensWithNumbers(column) ? column.cells.map(openingOf) : null;
    const sample = openings?.slice(0, SAMPLE_CELLS).flatMap((opening) => opening.split(':'));
    const mark = evidentMark(sample ?? []) ?? '.';
    known.set(column, openings && Float64Array.from(openings, (it) => numberOf(it, mark)));
  }
  return known.get(column) ?? null;
}
