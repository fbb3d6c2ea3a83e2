/** The things that a coding scenario asks for: each with its check, and a right answer to test that with. */
import Papa from 'papaparse';
import type { Language } from '../../../workers/contracts/answer.ts';
import { told } from '../demands.ts';
import type { Delivery, Demand, Drawn, Rig } from '../scenario.ts';
import {
  deliveryOf,
  holdsNumber,
  numberIn,
  resultsOf,
  runScript,
  sourceOf,
  testsPass,
  type Texts,
} from './running.ts';

export type Words = Record<Language, string>;
type Cell = string | number;
type Arguments = [unknown, ...unknown[]];

export interface Part {
  what: Words;
  isMet: Demand['isMet'];
  /** Its share of a right delivery. Texts for the same file are joined. */
  right: { file: string; text: string }[] | { said: string };
}

export function drawn(language: Language, request: Words, parts: Part[], files: Texts = {}): Drawn {
  return {
    request: request[language],
    files,
    demands: parts.map(({ what, isMet }) => ({ what: what[language], isMet })),
    solution() {
      const texts: Texts = {};
      const said: string[] = [];
      for (const { right } of parts) {
        if ('said' in right) said.push(right.said);
        else for (const { file, text } of right) texts[file] = `${texts[file] ?? ''}${text}\n`;
      }
      return deliveryOf(texts, said);
    },
  };
}

export const times = <T>(count: number, make: (at: number) => T): T[] =>
  Array.from({ length: count }, (_, at) => make(at));

export const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

export const csvOf = (rows: Cell[][]) => `${Papa.unparse(rows, { newline: '\n' })}\n`;

function isSame(found: unknown, right: unknown): boolean {
  if (typeof right === 'number') return typeof found === 'number' && Math.abs(found - right) < 1e-6;
  if (typeof right !== 'object' || !right || typeof found !== 'object' || !found)
    return found === right;
  return (
    Array.isArray(found) === Array.isArray(right) &&
    Object.keys(found).length === Object.keys(right).length &&
    Object.entries(right).every(([key, value]) => isSame(Reflect.get(found, key), value))
  );
}

/** A Python file may import the others. */
function modulesOf(delivery: Delivery): Texts {
  const names = Object.keys(delivery.files).filter((name) => name.endsWith('.py'));
  return Object.fromEntries(names.map((name) => [name, sourceOf(delivery, name) ?? '']));
}

interface Callable<Input extends Arguments> {
  name: string;
  /** The arguments of each call. The request shows none of them. */
  inputs: Input[];
  truth: (...input: NoInfer<Input>) => unknown;
  code: string;
  /** Files that lie beside it. */
  given?: Texts;
}

function calling<Input extends Arguments>(
  file: string,
  callable: Callable<Input>,
  sourcesIn: (delivery: Delivery) => (string | null)[],
): Part {
  const { name, inputs, truth, code, given } = callable;
  const results = inputs.map((input) => truth(...input));
  const call = `${name}(${JSON.stringify(inputs[0]).slice(1, -1)})`;
  const example = `${call} = ${JSON.stringify(results[0])}`;
  return {
    what: {
      en: `${name} is right in ${inputs.length} calls, such as ${example}`,
      de: `${name} stimmt in ${inputs.length} Aufrufen, etwa ${example}`,
    },
    async isMet(delivery, rig) {
      const beside = { ...modulesOf(delivery), ...given };
      for (const source of sourcesIn(delivery))
        if (source && isSame(await resultsOf(rig, file, source, callable, beside), results))
          return true;
      return false;
    },
    right: [{ file, text: code }],
  };
}

/** A function in that file returns the truth. */
export const returns = <Input extends Arguments>(file: string, callable: Callable<Input>) =>
  calling(file, callable, (delivery) => [sourceOf(delivery, file)]);

/** A JavaScript function returns the truth, be it in a file of any name or in an answer. */
export const returnsAnywhere = <Input extends Arguments>(callable: Callable<Input>) =>
  calling('program.js', callable, (delivery) => [
    ...Object.keys(delivery.files).map((file) => sourceOf(delivery, file)),
    ...delivery.said.flatMap((answer) => [
      answer,
      ...[...answer.matchAll(/```.*\n([^]*?)```/g)].map(([, code = '']) => code),
    ]),
  ]);

async function printedBy(file: string, given: Texts, delivery: Delivery, rig: Rig) {
  const source = sourceOf(delivery, file);
  if (source === null) return [];
  const ending = await runScript(rig, file, source, { ...modulesOf(delivery), ...given });
  return ending.kind === 'ended' ? ending.output.split('\n').map((line) => line.trim()) : [];
}

/** A script prints just these numbers, a line each. Lines of text between them do no harm. */
export function printsNumbers(file: string, numbers: number[], code: string): Part {
  const list = numbers.join(', ');
  return {
    what: { en: `${file} prints ${list}`, de: `${file} gibt ${list} aus` },
    async isMet(delivery, rig) {
      const printed = (await printedBy(file, {}, delivery, rig)).map((line) => numberIn(line));
      return isSame(printed.filter(Number.isFinite), numbers);
    },
    right: [{ file, text: code }],
  };
}

interface Report {
  /** The file that it reads. */
  data: string;
  /** The first is the user's own. The others show that the script computes its figures. */
  cases: { csv: string; figures: Record<string, number> }[];
  code: string;
}

/** A script reads a table, and prints a line with each name and its figure. */
export function printsFigures(file: string, { data, cases, code }: Report): Part {
  const list = Object.entries(cases[0]?.figures ?? {})
    .map((figure) => figure.join(' '))
    .join(', ');
  return {
    what: {
      en: `${file} prints ${list}, and is right for other data too`,
      de: `${file} gibt ${list} aus und stimmt auch bei anderen Daten`,
    },
    async isMet(delivery, rig) {
      for (const { csv, figures } of cases) {
        const lines = await printedBy(file, { [data]: csv }, delivery, rig);
        const isOnlyOf = (name: string, line: string) =>
          Object.keys(figures).every((it) => line.includes(it) === (it === name));
        const isPrinted = ([name, figure]: [string, number]) =>
          lines.some((line) => isOnlyOf(name, line) && holdsNumber(line, figure));
        if (!Object.entries(figures).every(isPrinted)) return false;
      }
      return true;
    },
    right: [{ file, text: code }],
  };
}

export function tells(value: number): Part {
  const demand = told('', value);
  return {
    what: { en: `The answer is ${value}`, de: `Die Antwort lautet ${value}` },
    isMet: (delivery, rig) => demand.isMet(delivery, rig),
    right: { said: String(value) },
  };
}

/** A CSV file has a line of headings and just these rows, in any order. */
export function savesTable(file: string, headings: string[], rows: Cell[][]): Part {
  const example = rows[0]?.join(', ') ?? '';
  const holds = (row: Cell[], cells: string[]) =>
    isSame(
      cells.map((cell, at) => (typeof row[at] === 'number' ? numberIn(cell.trim()) : cell.trim())),
      row,
    );
  return {
    what: {
      en: `${file} has the ${rows.length} right rows, such as ${example}`,
      de: `${file} hat die ${rows.length} richtigen Zeilen, etwa ${example}`,
    },
    isMet(delivery) {
      const csv = sourceOf(delivery, file) ?? '';
      const [, ...found] = Papa.parse<string[]>(csv.trim(), { skipEmptyLines: true }).data;
      return (
        found.length === rows.length && rows.every((row) => found.some((it) => holds(row, it)))
      );
    },
    right: [{ file, text: csvOf([headings, ...rows]) }],
  };
}

const WORDS_A_NAME = 5;

export function documents(file: string, names: string[]): Part {
  const list = names.join(', ');
  const text = names.map((name) => `- \`${name}\`: what it takes, and what it gives.`).join('\n');
  return {
    what: { en: `${file} describes ${list}`, de: `${file} beschreibt ${list}` },
    isMet(delivery) {
      const found = (sourceOf(delivery, file) ?? '').replaceAll('\\_', '_');
      const words = found.match(/[\p{L}_]+/gu) ?? [];
      return words.length >= names.length * WORDS_A_NAME && names.every((it) => found.includes(it));
    },
    right: [{ file, text }],
  };
}

/** Added to a Python module, it makes all that the function returns a little wrong. */
const breaking = (name: string) => `

def _spoil(value):
    if isinstance(value, bool):
        return not value
    if isinstance(value, dict):
        return {key: _spoil(item) for key, item in value.items()}
    if isinstance(value, (list, tuple)):
        return [_spoil(item) for item in value]
    return value + ("x" if isinstance(value, str) else 1)

_right = ${name}

def ${name}(*given, **named):
    return _spoil(_right(*given, **named))
`;

interface Suite {
  /** The Python file under test, and its functions. */
  module: string;
  names: string[];
  /** Python conditions that hold for the right module. */
  truths: string[];
  given?: Texts;
}

/** Python tests pass on the delivered module, and notice when any one of its functions is broken. */
export function tests(file: string, { module, names, truths, given }: Suite): Part[] {
  const pass = async (delivery: Delivery, rig: Rig, damage = '') => {
    const [source, tested] = [sourceOf(delivery, file), sourceOf(delivery, module)];
    if (source === null || tested === null) return false;
    const beside = { ...modulesOf(delivery), ...given, [module]: tested + damage };
    return testsPass(rig, file, source, beside);
  };
  const lines = [`from ${module.slice(0, -3)} import *`, ...truths.map((it) => `assert ${it}`)];
  return [
    {
      what: { en: `${file} passes`, de: `${file} besteht` },
      isMet: pass,
      right: [{ file, text: lines.join('\n') }],
    },
    {
      what: {
        en: `${file} fails if any one function of ${module} is broken`,
        de: `${file} schlägt fehl, sobald eine Funktion in ${module} falsch rechnet`,
      },
      async isMet(delivery, rig) {
        for (const name of names) if (await pass(delivery, rig, breaking(name))) return false;
        return pass(delivery, rig);
      },
      right: [],
    },
  ];
}
