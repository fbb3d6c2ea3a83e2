import { Type } from '@sinclair/typebox';
import Big from 'big.js';
import jsep from 'jsep';
import { answerFrom } from '../../contracts/answer.ts';
import { Fault, messageOf } from '../../contracts/failure.ts';
import { calculation } from '../decisions/calculation.ts';
import type { Wording } from '../text/language.ts';
import { formatNumber, numbersIn } from '../text/numbers.ts';
import type { Tool } from './tool.ts';

const schema = Type.Object({ expression: Type.String() }, { additionalProperties: false });

/** Bounds the work, as a result is computed digit by digit. */
const MOST_DIGITS = 1000;

/** More numbers than this are a table's job. */
const MOST_OPERANDS = 40;

jsep.addBinaryOp('^', 11, true);

function power(base: Big, exponent: Big): Big {
  if (!exponent.mod(1).eq(0)) throw new Error('an exponent must be a whole number');
  if (exponent.abs().times(base.toFixed().length).gt(MOST_DIGITS)) {
    throw new Error('the result is too large');
  }
  return base.pow(exponent.toNumber());
}

const OPERATORS: Record<string, (left: Big, right: Big) => Big> = {
  '+': (left, right) => left.plus(right),
  '-': (left, right) => left.minus(right),
  '*': (left, right) => left.times(right),
  '/': (left, right) => left.div(right),
  '^': power,
};

function literalOf(text: string): Big {
  const number = new Big(text);
  if (number.e > MOST_DIGITS) throw new Error(`${text} is too large`);
  if (number.e < -MOST_DIGITS) throw new Error(`${text} is too small`);
  return number;
}

function valueOf(expression: jsep.Expression): Big {
  const node = expression as jsep.CoreExpression;
  if (node.type === 'Literal' && typeof node.value === 'number') return literalOf(node.raw);
  if (node.type === 'UnaryExpression' && node.operator === '-') return valueOf(node.argument).neg();
  const operate = node.type === 'BinaryExpression' && OPERATORS[node.operator];
  if (!operate) throw new Error('use only numbers, brackets, % and + - * / ^');
  return operate(valueOf(node.left), valueOf(node.right));
}

/** Decimal arithmetic. As on a pocket calculator, "80 + 25%" is 100 and "80 * 25%" is 20. */
export function evaluate(expression: string): Big {
  const plain = expression
    .replace(
      /^(.+?)([-+])\s*([\d.]+)\s*%\s*$/,
      (whole, base: string, sign: string, share: string) =>
        /[\d)]\s*$/.test(base) ? `(${base}) * (1 ${sign} ${share} / 100)` : whole,
    )
    .replace(/([\d.]+)\s*%/g, '($1 / 100)')
    // The parser binds a leading minus tighter than a power; mathematics does not.
    .replace(/(^|\()\s*-/g, '$10 -');
  try {
    const result = valueOf(jsep(plain));
    if (!Number.isFinite(result.toNumber())) throw new Error('the result is too large');
    return result;
  } catch (error) {
    const cause = messageOf(error).replace('[big.js] ', '');
    throw new Fault('bad-input', `Cannot calculate ${expression}: ${cause}.`);
  }
}

const BASIS: Wording<[string]> = {
  en: (expression) => `Computed by the calculator: ${expression}`,
  de: (expression) => `Vom Rechner ermittelt: ${expression.replaceAll('.', ',')}`,
};

export const calculate: Tool<typeof schema> = {
  name: 'calculate',
  actor: 'agent',
  schema,
  offers({ subject, language, tables, handed }) {
    const numbers = numbersIn(subject, language).map(({ text }) => text);
    // Beside a column's name, numbers are likelier to be limits than operands.
    const weight = tables.some(({ columns }) => columns.length > 0) ? 0 : numbers.length;
    const choice = { kind: 'prepare', tool: 'calculate', file: null } as const;
    return numbers.length < (handed.length > 0 ? 1 : 2) || numbers.length > MOST_OPERANDS
      ? []
      : [{ text: 'calculate', choice, clue: { text: numbers.join(', '), weight } }];
  },
  prepare: calculation,
  run({ expression }, { language }) {
    const result = evaluate(expression);
    const answer = answerFrom({
      text: formatNumber(result, language),
      value: result.toNumber(),
      basis: BASIS[language](expression),
    });
    return { kind: 'answer', answer };
  },
};
