/** What a chart shows. The agent and a dashboard's own script both work it out here. */
import type { Language } from '../../../contracts/answer.ts';
import { figureName, NO_VALUE } from '../../tables/present.ts';
import { exactSum } from '../../tables/quantities.ts';
import type { Query } from '../../tables/query-schema.ts';
import { runQuery } from '../../tables/query.ts';
import { columnNamed, type Table } from '../../tables/table.ts';
import type { Wording } from '../../text/language.ts';

export const CHART_TYPES = ['bar', 'line', 'pie'] as const;

export interface Figure {
  type: (typeof CHART_TYPES)[number];
  title: string;
  query: Pick<Query, 'operation' | 'column' | 'group' | 'per'>;
}

export interface Chart extends Omit<Figure, 'query'> {
  points: { label: string; value: number }[];
  unit: string;
  language: Language;
  /** What was changed or left out to draw it, or ''. */
  note: string;
}

const MOST_POINTS = { bar: 30, pie: 8, line: 5000 };

const BY = { en: 'by', de: 'nach' };
const PERIODS = {
  en: { month: 'month', quarter: 'quarter', year: 'year' },
  de: { month: 'Monat', quarter: 'Quartal', year: 'Jahr' },
};
const OTHERS = { en: 'Others', de: 'Übrige' };
const LARGEST: Wording<[number, number]> = {
  en: (shown, all) => `The largest ${shown} of ${all}.`,
  de: (shown, all) => `Die größten ${shown} von ${all}.`,
};
const LAST: Wording<[number, number]> = {
  en: (shown, all) => `The last ${shown} of ${all}.`,
  de: (shown, all) => `Die letzten ${shown} von ${all}.`,
};
const NO_PIE = {
  en: 'Shown as bars: a pie cannot hold both signs.',
  de: 'Als Balken gezeigt: Ein Kreis fasst nicht beide Vorzeichen.',
};

/** A sum over single rows is just the value, and is not called a total. */
export function titleOf(query: Figure['query'], language: Language, isPlain = false): string {
  const what = (isPlain && query.column) || figureName(query, language);
  return `${what} ${BY[language]} ${query.per ? PERIODS[language][query.per] : query.group}`;
}

/** Dates and numbers have an order of their own. Names keep the file's, if it keeps each together. */
function pointsOf(table: Table, { type, query }: Figure, language: Language) {
  const { value } = runQuery(table, { ...query, file: '' });
  if (value.kind !== 'groups') throw new Error('A chart needs groups.');
  const { groups, unit } = value;
  const isText = columnNamed(table, query.group).type === 'text';
  const isTogether = groups.every(({ rows }) => (rows.at(-1) ?? 0) - (rows[0] ?? 0) < rows.length);
  const inOrder = isText ? groups.toSorted((a, b) => (a.rows[0] ?? 0) - (b.rows[0] ?? 0)) : groups;
  const points = inOrder.map(({ label, number }) => ({
    label: label || NO_VALUE[language],
    value: number.toNumber(),
  }));
  const keepsOrder = !isText || (isTogether && points.length <= MOST_POINTS.bar);
  return { points, unit, isRanked: type === 'pie' || (type === 'bar' && !keepsOrder) };
}

export function chartOf(table: Table, figure: Figure, language: Language): Chart {
  const { type, title } = figure;
  const { points: all, unit, isRanked } = pointsOf(table, figure, language);
  const chart = { type, title, points: all, unit, language, note: '' };
  if (type === 'pie' && all.some(({ value }) => value < 0) && all.some(({ value }) => value > 0)) {
    const bars = chartOf(table, { ...figure, type: 'bar' }, language);
    return { ...bars, note: `${NO_PIE[language]} ${bars.note}`.trim() };
  }
  if (!isRanked) {
    const points = all.slice(-MOST_POINTS.line);
    const note = points.length < all.length ? LAST[language](points.length, all.length) : '';
    return { ...chart, points, note };
  }
  const most = MOST_POINTS[type];
  const ranked = all.toSorted((a, b) => Math.abs(b.value) - Math.abs(a.value));
  if (ranked.length <= most) return { ...chart, points: ranked };
  if (type === 'bar')
    return { ...chart, points: ranked.slice(0, most), note: LARGEST[language](most, all.length) };
  const rest = exactSum(ranked.slice(most - 1).map(({ value }) => value)).toNumber();
  const others = { label: OTHERS[language], value: rest };
  return { ...chart, points: [...ranked.slice(0, most - 1), others] };
}
