/** A query's result as an answer, with its basis and notes. */

import { answerFrom, type Answer, type Language } from '../../contracts/answer.ts';
import { counted, type Wording } from '../text/language.ts';
import { explain } from './explain.ts';
import { leadingNumbers } from './leading-numbers.ts';
import { asTable, inWords } from './present.ts';
import type { Query } from './query-schema.ts';
import type { QueryResult } from './query.ts';
import { allRows, excerpt, type Column, type Table } from './table.ts';

const MOST_SHOWN = 50;

const SKIPPED: Wording<[number]> = {
  en: (count) => `Left out ${counted(count, 'row', 'rows')} without a number.`,
  de: (count) => `${counted(count, 'Zeile', 'Zeilen')} ohne Zahl ausgelassen.`,
};

const CUT: Wording<[number]> = {
  en: (count) => `These are the first ${MOST_SHOWN} of ${count}.`,
  de: (count) => `Das sind die ersten ${MOST_SHOWN} von ${count}.`,
};

const ONE_SIGN = {
  en: 'The column has both signs. The whole is the sum of those with the same sign as the part.',
  de: 'Die Spalte hat beide Vorzeichen. Als Ganzes gilt die Summe der Werte mit dem Vorzeichen des Teils.',
};

const BY_OPENING: Wording<[string]> = {
  en: (column) =>
    `“${column}” holds text. The number that opens each cell was used; 1:30 counts as 90.`,
  de: (column) =>
    `„${column}“ enthält Text. Es gilt die Zahl am Anfang jeder Zelle; 1:30 zählt als 90.`,
};

/** The text columns that the query takes for numbers. */
function readAsNumbers({ operation, column, by, where = [] }: Query, table: Table): string[] {
  const isComputed = /^(sum|average|min|max|range|share|difference|more|less)$/.test(operation);
  const compared = where.filter(({ is }) => /^(in|[<>]=?)$/.test(is)).map((term) => term.column);
  const isUsed = ({ name, type }: Column) =>
    [by, ...compared].includes(name) || (isComputed && name === column && type === 'text');
  return table.columns.filter((it) => isUsed(it) && leadingNumbers(it)).map(({ name }) => name);
}

function sizeOf({ value, rows }: QueryResult): number {
  if (value.kind === 'groups') return value.groups.length;
  if (value.kind === 'cells') return value.cells.length;
  return value.kind === 'rows' ? rows.length : 1;
}

export function answerTo(
  query: Query,
  table: Table,
  result: QueryResult,
  language: Language,
  limit = MOST_SHOWN,
): Answer {
  const { value, rows } = result;
  const shown = (source: Table, some: number[]) =>
    ({ kind: 'rows', file: query.file, ...excerpt(source, some, MOST_SHOWN) }) as const;
  const groups = value.kind === 'groups' && asTable(table, query, result, language);
  const size = sizeOf(result);
  return answerFrom({
    ...inWords(result, query, limit, language),
    abridged: size > limit,
    basis: explain(query, rows.length, table, language),
    [value.kind === 'rows' ? 'body' : 'evidence']: shown(table, rows),
    ...(groups && { body: shown(groups, allRows(groups)) }),
    notes: [
      ...(size > limit ? [CUT[language](size)] : []),
      ...(result.skipped > 0 ? [SKIPPED[language](result.skipped)] : []),
      ...(value.kind === 'share' && value.isOneSign ? [ONE_SIGN[language]] : []),
      ...readAsNumbers(query, table).map((name) => BY_OPENING[language](name)),
      ...table.warnings.map((warning) => warning[language]()),
    ],
  });
}
