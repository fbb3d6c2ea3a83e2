/** The query language: the kind of question first, which a small model names best, then SQL. */
import { choice, literal, optional, sequence, type Grammar } from '../../contracts/grammar.ts';
import type { Query } from '../tables/query-schema.ts';
import { anyOf, oneOf, periodGroups, type QueryPart, type Terms } from './table-terms.ts';

type Form = Grammar<QueryPart>;

const LONGEST_TOP_LIST = 100;
const ENDS = [
  ['highest', ' DESC', 'descending'],
  ['lowest', ' ASC', 'ascending'],
] as const;

const start = (text: string, operation: Query['operation']) =>
  literal<QueryPart>(text, { operation });

const fromOf = ({ where, owesRange }: Terms) =>
  sequence(' FROM t', owesRange ? where : optional(where));

function groupOf(terms: Terms): Form {
  return choice([oneOf(terms.groups, 'group'), ...periodGroups(terms, terms.units)]);
}

function lookUps(terms: Terms): Form[] {
  const [column, from] = [oneOf(terms.columns, 'column'), fromOf(terms)];
  const anchor = anyOf(terms.anchors);
  return [
    sequence(start('show: SELECT *', 'rows'), from),
    sequence(start('list: SELECT ', 'get'), column, ' FROM t'),
    sequence(start('find: SELECT ', 'get'), column, ' FROM t', terms.where),
    ...(['first', 'last'] as const).map((end) =>
      sequence(start(`${end}: SELECT `, end), column, from),
    ),
    ...(['next', 'previous'] as const).map((side) =>
      sequence(start(`${side}: SELECT `, side), column, ' FROM t WHERE ', anchor),
    ),
  ];
}

/** One number for the rows that fit: how many they are, or their sum. */
export const totals = (terms: Terms): Form =>
  sequence(
    choice([
      start('count: SELECT COUNT(*)', 'count'),
      sequence(start('total: SELECT SUM(', 'sum'), oneOf(terms.numeric, 'column'), ')'),
    ]),
    fromOf(terms),
  );

function figures(terms: Terms): Form[] {
  const [number, from] = [oneOf(terms.numeric, 'column'), fromOf(terms)];
  const beforeGroup = terms.owesCondition ? sequence(' FROM t', terms.where) : from;
  const grouped = choice([from, sequence(beforeGroup, ' GROUP BY ', groupOf(terms))]);
  const ranges = terms.numeric.map(({ name }) =>
    literal<QueryPart>(`MAX([${name}]) - MIN([${name}])`, { column: name }),
  );
  return [
    sequence(start('count: SELECT COUNT(*)', 'count'), grouped),
    sequence(
      start('different: SELECT COUNT(DISTINCT ', 'distinct'),
      oneOf(terms.columns, 'column'),
      ')',
      from,
    ),
    sequence(start('total: SELECT SUM(', 'sum'), number, ')', grouped),
    sequence(start('average: SELECT AVG(', 'average'), number, ')', grouped),
    sequence(start('highest: SELECT MAX(', 'max'), number, ')', grouped),
    sequence(start('lowest: SELECT MIN(', 'min'), number, ')', grouped),
    sequence(start('range: SELECT ', 'range'), choice(ranges), from),
  ];
}

function rankings(terms: Terms): Form[] {
  const [column, from] = [oneOf(terms.columns, 'column'), fromOf(terms)];
  const limits = terms.numbers
    .map(Number)
    .filter((n) => Number.isInteger(n) && n > 1 && n <= LONGEST_TOP_LIST);
  const limit = optional(
    choice(limits.map((n) => literal<QueryPart>(` LIMIT ${n}`, { limit: n }))),
  );
  const by = oneOf([...terms.numeric, ...terms.dated], 'by');
  const sum = sequence(' ORDER BY SUM(', oneOf(terms.numeric, 'column'), ')');
  return [
    ...ENDS.flatMap(([end, way, order]) => [
      sequence(
        literal<QueryPart>('sorted: SELECT *', { operation: 'rows', order }),
        ...[from, ' ORDER BY ', oneOf(terms.columns, 'by'), way, limit],
      ),
      sequence(start(`${end}: SELECT `, end), column, from, ' ORDER BY ', by, way, limit),
      sequence(
        literal<QueryPart>(`${end}: SELECT `, { operation: 'sum', order, limit: 1 }),
        ...[groupOf(terms), from, sum, way, limit],
      ),
    ]),
    sequence(start('most common: SELECT ', 'commonest'), column, from, ' ORDER BY COUNT(*) DESC'),
  ];
}

/** Two values of one column, with a condition on another where the request has one. */
export function pairsIn({ found }: Terms): Form[] {
  return found.flatMap((one) => {
    const alike = found.filter(({ condition }) => condition.column === one.condition.column);
    const rest = optional(sequence(' AND ', anyOf(found.filter((term) => !alike.includes(term)))));
    return alike
      .filter((other) => other !== one)
      .map((other) => {
        const between = [one.condition, other.condition];
        return sequence(literal<QueryPart>(`${one.text} VS ${other.text}`, { between }), rest);
      });
  });
}

function comparisons(terms: Terms): Form[] {
  const figure = choice([
    literal<QueryPart>('COUNT(*)'),
    sequence('SUM(', oneOf(terms.numeric, 'column'), ')'),
  ]);
  const sides = sequence(figure, ' FROM t WHERE ', choice(pairsIn(terms)));
  return [
    sequence(start('percent: SELECT ', 'share'), figure, ' FROM t', terms.where),
    sequence(start('difference: SELECT ', 'difference'), sides),
    sequence(start('which more: SELECT ', 'more'), sides),
    sequence(start('which less: SELECT ', 'less'), sides),
  ];
}

/** An untuned model picks these where they do not belong. */
export function rarerForms(terms: Terms): Form[] {
  const column = oneOf(terms.columns, 'column');
  return [
    sequence(
      start('least common: SELECT ', 'rarest'),
      column,
      fromOf(terms),
      ' ORDER BY COUNT(*) ASC',
    ),
    sequence(start('whether: SELECT * FROM t', 'exists'), terms.where),
  ];
}

export function tableGrammar(terms: Terms): Form {
  return choice([rankings, lookUps, figures, comparisons].flatMap((forms) => forms(terms)));
}
