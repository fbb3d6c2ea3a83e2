/** Rows that sum up other rows, and would be counted twice. */
import type { DecimalMark } from '../text/numbers.ts';
import { exactSum, isNumeric, quantityOf } from './quantities.ts';

const WORDS = 'grand total|sub-?total|totals?|sum|(?:gesamt|zwischen|end)?summe|gesamt|insgesamt';
const BARE_LABEL = new RegExp(`^(${WORDS}):?$`, 'i');
const LABEL = new RegExp(`^(${WORDS})\\b|\\b(total|gesamt|summe|ergebnis):?$`, 'i');

const labelOf = (row: string[]) => row[0] || (row.find(Boolean) ?? '');

function addsUp(row: string[], others: string[][], marks: DecimalMark[]): boolean {
  return row.some((cell, column) =>
    marks.some((mark) => {
      const total = quantityOf(cell, mark)?.value;
      const parts = total ? others.map((other) => quantityOf(other[column] ?? '', mark)) : [];
      return total && exactSum(parts.map((part) => part?.value ?? 0)).eq(total);
    }),
  );
}

/** A row says so in its first filled cell. "Total" is also a firm, so the sums must agree. */
export function totalsIn(rows: string[][], marks: DecimalMark[]): Set<string[]> {
  const totals = new Set<string[]>();
  const labelled = rows.flatMap((row, at) => (LABEL.test(labelOf(row)) ? at : []));
  let blockStart = 0;
  for (const at of labelled) {
    const row = rows[at] ?? [];
    const isLast = at === rows.length - 1;
    const hasFiguresOnly = row.every((cell) => !cell || cell === labelOf(row) || isNumeric(cell));
    const block = rows.slice(blockStart, at);
    const isOnlyOne = labelled.length === totals.size + 1 && BARE_LABEL.test(labelOf(row));
    const isTotal =
      (isLast && at > 0 && hasFiguresOnly && isOnlyOne) ||
      ((block.length > 1 || (hasFiguresOnly && totals.size > 0)) && addsUp(row, block, marks)) ||
      (isLast &&
        addsUp(
          row,
          rows.slice(0, at).filter((other) => !totals.has(other)),
          marks,
        ));
    if (isTotal) totals.add(row);
    blockStart = at + 1;
  }
  return totals;
}
