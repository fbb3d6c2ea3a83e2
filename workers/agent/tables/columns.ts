import type Big from 'big.js';
import type { Wording } from '../text/language.ts';
import { parseDigits, type DecimalMark } from '../text/numbers.ts';
import type { Column } from './table.ts';

const QUANTITY =
  /^([-+]?) ?([$€£¥]|EUR|USD|CHF|GBP)? ?([-+]?)(\d(?:[\d.,'’ ]*\d)?(?:[eE][+-]?\d+)?|[.,]\d+)(-?) ?([$€£¥%‰]|°?[\p{L}µΩ]{1,4}[²³]?(?:\/\p{L}{1,3})?)?$/u;
const PLACEHOLDER = /^(|[-–—?]+|n\/?a|#n\/a|#nv|k\. ?a\.|null|nan|none)$/i;

/** A column holds numbers if at least this share of its filled cells does. */
const NUMERIC_SHARE = 0.6;

interface Quantity {
  digits: string;
  negative: boolean;
  unit: string;
}

function quantityOf(cell: string): Quantity | null {
  const bracketed = /^\((.+)\)$/.exec(cell)?.[1];
  const plain = (bracketed ?? cell)
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[−–]/g, '-')
    .replace(/^'/, '');
  const match = QUANTITY.exec(plain);
  if (!match) return null;
  const [, outerSign, currency, innerSign, digits = '', trailingSign, unit] = match;
  return {
    digits,
    negative: bracketed !== undefined || [outerSign, innerSign, trailingSign].includes('-'),
    // An English ordinal ending is no unit: 1st and 2nd compare as 1 and 2.
    unit: currency ?? unit?.replace(/^(st|nd|rd|th)$/, '') ?? '',
  };
}

export function numberOf(cell: string, mark: DecimalMark): Big | null {
  const quantity = quantityOf(cell);
  const number = quantity && parseDigits(quantity.digits, mark);
  return number && quantity.negative ? number.neg() : number;
}

export function isNumeric(cell: string): boolean {
  return numberOf(cell, '.') !== null || numberOf(cell, ',') !== null;
}

/** The mark that more of the cells can only be read with; null if none of them tells. */
export function evidentMark(cells: string[]): DecimalMark | null {
  let balance = 0;
  for (const cell of cells) {
    if (!/[.,]/.test(cell)) continue;
    balance += Number(numberOf(cell, '.') !== null) - Number(numberOf(cell, ',') !== null);
  }
  if (balance === 0) return null;
  return balance > 0 ? '.' : ',';
}

const assumedMark = (name: string, cell: string, number: string): Wording => ({
  en: () => `In column “${name}”, ${cell} is ambiguous and was read as ${number}.`,
  de: () =>
    `In Spalte „${name}“ ist ${cell} mehrdeutig und wurde als ${number.replace('.', ',')} gelesen.`,
});

/** Types a column. `usualMark` decides where its own cells leave the decimal mark open. */
export function columnOf(
  name: string,
  cells: string[],
  usualMark: DecimalMark,
): { column: Column; warnings: Wording[] } {
  const evident = evidentMark(cells);
  const numbers = cells.map((cell) => numberOf(cell, evident ?? usualMark));
  const numeric = cells.filter((_, row) => numbers[row]);
  const filled = cells.filter((cell) => !isPlaceholder(cell)).length;
  if (numeric.length === 0 || numeric.length < filled * NUMERIC_SHARE) {
    return { column: { name, cells, type: 'text' }, warnings: [] };
  }
  const [unit = '', otherUnit] = new Set(
    numeric.map((cell) => quantityOf(cell)?.unit ?? '').filter(Boolean),
  );
  const doubtful = evident ? undefined : numeric.find((cell) => /[.,]/.test(cell));
  const reading = doubtful && numberOf(doubtful, usualMark)?.toFixed();
  return {
    column: { name, cells, type: 'number', numbers, unit: otherUnit ? null : unit },
    warnings: doubtful && reading ? [assumedMark(name, doubtful, reading)] : [],
  };
}

/** Whether the cell stands for "no value". */
export function isPlaceholder(cell: string): boolean {
  return PLACEHOLDER.test(cell);
}
