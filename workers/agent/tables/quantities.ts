/** Numbers as tables spell them: with signs, brackets, currencies, units and either decimal mark. */
import Big from 'big.js';
import { parseDigits, type DecimalMark } from '../text/numbers.ts';

const QUANTITY =
  /^([-+]?) ?([$€£¥]|EUR|USD|CHF|GBP)? ?([-+]?)(\d(?:[\d.,'’ ]*\d)?(?:[eE][+-]?\d+)?|[.,]\d+)(-?) ?([$€£¥%‰]|°?[\p{L}µΩ]{1,4}[²³]?(?:\/\p{L}{1,3})?)?$/u;
const PLACEHOLDER = /^(|[-–—?]+|n\/?a|#n\/a|#nv|k\. ?a\.|null|nan|none)$/i;
const PLAIN: Record<DecimalMark, RegExp> = { '.': /^-?\d+(\.\d+)?$/, ',': /^-?\d+(,\d+)?$/ };
const LONGEST_QUANTITY = 48;

export interface Quantity {
  value: number;
  unit: string;
}

export function quantityOf(cell: string, mark: DecimalMark): Quantity | null {
  if (cell.length > LONGEST_QUANTITY) return null;
  // Most cells are plain, and a table may have millions.
  if (PLAIN[mark].test(cell)) {
    return { value: Number(mark === ',' ? cell.replace(',', '.') : cell), unit: '' };
  }
  const bracketed = /^\((.+)\)$/.exec(cell)?.[1];
  const plain = (bracketed ?? cell)
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replace(/\s+/g, ' ')
    .replace(/[−–]/g, '-')
    .replace(/(?<=\d)[.,]--?(?= |$)/, '')
    .replace(/^'/, '');
  const [, outerSign, currency, innerSign, digits, trailingSign, unit] = QUANTITY.exec(plain) ?? [];
  const size = digits === undefined ? undefined : parseDigits(digits, mark)?.toNumber();
  if (size === undefined || !Number.isFinite(size)) return null;
  const isNegative = bracketed !== undefined || [outerSign, innerSign, trailingSign].includes('-');
  return {
    value: isNegative ? 0 - size : size,
    // An English ordinal ending is no unit: 1st and 2nd compare as 1 and 2.
    unit: currency ?? unit?.replace(/^(st|nd|rd|th)$/, '') ?? '',
  };
}

export function isNumeric(cell: string): boolean {
  return quantityOf(cell, '.') !== null || quantityOf(cell, ',') !== null;
}

/** Whether the cell stands for "no value". */
export function isPlaceholder(cell: string): boolean {
  return PLACEHOLDER.test(cell);
}

/** The mark that more of the cells can only be read with; null if none of them tells. */
export function evidentMark(cells: string[]): DecimalMark | null {
  let balance = 0;
  for (const cell of cells) {
    if (!/[.,]/.test(cell)) continue;
    balance += Number(quantityOf(cell, '.') !== null) - Number(quantityOf(cell, ',') !== null);
  }
  if (balance === 0) return null;
  return balance > 0 ? '.' : ',';
}

const SCALE = 10_000;

/** The sum of the decimals that these numbers print as. Those of up to four places add up as integers. */
export function exactSum(values: Iterable<number>): Big {
  let [scaled, rest] = [0, new Big(0)];
  for (const value of values) {
    const whole = Math.round(value * SCALE);
    const fits = Math.abs(whole) < 1e15 && Number.isSafeInteger(scaled + whole);
    if (fits && whole / SCALE === value) scaled += whole;
    else rest = rest.plus(value);
  }
  return rest.plus(new Big(scaled).div(SCALE));
}
