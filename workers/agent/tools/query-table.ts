import { answerFrom, type Answer, type Language, type Rows } from '../../contracts/answer.ts';
import { Fault } from '../../contracts/failure.ts';
import { tableQuery } from '../decisions/table-query.ts';
import { explain } from '../tables/explain.ts';
import { querySchema, type Condition, type Query } from '../tables/query-schema.ts';
import { runQuery, type QueryResult } from '../tables/query.ts';
import { excerpt, type Column } from '../tables/table.ts';
import { counted, type Wording } from '../text/language.ts';
import { formatNumber } from '../text/numbers.ts';
import { fileNamed } from './file-lookup.ts';
import type { Clue, Tool } from './tool.ts';

const MOST_SHOWN = 50;

const SKIPPED: Wording<[number]> = {
  en: (count) => `Left out ${counted(count, 'row', 'rows')} without a number.`,
  de: (count) => `${counted(count, 'Zeile', 'Zeilen')} ohne Zahl ausgelassen.`,
};
const MATCHING: Wording<[number]> = {
  en: (count) => `${counted(count, 'row', 'rows')}:`,
  de: (count) => `${counted(count, 'Zeile', 'Zeilen')}:`,
};
const GROUPS: Wording<[number]> = {
  en: (count) => `${counted(count, 'group', 'groups')}:`,
  de: (count) => `${counted(count, 'Gruppe', 'Gruppen')}:`,
};
const NO_VALUE = { en: '(empty)', de: '(leer)' };
const FIGURES: Record<Language, Partial<Record<Query['operation'], string>>> = {
  en: { count: 'Count', sum: 'Total', average: 'Average', min: 'Lowest', max: 'Highest' },
  de: { count: 'Anzahl', sum: 'Summe', average: 'Mittel', min: 'Minimum', max: 'Maximum' },
};
const CUT: Wording<[number]> = {
  en: (count) => `These are the first ${MOST_SHOWN} of ${count}.`,
  de: (count) => `Das sind die ersten ${MOST_SHOWN} von ${count}.`,
};

function wordsFor(
  { value, rows }: QueryResult,
  limit: number,
  language: Language,
): Pick<Answer, 'text' | 'value'> {
  if (value.kind === 'number') {
    const text = `${formatNumber(value.number, language)} ${value.unit}`.trim();
    return { text, value: value.number.toNumber() };
  }
  if (value.kind === 'rows') return { text: MATCHING[language](rows.length), value: null };
  if (value.kind === 'groups') return { text: GROUPS[language](value.groups.length), value: null };
  const cells = value.cells.slice(0, limit);
  const only = value.cells.length === 1 ? value.number : undefined;
  return { text: cells.join('; '), value: only?.toNumber() ?? cells.join('|') };
}

function groupRows(
  { groups, unit }: Extract<QueryResult['value'], { kind: 'groups' }>,
  query: Query,
  limit: number,
  language: Language,
): Rows {
  const figure = [FIGURES[language][query.operation], query.column, unit && `(${unit})`];
  return {
    columns: [query.group ?? '', figure.filter(Boolean).join(' ')],
    rows: groups.slice(0, limit).map(({ label, number }, at) => ({
      number: at + 1,
      cells: [label || NO_VALUE[language], formatNumber(number, language).replace('≈ ', '')],
    })),
    total: groups.length,
  };
}

function sizeOf({ value, rows }: QueryResult): number {
  if (value.kind === 'number') return 1;
  if (value.kind === 'groups') return value.groups.length;
  return (value.kind === 'rows' ? rows : value.cells).length;
}

function clueOf(columns: Column[], cells: Condition[]): Clue | undefined {
  const words = new Set([...columns.map(({ name }) => name), ...cells.map(({ value }) => value)]);
  // The name of a text column alone is the weakest sign that the answer is in a table.
  const isWeak = cells.length === 0 && columns.every(({ type }) => type !== 'number');
  return words.size > 0
    ? { text: [...words].join(', '), weight: words.size - (isWeak ? 0.5 : 0) }
    : undefined;
}

export const queryTable: Tool<typeof querySchema> = {
  name: 'query',
  actor: 'agent',
  schema: querySchema,
  offers: ({ tables, candidates, named }) =>
    tables
      .filter(
        ({ file }) =>
          candidates.includes(file) && (named.length === 0 || named.includes(file.name)),
      )
      .map(({ file, columns, cells }) => ({
        text: `query ${file.name}`,
        choice: { kind: 'prepare', tool: 'query', file: file.name },
        clue: clueOf(columns, cells),
      })),
  prepare: tableQuery,
  async run(query, { workspace, language, unabridged }) {
    const file = await fileNamed(workspace, query.file);
    if (file.kind !== 'table') throw new Fault('bad-input', `${file.name} is not a table.`);
    const { table } = file;
    const result = runQuery(table, query);
    const { value, rows } = result;
    const limit = unabridged ? Infinity : MOST_SHOWN;
    const shown = {
      kind: 'rows',
      file: file.name,
      ...excerpt(table, rows, value.kind === 'rows' ? limit : MOST_SHOWN),
    } as const;
    const valueCount = sizeOf(result);
    const answer = answerFrom({
      ...wordsFor(result, limit, language),
      abridged: valueCount > limit,
      basis: explain(query, rows.length, table, language),
      ...(value.kind === 'rows' ? { body: shown } : { evidence: shown }),
      ...(value.kind === 'groups' && {
        body: { kind: 'rows', file: file.name, ...groupRows(value, query, limit, language) },
      }),
      notes: [
        ...(valueCount > limit ? [CUT[language](valueCount)] : []),
        ...(result.skipped > 0 ? [SKIPPED[language](result.skipped)] : []),
        ...table.warnings.map((warning) => warning[language]()),
      ],
    });
    return { kind: 'answer', answer };
  },
};
