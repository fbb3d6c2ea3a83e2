import Big from 'big.js';
import type { Language } from '../../contracts/answer.ts';

export type DecimalMark = '.' | ',';

const SHAPES: Record<DecimalMark, RegExp> = {
  '.': /^(\d*|[1-9]\d{0,2}(?:[, '’]\d{3})+)(?:\.(\d+))?(e[+-]?\d{1,3})?$/i,
  ',': /^(\d*|[1-9]\d{0,2}(?:[. '’]\d{3})+)(?:,(\d+))?(e[+-]?\d{1,3})?$/i,
};

/** The number that `digits` spells with that decimal mark, thousands separators allowed. */
export function parseDigits(digits: string, mark: DecimalMark): Big | null {
  const [, whole, fraction, exponent] = SHAPES[mark].exec(digits) ?? [];
  if (!whole && !fraction) return null;
  return new Big(`${whole?.replace(/\D/g, '') || '0'}.${fraction ?? '0'}${exponent ?? ''}`);
}

export interface SpokenNumber {
  /** As the request has it. */
  text: string;
  /** With a decimal point and no separators. */
  plain: string;
}

export const SPOKEN_NUMBER = /(?<![\p{L}\d])\d+(?:[.,]\d+)*/gu;

/** "1.500" follows the language of the request; "1.5" means the same in both. */
export function plainNumber(text: string, language: Language): string | null {
  const marks: DecimalMark[] = language === 'de' ? [',', '.'] : ['.', ','];
  const readings = marks.map((mark) => parseDigits(text, mark));
  return readings.find((number) => number !== null)?.toFixed() ?? null;
}

export function numbersIn(request: string, language: Language): SpokenNumber[] {
  return [...request.matchAll(SPOKEN_NUMBER)].flatMap(({ 0: text, index }) => {
    const plain = plainNumber(text, language);
    const sign = /(^|[\p{L}:=<>]\s+|\()[-−]$/u.test(request.slice(0, index)) ? '-' : '';
    return plain === null ? [] : [{ text: sign + text, plain: sign + plain }];
  });
}

const SHOWN_DECIMALS = 6;

/** For an answer's text. A rounded number is marked as such. */
export function formatNumber(number: Big, language: Language): string {
  const rounded = number.abs().lt(1) ? number.prec(SHOWN_DECIMALS) : number.round(SHOWN_DECIMALS);
  const text = rounded.toFixed().replace('.', language === 'de' ? ',' : '.');
  return rounded.eq(number) ? text : `≈ ${text}`;
}
