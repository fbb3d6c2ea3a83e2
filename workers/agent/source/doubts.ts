/** Signs that code does not do what was asked, which running it cannot show. */
import type { Language } from '../../contracts/answer.ts';
import { examplesIn } from './calls.ts';
import { definitionsIn } from './definitions.ts';

/** The English one also goes back to the model. */
export type Doubt = Record<Language, string>;

const numbersIn = (text: string) =>
  (text.match(/(?<![\p{L}\d_.,])\d+(?:[.,]\d+)?(?![\d.,]* ?(?:%|percent|Prozent))/gu) ?? []).map(
    (it) => Number(it.replace(',', '.')),
  );

function unusedParameters(code: string): Doubt[] {
  return definitionsIn(code).flatMap(({ name, parameters, code: whole }) => {
    const words: string[] = whole.match(/[\p{L}\p{N}_$]+/gu) ?? [];
    return parameters
      .filter((it) => words.indexOf(it) === words.lastIndexOf(it))
      .map((it) => ({
        en: `The result of ${name} must depend on ${it}.`,
        de: `Das Ergebnis von ${name} muss von ${it} abhängen.`,
      }));
  });
}

/** A bound may be off by one, and 0, 1 and 2 are as often words as figures. */
function unusedFigures(code: string, request: string): Doubt[] {
  const rules = examplesIn(request).length > 0 ? '' : request;
  const used = (code.match(/\d+(?:\.\d+)?/g) ?? []).map(Number);
  return [...new Set(numbersIn(rules))]
    .filter((number) => number > 2 && !used.some((it) => Math.abs(it - number) <= 1))
    .map((number) => ({
      en: `The code must use the number ${number}.`,
      de: `Der Code muss die Zahl ${number} verwenden.`,
    }));
}

export const doubtsOn = (code: string, request: string): Doubt[] => [
  ...unusedParameters(code),
  ...unusedFigures(code, request),
];
