/** What a chart shows. The agent and a dashboard's own script both work it out here. */
import type { Language } from '../../../contracts/answer.ts';
import { asTable, figureName } from '../../tables/present.ts';
import type { Query } from '../../tables/query-schema.ts';
import { runQuery } from '../../tables/query.ts';
import type { Table } from '../../tables/table.ts';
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
const PERIODS = { en: { month: 'month', year: 'year' }, de: { month: 'Monat', year: 'Jahr' } };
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

export function chartOf(table: Table, { type, title, query }: Figure, language: Language): Chart {
  const whole = { ...query, file: '' };
  const [labels, figures] = asTable(table, whole, runQuery(table, whole), language).columns;
  if (!labels || figures?.type !== 'number') throw new Error('A chart needs groups.');
  const all = labels.cells.map((label, row) => ({ label, value: figures.numbers[row] ?? 0 }));
  const chart = { type, title, points: all, unit: figures.unit ?? '', language, note: '' };
  if (type === 'pie' && all.some(({ value }) => value < 0) && all.some(({ value }) => value > 0)) {
    const bars = chartOf(table, { type: 'bar', title, query }, language);
    return { ...bars, note: `${NO_PIE[language]} ${bars.note}`.trim() };
  }
  const most = MOST_POINTS[type];
  const isOrdered = table.columns.some(({ name, type }) => name === query.group && type !== 'text');
  // Months and numbers keep their order, however many there are.
  if (type === 'line' || (type === 'bar' && (isOrdered || /^\d{4}/.test(labels.cells[0] ?? '')))) {
    if (all.length <= MOST_POINTS.line) return chart;
    const points = all.slice(-MOST_POINTS.line);
    return { ...chart, points, note: LAST[language](points.length, all.length) };
  }
  const ranked = all.toSorted((a, b) => Math.abs(b.value) - Math.abs(a.value));
  if (ranked.length <= most) return { ...chart, points: ranked };
  if (type === 'bar')
    return { ...chart, points: ranked.slice(0, most), note: LARGEST[language](most, all.length) };
  const rest = ranked.slice(most - 1).reduce((sum, { value }) => sum + value, 0);
  return {
    ...chart,
    points: [...ranked.slice(0, most - 1), { label: OTHERS[language], value: rest }],
  };
}
