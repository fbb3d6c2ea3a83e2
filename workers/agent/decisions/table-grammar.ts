/** The query language: the kind of question first, which a small model names best, then SQL. */
import { choice, literal, optional, sequence, type Grammar } from '../../contracts/grammar.ts';
import type { TableLead } from '../context/situation.ts';
import type { Period } from '../tables/periods.ts';
import type { Condition, Query } from '../tables/query-schema.ts';
import type { Column } from '../tables/table.ts';

export type QueryPart = Partial<Query>;

const ORDERINGS = ['>', '>=', '<', '<='] as const;

const MOST_COLUMNS = 40;
const LONGEST_TOP_LIST = 100;

/** The numbers and periods that the request names. */
export interface Spoken {
  numbers: string[];
  periods: Period[];
}

/** All columns in their order. Of a very wide table: those that the request touches, and the first. */
export function offeredColumns({ file, columns: named, cells }: TableLead): Column[] {
  const { columns } = file.table;
  const touched = columns.filter(({ name }) => cells.some(({ column }) => column === name));
  const kept = [...new Set([...touched, ...named, ...columns])].slice(0, MOST_COLUMNS);
  return columns.filter((column) => kept.includes(column));
}

export function spellCondition({ column, is, value }: Condition): string {
  if (is === 'contains') return `[${column}] LIKE '%${value}%'`;
  return `[${column}] ${is} ${is === '=' || is === '!=' ? `'${value}'` : value}`;
}

/** The date columns that the request names, or else the first. */
function datedColumns(lead: TableLead): Column[] {
  const [named = [], all = []] = [lead.columns, lead.file.table.columns].map((some) =>
    some.filter(({ type }) => type === 'date'),
  );
  return named.length > 0 ? named : all.slice(0, 1);
}

/** Each spelled with the request's own words for it, which the model can copy. */
export function periodTerms(lead: TableLead, periods: Period[]) {
  return datedColumns(lead).flatMap(({ name: column }) =>
    periods.flatMap(({ text, iso: value }) =>
      (['in', ...ORDERINGS] as const).map((is) => ({
        text: `[${column}] ${is === 'in' ? '=' : is} '${text}'`,
        where: [{ column, is, value }],
      })),
    ),
  );
}

function oneOf(columns: Column[], role: 'column' | 'by' | 'group'): Grammar<QueryPart> {
  return choice(columns.map(({ name }) => literal(`[${name}]`, { [role]: name })));
}

/** Conditions on the cells and numbers of the request. No other value can be spelled. */
function whereClause(
  lead: TableLead,
  numeric: Column[],
  { numbers, periods }: Spoken,
): Grammar<QueryPart> {
  const dated = periodTerms(lead, periods);
  const conditions = [
    ...lead.cells.flatMap((cell) =>
      cell.is === '=' ? [cell, { ...cell, is: '!=' as const }] : cell,
    ),
    ...numeric.flatMap(({ name }) =>
      ORDERINGS.flatMap((is) => numbers.map((value) => ({ column: name, is, value }))),
    ),
  ];
  const condition = choice([
    ...conditions.map((term) => literal<QueryPart>(spellCondition(term), { where: [term] })),
    ...dated.map(({ text, where }) => literal<QueryPart>(text, { where })),
  ]);
  const values = new Set(
    [...lead.cells, ...dated.flatMap(({ where }) => where)]
      .map(({ value }) => value)
      .concat(numbers),
  );
  const joint = choice([literal<QueryPart>(' AND '), literal<QueryPart>(' OR ', { match: 'any' })]);
  return sequence(
    ' WHERE ',
    condition,
    ...[2, 3].map((least) => (values.size >= least ? optional(sequence(joint, condition)) : '')),
  );
}

export function tableGrammar(lead: TableLead, spoken: Spoken): Grammar<QueryPart> {
  const columns = offeredColumns(lead);
  // Where the request names columns of numbers, those are the ones to compute on.
  const [named = [], all = []] = [lead.columns, columns].map((some) =>
    some.filter(({ type }) => type === 'number'),
  );
  const numeric = named.length > 0 ? named : all;
  const where = whereClause(lead, numeric, spoken);
  const from = sequence(' FROM t', optional(where));
  const column = oneOf(columns, 'column');
  const number = oneOf(numeric, 'column');
  const dated = datedColumns(lead);
  const by = oneOf([...numeric, ...dated], 'by');
  const limits = spoken.numbers
    .map(Number)
    .filter((n) => Number.isInteger(n) && n > 1 && n <= LONGEST_TOP_LIST);
  const limit = choice(limits.map((n) => literal<QueryPart>(` LIMIT ${n}`, { limit: n })));
  const order = choice([
    literal<QueryPart>(' DESC', { order: 'descending' }),
    literal<QueryPart>(' ASC', { order: 'ascending' }),
  ]);
  const start = (text: string, operation: Query['operation']) =>
    literal<QueryPart>(text, { operation });
  const group = choice([
    // Only a column that the request names: else a small model groups unasked, or by the figure.
    oneOf(
      lead.columns.filter(({ type }) => type !== 'number' || named.length > 1),
      'group',
    ),
    ...dated.flatMap(({ name }) =>
      (['month', 'year'] as const).map((per) =>
        literal<QueryPart>(`${per.toUpperCase()}([${name}])`, { group: name, per }),
      ),
    ),
  ]);
  // A small model would group in place of the condition that the request names.
  const beforeGroup = lead.cells.length > 0 ? sequence(' FROM t', where) : from;
  const grouped = choice([from, sequence(beforeGroup, ' GROUP BY ', group)]);
  return choice([
    sequence(
      start('sorted: SELECT *', 'rows'),
      from,
      ' ORDER BY ',
      oneOf(columns, 'by'),
      order,
      optional(limit),
    ),
    sequence(start('show: SELECT *', 'rows'), from),
    sequence(start('list: SELECT ', 'get'), column, ' FROM t'),
    sequence(start('find: SELECT ', 'get'), column, ' FROM t', where),
    sequence(start('count: SELECT COUNT(*)', 'count'), grouped),
    sequence(start('different: SELECT COUNT(DISTINCT ', 'distinct'), column, ')', from),
    sequence(start('total: SELECT SUM(', 'sum'), number, ')', grouped),
    sequence(start('average: SELECT AVG(', 'average'), number, ')', grouped),
    sequence(start('highest: SELECT MAX(', 'max'), number, ')', grouped),
    sequence(start('lowest: SELECT MIN(', 'min'), number, ')', grouped),
    sequence(
      start('highest: SELECT ', 'highest'),
      column,
      from,
      ' ORDER BY ',
      by,
      ' DESC',
      optional(limit),
    ),
    sequence(
      start('lowest: SELECT ', 'lowest'),
      column,
      from,
      ' ORDER BY ',
      by,
      ' ASC',
      optional(limit),
    ),
    sequence(start('most common: SELECT ', 'commonest'), column, from, ' ORDER BY COUNT(*) DESC'),
  ]);
}
