/** Finds the queries that give a known answer. */
import type { WideTerms } from '../../../workers/agent/decisions/wide-terms.ts';
import { inWords } from '../../../workers/agent/tables/present.ts';
import { runQuery } from '../../../workers/agent/tables/query.ts';
import { allRows, numberColumn } from '../../../workers/agent/tables/table.ts';
import { folded } from '../../scoring.ts';
import { unlessFaulty } from '../unless-faulty.ts';
import type { Head } from './heads.ts';
import type { Selection } from './selections.ts';

/** Whether the two make a query that the grammar has, and that says no more than it needs to. */
function fit(
  { kind, part }: Head,
  { terms: used, part: { between }, rows }: Selection,
  terms: WideTerms,
): boolean {
  if (/^(difference|which)/.test(kind) !== !!between) return false;
  const [only, second] = used;
  const isAnchor = !!only && !second && terms.anchors.some(({ text }) => text === only.text);
  if (kind === 'next' || kind === 'previous') return isAnchor;
  if (kind === 'whether') return !!only;
  if (kind === 'find')
    return !(isAnchor && only.condition.is === '=' && only.condition.column === part.column);
  return kind === 'count' || rows.length > 1;
}

/** Rules out most queries without running them. */
function mayGive(
  { kind, part }: Head,
  rows: number[],
  answer: { number: number; rows: Map<string, number[]> },
  terms: WideTerms,
): boolean {
  const { number } = answer;
  if (kind === 'whether' || kind.startsWith('which')) return Number.isNaN(number);
  if (kind === 'count') return rows.length === number;
  if (kind === 'difference') return number >= 0;
  if (kind === 'different') return Number.isInteger(number) && number > 0 && number <= rows.length;
  if (/^(total|average|max|min|range)$/.test(kind)) {
    const { numbers } = numberColumn(terms.lead.file.table, part.column);
    const values = rows.map((row) => numbers[row] ?? NaN).filter((value) => !Number.isNaN(value));
    const [sum, most, least] = [
      values.reduce((a, b) => a + b, 0),
      Math.max(...values),
      Math.min(...values),
    ];
    return [sum, sum / values.length, most, least, most - least].some(
      (it) => Math.abs(it - number) < 1e-6,
    );
  }
  const step = kind === 'next' ? 1 : kind === 'previous' ? -1 : 0;
  return (
    answer.rows.get(part.group ?? part.column ?? '')?.some((row) => rows.includes(row - step)) ??
    false
  );
}

/** A reading is dropped where its plainer kind gives the answer from the same rows. */
const PLAINER: Record<string, string> = {
  different: 'count',
  'highest sum': 'highest',
  'lowest sum': 'lowest',
};
const PLAINER_FOR_TWO: Record<string, string> = {
  range: 'difference',
  highest: 'which more',
  lowest: 'which less',
};

/** "2,400" and "12 years" are also their numbers. */
const numberIn = (answer: string) =>
  Number(/^\$?(-?[\d,]*\.?\d+)(?: ?[a-z%]+)?$/i.exec(answer)?.[1]?.replaceAll(',', ''));

/** As pairs of places among the heads and the selections. */
export function rightReadings(
  terms: WideTerms,
  heads: Head[],
  selections: Selection[],
  { question, answer }: { question: string; answer: string },
): [head: number, selection: number][] {
  const { table, name: file } = terms.lead.file;
  const [wanted, number] = [folded(answer), numberIn(answer)];
  const [item] = wanted.split('|');
  const rows = new Map(
    table.columns.map(({ name, cells }) => {
      const holds = (cell = '') => folded(cell) === item || numberIn(cell) === number;
      return [name, allRows(table).filter((row) => holds(cells[row]))];
    }),
  );
  const gives = (head: Head, selection: Selection) => {
    if (!mayGive(head, selection.rows, { number, rows }, terms)) return false;
    const query = { file, ...selection.part, ...head.part };
    const result = unlessFaulty(() => runQuery(table, query, selection.rows));
    const value = result && inWords(result, query, Infinity, 'en').value;
    return value !== null && (value === number || folded(value) === wanted);
  };
  const verdicts = new Map<string, boolean[]>();
  const right = selections.flatMap((selection, place) => {
    const key = selection.part.between ? selection.text : selection.rows.join();
    const known = verdicts.get(key) ?? [];
    verdicts.set(key, known);
    return heads.flatMap((head, at): [number, number][] =>
      fit(head, selection, terms) && (known[at] ??= gives(head, selection)) ? [[at, place]] : [],
    );
  });
  const keyOf = (kind: string, [head, selection]: number[]) => {
    const { column, by, group } = heads[head ?? 0]?.part ?? {};
    const columns = /^(highest|lowest)/.test(kind) ? [group ?? column, by ?? column] : [];
    return [kind, ...columns, selections[selection ?? 0]?.rows].join();
  };
  const kindOf = ([head = 0]: number[]) => heads[head]?.kind ?? '';
  const found = new Set(right.map((reading) => keyOf(kindOf(reading), reading)));
  return right.filter((reading) => {
    const isBetweenTwo = selections[reading[1]]?.part.match === 'any';
    const plainer = (isBetweenTwo && PLAINER_FOR_TWO[kindOf(reading)]) || PLAINER[kindOf(reading)];
    if (plainer === 'count' && /different|distinct|unique/.test(question)) return true;
    return !plainer || !found.has(keyOf(plainer, reading));
  });
}
