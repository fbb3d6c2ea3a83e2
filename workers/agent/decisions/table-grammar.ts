/** The query language: the kind of question first, which a small model names best, then SQL. */
import { choice, literal, optional, sequence, type Grammar } from '../../contracts/grammar.ts';
import type { TableLead } from '../context/situation.ts';
import type { Condition, Query } from '../tables/query.ts';
import type { Column } from '../tables/table.ts';

export type QueryPart = Partial<Query>;

const ORDERINGS = ['>', '>=', '<', '<='] as const;

const MOST_COLUMNS = 40;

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

function oneOf(columns: Column[], role: 'column' | 'by'): Grammar<QueryPart> {
  return choice(columns.map(({ name }) => literal(`[${name}]`, { [role]: name })));
}

/** Conditions on the cells and numbers of the request. No other value can be spelled. */
function whereClause(lead: TableLead, numeric: Column[], numbers: string[]): Grammar<QueryPart> {
  const conditions = [
    ...lead.cells.flatMap((cell) =>
      cell.is === '=' ? [cell, { ...cell, is: '!=' as const }] : cell,
    ),
    ...numeric.flatMap(({ name }) =>
      ORDERINGS.flatMap((is) => numbers.map((value) => ({ column: name, is, value }))),
    ),
  ];
  const condition = choice(
    conditions.map((term) => literal<QueryPart>(spellCondition(term), { where: [term] })),
  );
  const values = new Set([...lead.cells.map((cell) => cell.value), ...numbers]);
  const joint = choice([literal<QueryPart>(' AND '), literal<QueryPart>(' OR ', { match: 'any' })]);
  return sequence(
    ' WHERE ',
    condition,
    values.size > 1 ? optional(sequence(joint, condition)) : '',
  );
}

export function tableGrammar(lead: TableLead, numbers: string[]): Grammar<QueryPart> {
  const columns = offeredColumns(lead);
  // Where the request names columns of numbers, those are the ones to compute on.
  const [named = [], all = []] = [lead.columns, columns].map((some) =>
    some.filter(({ type }) => type === 'number'),
  );
  const numeric = named.length > 0 ? named : all;
  const where = whereClause(lead, numeric, numbers);
  const from = sequence(' FROM t', optional(where));
  const column = oneOf(columns, 'column');
  const number = oneOf(numeric, 'column');
  const by = oneOf(numeric, 'by');
  const start = (text: string, operation: Query['operation']) =>
    literal<QueryPart>(text, { operation });
  return choice([
    sequence(start('show: SELECT *', 'rows'), from),
    sequence(start('list: SELECT ', 'get'), column, ' FROM t'),
    sequence(start('find: SELECT ', 'get'), column, ' FROM t', where),
    sequence(start('count: SELECT COUNT(*)', 'count'), from),
    sequence(start('different: SELECT COUNT(DISTINCT ', 'distinct'), column, ')', from),
    sequence(start('total: SELECT SUM(', 'sum'), number, ')', from),
    sequence(start('average: SELECT AVG(', 'average'), number, ')', from),
    sequence(start('highest: SELECT MAX(', 'max'), number, ')', from),
    sequence(start('lowest: SELECT MIN(', 'min'), number, ')', from),
    sequence(start('highest: SELECT ', 'highest'), column, from, ' ORDER BY ', by, ' DESC'),
    sequence(start('lowest: SELECT ', 'lowest'), column, from, ' ORDER BY ', by, ' ASC'),
    sequence(start('most common: SELECT ', 'commonest'), column, from, ' ORDER BY COUNT(*) DESC'),
  ]);
}
