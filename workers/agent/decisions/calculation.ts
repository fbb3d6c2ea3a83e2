import type { Language } from '../../contracts/answer.ts';
import { choice, literal, optional, sequence, type Grammar } from '../../contracts/grammar.ts';
import type { Situation } from '../context/situation.ts';
import { numberWordsIn } from '../text/number-words.ts';
import { numbersIn, plainNumber, SPOKEN_NUMBER } from '../text/numbers.ts';
import { clip } from '../text/words.ts';
import { constrained } from './constrained.ts';
import { calling, requestAlone, type Coaching, type Decision } from './decision.ts';

const COACHING: Coaching = {
  instructions: 'Write the formula that answers the request. Do not work it out.',
  examples: [
    { prompt: requestAlone('Was ergibt 84 geteilt durch 7?'), reply: '84 / 7' },
    { prompt: requestAlone('What is 15 percent of 60?'), reply: '15% * 60' },
    { prompt: requestAlone('Nimm 6 mal 2,5'), reply: '6 * 2.5' },
    { prompt: requestAlone('Zieh 8 von 30 ab'), reply: '30 - 8' },
    { prompt: requestAlone('Add 4, 9 and 11'), reply: '4 + 9 + 11' },
  ],
};

/** A formula that the request spells out with all of its numbers, in the calculator's notation. */
function writtenFormula(request: string, language: Language): string | null {
  const plain = request
    .replace(SPOKEN_NUMBER, (text) => plainNumber(text, language) ?? text)
    .replace(/(?<=[\d)%]\s*)(?:[×·x]|\*\*|[÷:]|−)(?=\s*[\d(-])/g, (sign) =>
      sign === '**' ? '^' : sign === '−' ? '-' : '÷:'.includes(sign) ? '/' : '*',
    );
  const formula = /[-(]*\s*\d[\d.\s()%]*[-+*/^][-+*/^\d.\s()%]*[\d)%]/.exec(plain)?.[0].trim();
  const numberCount = (text: string) => text.match(SPOKEN_NUMBER)?.length;
  return formula && numberCount(formula) === numberCount(plain) ? formula : null;
}

/** Formulas of `count` operands, and of no other numbers than these. */
function formulas(numbers: string[], count = numbers.length): Grammar<string> {
  const word = (text: string) => literal(text, text);
  const operand = sequence(choice([...new Set(numbers)].map(word)), optional(word('%')));
  const operator = choice(['+', '-', '*', '/', '^'].map((sign) => word(` ${sign} `)));
  const more = (count: number) => Array.from({ length: count }, () => sequence(operator, operand));
  const flat = sequence(operand, ...more(count - 1));
  if (count < 3 || count > 6) return flat;
  const pair = sequence(word('('), operand, operator, operand, word(')'));
  return choice([
    flat,
    sequence(pair, ...more(count - 2)),
    sequence(operand, ...more(count - 3), operator, pair),
  ]);
}

/** For halving and doubling, and for a share in percent. */
const IMPLIED = ['2', '100'];

export function calculation({ request, subject, language, handed }: Situation): Decision {
  const written = handed.length > 0 ? null : writtenFormula(subject, language);
  const numbers = numbersIn(subject, language).map(({ plain }) => plain);
  const operands = [...numbers, ...numberWordsIn(subject, language), ...IMPLIED];
  const free =
    handed.length > 0
      ? choice([2, 3, 4].map((count) => formulas(operands, count)))
      : formulas(numbers);
  const evidence = handed.map(({ step, value }) => `${clip(step, 100)} = ${value}`);
  return constrained({
    name: 'calculation',
    prompt: { ...requestAlone(request), evidence },
    grammar: written ? literal(written, written) : free,
    coaching: COACHING,
    maxTokens: (written ?? numbers.join(' + ')).length + 24,
    callable: ['calculate'],
    interpret: (parts) => calling('calculate', { expression: parts.join('') }),
    reminder: 'Reply with the formula alone, made of the numbers in the request.',
  });
}
