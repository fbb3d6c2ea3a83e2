/** What a request offers to say about a table: its columns, groups and conditions. */
import { Fault } from '../../contracts/failure.ts';
import { choice, literal, optional, sequence, type Grammar } from '../../contracts/grammar.ts';
import type { Situation } from '../context/situation.ts';
import type { TableLead } from '../context/table-leads.ts';
import { periodsIn, type Period } from '../tables/periods.ts';
import type { Condition, Query } from '../tables/query-schema.ts';
import { namesQuarters, rangesIn, type Range } from '../tables/ranges.ts';
import { columnNamed, type Column } from '../tables/table.ts';
import { numbersIn } from '../text/numbers.ts';
import { fold, phraseOf } from '../text/words.ts';
import type { Prompt } from './decision.ts';

export type QueryPart = Partial<Query>;

export const ORDERINGS = ['>', '>=', '<', '<='] as const;

export const DATE_UNITS = ['month', 'year'] as const;
const UNIT_NAMES = { month: /month|monat/, year: /year|annual|jahr/ };

const MOST_COLUMNS = 40;
const MOST_NUMBERS = 4;
const MOST_PERIODS = 2;

/** A condition as the model spells it. */
export interface Term {
  text: string;
  condition: Condition;
}

export interface Terms {
  lead: TableLead;
  /** All in their order. Of a very wide table: those that the request touches, and the first. */
  columns: Column[];
  /** Of each type, those that the request names. Failing that, all numbers and the first date. */
  numeric: Column[];
  dated: Column[];
  numbers: string[];
  /** The parts of a date that the request names, as it would name a column. */
  units: NonNullable<Query['per']>[];
  /** The cells and periods that the request names. */
  found: Term[];
  groups: Column[];
  /** Whether a grouping must come with a condition. */
  owesCondition: boolean;
  /** Whether the request names a quarter or the like, so that every query needs a condition. */
  owesRange: boolean;
  /** What `next` and `previous` may start from. */
  anchors: Term[];
  /** No value that the request lacks can be spelled in it. */
  where: Grammar<QueryPart>;
}

export function tablePrompt(task: string, columns: string[], found: string[] = []): Prompt {
  const schema = `Columns: ${columns.map((name) => `[${name}]`).join(', ')}`;
  return { evidence: found.length > 0 ? [schema, `Found: ${found.join('; ')}`] : [schema], task };
}

export const promptFrom = (task: string, { columns, found }: Terms) =>
  tablePrompt(
    task,
    columns.map(({ name }) => name),
    found.map(({ text }) => text),
  );

export function merged(query: QueryPart, part: QueryPart): QueryPart {
  const where = [...(query.where ?? []), ...(part.where ?? [])];
  return { ...query, ...part, ...(where.length > 0 && { where }) };
}

export function oneOf(columns: Column[], role: 'column' | 'by' | 'group'): Grammar<QueryPart> {
  return choice(columns.map(({ name }) => literal(`[${name}]`, { [role]: name })));
}

export function periodGroups({ dated }: Terms, units: Terms['units']): Grammar<QueryPart>[] {
  return dated.flatMap(({ name }) =>
    units.map((per) => literal<QueryPart>(`${per.toUpperCase()}([${name}])`, { group: name, per })),
  );
}

export function termOf(condition: Condition): Term {
  const { column, is, value, of } = condition;
  const row = (name: string) => `([${name}] = '${value}')`;
  const tests: Partial<Record<Condition['is'], string>> = {
    '=': `= '${value}'`,
    '!=': `!= '${value}'`,
    in: `= ${value}`,
    contains: `LIKE '%${value}%'`,
    lacks: `NOT LIKE '%${value}%'`,
    empty: 'IS NULL',
    filled: 'IS NOT NULL',
  };
  if (is === 'above' || is === 'below')
    return { text: `ROW ${is === 'above' ? '<' : '>'} ${row(column)}`, condition };
  const test = of === undefined ? (tests[is] ?? `${is} ${value}`) : `${is} ${row(of)}`;
  return { text: `[${column}] ${test}`, condition };
}

/** Each spelled with the request's own words for it, which the model can copy. */
export function periodTerms(dated: Column[], periods: (Period | Range)[]): Term[] {
  return dated.flatMap((column) =>
    periods.flatMap((period) => {
      const dates = column.type === 'date' ? column.dates : [];
      const dating = 'iso' in period ? { value: period.iso } : period.among(dates);
      return (['in', ...ORDERINGS] as const).map((is) => ({
        text: `[${column.name}] ${is === 'in' ? '=' : is} '${'iso' in period ? period.text : period.spelled}'`,
        condition: { column: column.name, is, ...dating },
      }));
    }),
  );
}

export const anyOf = (terms: Term[]) =>
  choice(terms.map(({ text, condition }) => literal<QueryPart>(text, { where: [condition] })));

export function whereClause(terms: Term[]): Grammar<QueryPart> {
  const values = new Set(terms.map(({ condition }) => condition.value));
  const joint = choice([literal<QueryPart>(' AND '), literal<QueryPart>(' OR ', { match: 'any' })]);
  const more = optional(sequence(joint, anyOf(terms)));
  return sequence(' WHERE ', anyOf(terms), ...[2, 3].map((n) => (values.size >= n ? more : '')));
}

function offeredColumns({ file, columns: named, cells }: TableLead): Column[] {
  const { columns } = file.table;
  const touched = columns.filter(({ name }) => cells.some(({ column }) => column === name));
  const kept = [...new Set([...touched, ...named, ...columns])].slice(0, MOST_COLUMNS);
  return columns.filter((column) => kept.includes(column));
}

// A bare year may also be a number.
const without = (subject: string, periods: { text: string }[]) =>
  periods.reduce((rest, { text }) => (/\D/.test(text) ? rest.replace(text, ' ') : rest), subject);

/** A table may have its own "Q2" or "Vorjahr", as a column or a cell. That is then what is meant. */
function rangesFor(subject: string, { columns, allCells }: TableLead): Range[] {
  const own = [...columns.map(({ name }) => name), ...allCells.map(({ value }) => value)];
  return rangesIn(subject).filter(
    ({ text }) => !own.some((it) => phraseOf(it).includes(phraseOf(text))),
  );
}

const hasQuarters = ({ file }: TableLead) =>
  file.table.columns.some(({ name }) => /quart(er|al)|^qtr/i.test(name));

export function spokenIn({ subject, language }: Situation, lead: TableLead, hasDates: boolean) {
  const ranges = hasDates ? rangesFor(subject, lead) : [];
  const unranged = without(subject, ranges);
  const plain = hasDates ? periodsIn(unranged, language) : [];
  const periods = [...ranges, ...plain].slice(0, MOST_PERIODS);
  const rest = [without(subject, periods), ...ranges.flatMap(({ count }) => count ?? [])].join(' ');
  const quarters: Terms['units'] =
    hasDates && namesQuarters(unranged) && !hasQuarters(lead) ? ['quarter'] : [];
  const units = DATE_UNITS.filter((unit) => hasDates && UNIT_NAMES[unit].test(fold(unranged)));
  const numbers = [...new Set(numbersIn(rest, language).map(({ plain }) => plain))];
  const owesRange = ranges.some(({ count }) => count === undefined);
  return {
    periods,
    owesRange,
    numbers: numbers.slice(0, MOST_NUMBERS),
    units: [...units, ...quarters],
  };
}

export function termsFor(situation: Situation, file: string | null): Terms {
  const whole = situation.tables.find((table) => table.file.name === file);
  if (!whole) throw new Fault('missing-file', `There is no table named ${file}.`);
  const { table } = whole.file;
  const columns = offeredColumns(whole);
  const ofType = (type: Column['type'], most: number) => {
    const [named = [], all = []] = [whole.columns, columns].map((some) =>
      some.filter((column) => column.type === type),
    );
    return named.length > 0 ? named : all.slice(0, most);
  };
  const [numeric, dated] = [ofType('number', Infinity), ofType('date', 1)];
  const { periods, numbers, units, owesRange } = spokenIn(situation, whole, dated.length > 0);
  // A period stands for the cells that spell it, however they do.
  const cells = whole.cells.filter(
    ({ column }) => periods.length === 0 || columnNamed(table, column).type !== 'date',
  );
  const namedNumbers = whole.columns.filter(({ type }) => type === 'number');
  const times = periodTerms(dated, periods);
  const others = [
    ...cells.flatMap((cell) => (cell.is === '=' ? [cell, { ...cell, is: '!=' as const }] : cell)),
    ...numeric.flatMap(({ name: column }) =>
      ORDERINGS.flatMap((is) => numbers.map((value) => ({ column, is, value }))),
    ),
  ];
  return {
    columns,
    numeric,
    dated,
    numbers,
    units,
    owesRange,
    // Only a column that the request names: else a small model groups unasked, or by the figure.
    groups: whole.columns.filter(({ type }) => type !== 'number' || namedNumbers.length > 1),
    // It would also group in place of the condition that the request names.
    owesCondition: cells.length > 0,
    anchors: cells.map(termOf),
    lead: { ...whole, cells },
    found: [...cells.map(termOf), ...times.filter(({ condition }) => condition.is === 'in')],
    where: whereClause([...others.map(termOf), ...times]),
  };
}
