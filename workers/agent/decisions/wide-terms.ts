/** For a tuned model: every column, a glimpse of each, and every condition that can be checked. */
import { stemWords } from '../context/file-names.ts';
import type { Situation } from '../context/situation.ts';
import { opensWithNumbers } from '../tables/leading-numbers.ts';
import { isPlaceholder } from '../tables/quantities.ts';
import type { Condition } from '../tables/query-schema.ts';
import type { Column } from '../tables/table.ts';
import { echoedIn, tellingWords, typedWords } from '../text/echoes.ts';
import { numberWordsIn } from '../text/number-words.ts';
import { clip, fold, isAmong, oneLine, wordsOf } from '../text/words.ts';
import type { TableFile } from '../workspace/readers/reader.ts';
import type { Prompt } from './decision.ts';
import {
  DATE_UNITS,
  ORDERINGS,
  periodTerms,
  spokenIn,
  termOf,
  termsFor,
  whereClause,
  type Term,
  type Terms,
} from './table-terms.ts';

const SAMPLE_ROWS = 500;
const MOST_KINDS = 7;
const LONGEST_KIND = 28;
/** In characters, of one column's kinds and of all columns' glimpses. */
const ROOM = { kinds: 100, glimpses: 420 };
const LONGEST_SAMPLE = 16;
const MOST_FOUND = 6;
const MOST_ECHOED = 3;
const MOST_OTHER_ROWS = 2;

export interface WideTerms extends Terms {
  conditions: Term[];
  /** What the prompt shows of each column. */
  glimpses: string[];
  /** The columns whose names recur in the request, in its order. */
  echoed: Column[];
  /** The request's word for the rows, where the file is named after it and no column is. */
  rowWord: string | undefined;
}

interface Glimpse {
  text: string;
  /** The values that it shows in full, which may therefore be spelled. */
  kinds: Condition[];
}

/** The different values, if they are few and repeat. */
function fewOf(values: string[]): string[] | null {
  const distinct = [...new Set(values)];
  const isFew = distinct.length <= Math.min(MOST_KINDS, values.length * 0.7);
  const isShort = distinct.every(({ length }) => length <= LONGEST_KIND);
  return isFew && isShort && distinct.join('').length <= ROOM.kinds ? distinct : null;
}

function glimpseOf({ name: column, type, cells }: Column, hasRoom: boolean): Glimpse {
  const filled = cells
    .slice(0, SAMPLE_ROWS)
    .filter((cell) => !isPlaceholder(cell))
    .map(oneLine);
  const sample = { text: clip(filled[0] ?? '', hasRoom ? LONGEST_SAMPLE : 6), kinds: [] };
  if (type === 'date') return { text: 'date', kinds: [] };
  if (type === 'number' || !hasRoom) return sample;
  const whole = fewOf(filled);
  if (whole) {
    return { text: whole.join('/'), kinds: whole.map((value) => ({ column, is: '=', value })) };
  }
  // As in "W 21–14": the kind, and then details.
  const words = fewOf(filled.map((cell) => /^\p{L}+/u.exec(cell)?.[0] ?? ''))?.filter(Boolean);
  if (!words || words.length < 2 || words.length > 4) return sample;
  const kinds = words.map((value): Condition => ({ column, is: 'contains', value }));
  return { text: words.map((word) => `${word}…`).join('/'), kinds };
}

function glimpsesOf(columns: Column[]): Glimpse[] {
  let room = ROOM.glimpses;
  return columns.map((column) => {
    const glimpse = glimpseOf(column, room > 0);
    room -= glimpse.text.length;
    return glimpse;
  });
}

const withNegation = (condition: Condition): Condition[] => [
  condition,
  { ...condition, is: condition.is === '=' ? '!=' : 'lacks' },
];

/** More than, less than, the same as, above and below the row that the request names. */
function againstRow({ column: of, value }: Condition, all: Column[], ranked: Column[]) {
  const against = (columns: Column[], is: Condition['is']) =>
    columns.filter(({ name }) => name !== of).map(({ name }) => ({ column: name, is, value, of }));
  return [
    ...[against(ranked, '>'), against(ranked, '<'), against(all, '=')].flat(),
    ...(['above', 'below'] as const).map((is) => ({ column: of, is, value })),
  ];
}

function echoedColumns(columns: Column[], subject: string): Column[] {
  const [asked, telling] = [typedWords(subject), tellingWords(subject)];
  // "Jahr" and "Tag" count as filler words, and yet name a column.
  const echoes = columns.map(({ name }) => [
    ...echoedIn(name, telling),
    ...asked.filter((word) => fold(word) === fold(name)),
  ]);
  const inOrder = asked.flatMap((word) => columns.filter((_, at) => echoes[at]?.includes(word)));
  return [...new Set(inOrder)].slice(0, MOST_ECHOED);
}

function rowWordIn(subject: string, { file, table }: TableFile): string | undefined {
  const headings = table.columns.flatMap(({ name }) => wordsOf(name));

  return tellingWords(subject).find(
    (word) =>
      !/\d/.test(word) && isAmong(fold(word), stemWords(file)) && !isAmong(fold(word), headings),
  );
}

export function wideTerms(situation: Situation, file: string | null): WideTerms {
  const { lead, columns } = termsFor(situation, file);
  const named = new Map(columns.map((column) => [column.name, column]));
  const numeric = columns.filter((it) =>
    it.type === 'number' ? it.unit !== null : opensWithNumbers(it),
  );
  const dated = columns.filter(({ type }) => type === 'date');
  const {
    periods,
    numbers: digits,
    units,
    owesRange,
  } = spokenIn(situation, lead, dated.length > 0);
  const numbers = [
    ...new Set([...digits, ...numberWordsIn(situation.subject, situation.language)]),
  ];
  const cells = lead.allCells
    .filter(({ column }) => named.has(column))
    .filter(({ column }) => periods.length === 0 || named.get(column)?.type !== 'date')
    .slice(0, MOST_FOUND);
  const isByQuarter = units.includes('quarter');
  const glimpses = glimpsesOf(columns);
  const times = periodTerms(dated, periods);
  const limits = numeric.flatMap(({ name: column }) =>
    [...new Set([...numbers, '0'])].flatMap((value) => {
      const isFound = cells.some((cell) => cell.column === column && cell.value === value);
      return [...ORDERINGS, ...(isFound ? [] : ['in' as const])].map((is) => ({
        column,
        is,
        value,
      }));
    }),
  );
  const others: Condition[] = [
    ...[...cells, ...glimpses.flatMap(({ kinds }) => kinds)].flatMap(withNegation),
    ...limits,
    ...columns
      .filter((column) => column.cells.slice(0, SAMPLE_ROWS).some(isPlaceholder))
      .flatMap(({ name }) =>
        (['empty', 'filled'] as const).map((is) => ({ column: name, is, value: '' })),
      ),
    ...cells
      .filter(({ is }) => is === '=')
      .slice(0, MOST_OTHER_ROWS)
      .flatMap((cell) => againstRow(cell, columns, [...numeric, ...dated])),
  ];
  const conditions = [
    ...new Map([...others.map(termOf), ...times].map((it) => [it.text, it])).values(),
  ];
  const found = [...cells.map(termOf), ...times.filter(({ condition }) => condition.is === 'in')];
  return {
    lead,
    columns,
    numeric,
    dated,
    numbers,
    found,
    conditions,
    owesRange,
    // It was trained on no quarters, and would take any other grouping in their place.
    units: isByQuarter ? units : [...DATE_UNITS],
    groups: isByQuarter ? lead.columns.filter(({ type }) => type === 'text') : columns,
    owesCondition: false,
    anchors: found,
    glimpses: glimpses.map(({ text }) => text),
    echoed: echoedColumns(columns, situation.subject),
    rowWord: rowWordIn(situation.subject, lead.file),
    where: whereClause(conditions),
  };
}

export function widePrompt(task: string, terms: WideTerms): Prompt {
  const { columns, glimpses, echoed, found, rowWord } = terms;
  const schema = columns.map(({ name }, at) => `[${name}] ${glimpses[at]}`.trimEnd()).join(' ');
  const clues = [
    ...(rowWord ? [`rows of ${rowWord}`] : []),
    ...echoed.map(({ name }) => `[${name}]`),
    ...found.map(({ text }) => text),
  ];
  return { evidence: [schema, `Found: ${clues.join('; ')}`.trimEnd()], task };
}
