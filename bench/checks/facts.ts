/** Whether some lines, or the labels of a chart, state a true value. */

/** A number counts to the cent, in either notation and with either sign. `|` separates spellings. */
export type Term = string | number;

/** Terms that stand in one line, as a group does with its total. */
export type Fact = Term[];

/** In characters. A longer text holds a lone value somewhere, and does not tell it. */
export const LONGEST_QUOTE = 400;

const HALF_A_CENT = 0.00501;
const DATE = /\d{4}-\d\d(-\d\d)?|\d{1,2}\.\d{1,2}\.\d{4}/g;
/** Digits that follow a letter are a part of a name, such as A-17. */
const NUMBER = /(?<![\p{L}\d]|\p{L}-|\d[.,])\d+(?:[.,]\d+)*/gu;
const NOTATIONS = [
  { form: /^(\d+|\d{1,3}(,\d{3})+)(\.\d+)?$/, group: ',' },
  { form: /^(\d+|\d{1,3}(\.\d{3})+)(,\d+)?$/, group: '.' },
];

function numbersIn(line: string): number[] {
  return (line.replace(DATE, ' ').match(NUMBER) ?? []).flatMap((text) =>
    NOTATIONS.filter(({ form }) => form.test(text)).map(({ group }) =>
      Number(text.replaceAll(group, '').replace(',', '.')),
    ),
  );
}

const wordsIn = (text: string) =>
  ` ${text
    .toLowerCase()
    .match(/\p{L}+|\d+/gu)
    ?.join(' ')} `;

export function has(line: string, term: Term): boolean {
  return typeof term === 'number'
    ? numbersIn(line).some((number) => Math.abs(number - Math.abs(term)) < HALF_A_CENT)
    : term.split('|').some((spelling) => wordsIn(line).includes(wordsIn(spelling)));
}

export const states = (lines: string[], fact: Fact) =>
  lines.some((line) => fact.every((term) => has(line, term)));

/** Each fact is a name and its figure. A drawing has both in the order of its bars or slices. */
export function draws(labels: string[], facts: Fact[]): boolean {
  const places = facts.map((fact) =>
    fact.map((it) => labels.findLastIndex((label) => has(label, it))),
  );
  const figures = places.toSorted(([a = 0], [b = 0]) => a - b).map(([, figure = 0]) => figure);
  return !places.flat().includes(-1) && figures.every((at, next) => at >= (figures[next - 1] ?? 0));
}

const LEAST_GROUPS = 3;

/** Whether three or more lines share all the amounts out among them, each amount whole and once. */
export function sharesOut(lines: string[], amounts: number[]): boolean {
  const all = 2 ** amounts.length - 1;
  const sumOf = (set: number) => amounts.reduce((sum, it, at) => sum + it * ((set >> at) & 1), 0);
  const sets = Array.from({ length: all }, (_, at) => at + 1).filter((set) =>
    states(lines, [sumOf(set)]),
  );
  const covers = (left: number, groups: number): boolean =>
    left === 0
      ? groups >= LEAST_GROUPS
      : sets.some((set) => (set & left) === set && covers(left ^ set, groups + 1));
  return covers(all, 0);
}
