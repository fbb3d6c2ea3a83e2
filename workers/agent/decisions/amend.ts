/** The table query for a fragment. The model spells only what it names, and the rest is the last question's. */
import { choice, literal, optional, sequence, type Grammar } from '../../contracts/grammar.ts';
import { isRanking, type Amendment } from '../context/amendment.ts';
import type { Situation } from '../context/situation.ts';
import type { Condition, Query } from '../tables/query-schema.ts';
import { constrained } from './constrained.ts';
import { calling, chosen, type Decision } from './decision.ts';
import { tableQuery } from './table-query.ts';
import {
  anyOf,
  merged,
  oneOf,
  periodGroups,
  spokenIn,
  type QueryPart,
  type Term,
} from './table-terms.ts';
import { wideTerms, type WideTerms } from './wide-terms.ts';

type Form = Grammar<QueryPart>;

const HEADS = {
  sum: 'total: SELECT SUM',
  average: 'average: SELECT AVG',
  max: 'highest: SELECT MAX',
  min: 'lowest: SELECT MIN',
} as const;

const COUNT = literal<QueryPart>('count: SELECT COUNT(*)', { operation: 'count' });
const ORDERING = /^[<>]/;

function headOf(
  { tool, last, columns, namesFigure, namesGroup }: Amendment,
  terms: WideTerms,
): Form {
  const measured = terms.numeric.filter(({ name }) => name === (last.by ?? last.column));
  const numbers = [columns, measured, terms.numeric].find((some) => some.length > 0) ?? [];
  const figure = (operation: keyof typeof HEADS) =>
    sequence(
      literal<QueryPart>(`${HEADS[operation]}(`, { operation }),
      oneOf(numbers, 'column'),
      ')',
    );
  if (!namesFigure) {
    const isCounted = numbers.length === 0;
    return namesGroup ? (isCounted ? COUNT : figure('sum')) : literal('show: SELECT *');
  }
  const operations = [
    'sum',
    'average',
    ...(tool === 'chart' ? [] : (['max', 'min'] as const)),
  ] as const;
  return choice([COUNT, ...operations.map(figure)]);
}

/** Conditions on the request's own values. A bare value is compared as the one that it replaces was. */
function conditionsOf(situation: Situation, amendment: Amendment, terms: WideTerms): Term[] {
  const { last, lead, namesRelation } = amendment;
  const { periods, numbers } = spokenIn(situation, lead, terms.dated.length > 0);
  const old = last.where ?? [];
  const isCell = ({ column, value }: Condition) =>
    lead.allCells.some((cell) => cell.column === column && cell.value === value);
  const isDated = ({ column }: Condition) => terms.dated.some(({ name }) => name === column);
  const isLimit = ({ is, value }: Condition) => /^(in|[<>]=?)$/.test(is) && numbers.includes(value);
  const named = terms.conditions.filter(
    ({ condition: it }) =>
      it.of === undefined &&
      !/^(above|below|empty|filled)$/.test(it.is) &&
      (isCell(it) || (isDated(it) ? periods.length > 0 : isLimit(it))),
  );
  const isPlain = ({ is }: Condition) => /^(=|in|contains)$/.test(is);
  const isAsBefore = (it: Condition) => {
    const [only, other] = old.filter(({ column }) => column === it.column);
    return only && !other && ORDERING.test(only.is) ? it.is === only.is : isPlain(it);
  };
  const isOr = /\b(or|oder)\b/i.test(situation.subject);
  const fitting = named.filter(({ condition: it }) =>
    namesRelation && !isOr ? true : isAsBefore(it),
  );
  // One value may fit several columns. Those that the request or the last question names come first.
  const preferences = [
    lead.columns.map(({ name }) => name),
    old.map(({ column }) => column),
    [last.column],
  ];
  return fitting.filter(({ condition: { column, value } }) => {
    const rivals = fitting
      .filter((it) => it.condition.value === value)
      .map((it) => it.condition.column);
    const first = preferences.find((names) => rivals.some((name) => names.includes(name)));
    return !first || first.includes(column);
  });
}

function whereOf(conditions: Term[]): Form {
  const values = new Set(conditions.map(({ condition }) => condition.value));
  const joint = choice([literal<QueryPart>(' AND '), literal<QueryPart>(' OR ', { match: 'any' })]);
  const more = values.size > 1 ? optional(sequence(joint, anyOf(conditions))) : '';
  return sequence(' WHERE ', anyOf(conditions), more);
}

const YEARS = /(?<=^|\/)(\d{4}|-(?=-))/g;

/** "And March?" keeps the year of the last period, and "and 2024?" its month or quarter. */
function completed(now: Condition, old: Condition | undefined, request: string): Condition {
  const isPeriod = (it: Condition) => it.is === now.is && /^(\d{4}|-)(-\d|$)/.test(it.value);
  if (!old || now.said || !isPeriod(now) || !isPeriod(old)) return now;
  const [year, other] = new Set(old.value.match(/\d{4}/g));
  if (other) return now;
  if (/^\d{4}$/.test(now.value))
    return old.said ? now : { ...now, value: old.value.replace(YEARS, now.value) };
  const hasYear = /\d{4}|[./]\d+[./]\d/.test(request);
  return year && !hasYear ? { ...now, value: now.value.replace(YEARS, year) } : now;
}

/** Null where "or" and "and" would meet, which no query can say. */
function selectionOf(
  last: Query,
  { where = [], match }: QueryPart,
  request: string,
): QueryPart | null {
  const old = last.where ?? [];
  const kept = old.filter(({ column }) => !where.some((it) => it.column === column));
  if (where.length === 0) return {};
  if (kept.length > 0 && (match ?? last.match) === 'any') return null;
  const replaced = ({ column }: Condition) => old.find((it) => it.column === column);
  return { where: [...kept, ...where.map((it) => completed(it, replaced(it), request))], match };
}

function measureOf(
  { last, columns: [named], namesFigure }: Amendment,
  asked: QueryPart,
): QueryPart {
  const isExtreme = asked.operation === 'max' || asked.operation === 'min';
  if (namesFigure && !(isRanking(last) && isExtreme)) {
    const rest = last.group ? {} : { by: undefined, order: undefined, limit: undefined };
    return { ...rest, operation: asked.operation, column: asked.column };
  }
  const [isUp, role] = [asked.operation === 'max', last.by ? 'by' : 'column'];
  const turned: QueryPart = last.order
    ? { order: isUp ? 'descending' : 'ascending' }
    : { operation: isUp ? 'highest' : 'lowest' };
  return {
    ...(namesFigure && turned),
    ...(named && { [role]: named.name, ...(last.operation === 'count' && { operation: 'sum' }) }),
  };
}

/** Null if the request's words name no condition that the table can be held to. */
export function amend(whole: Situation, amendment: Amendment): Decision | null {
  const { tool, last, lead, namesValue, namesGroup } = amendment;
  const situation = { ...whole, tables: [lead] };
  const terms = wideTerms(situation, lead.file.name);
  const conditions = conditionsOf(situation, amendment, terms);
  if (namesValue && conditions.length === 0) return null;
  const { units } = spokenIn(situation, lead, terms.dated.length > 0);
  const labels = lead.columns.filter(({ type }) => type !== 'number');
  const groups = units.length > 0 ? choice(periodGroups(terms, units)) : oneOf(labels, 'group');
  if (namesGroup && units.length + labels.length === 0) return null;
  const grammar = sequence(
    ...[headOf(amendment, terms), ' FROM t', namesValue ? whereOf(conditions) : ''],
    namesGroup ? sequence(' GROUP BY ', groups) : '',
  );
  const narrowed = ({ name, prompt, coaching, maxTokens }: Decision) =>
    constrained<QueryPart>({
      name,
      prompt,
      coaching,
      maxTokens,
      grammar,
      callable: [tool],
      reminder: 'Reply with one query.',
      interpret(parts) {
        const asked = parts.reduce(merged, {});
        const selection = selectionOf(last, asked, situation.subject);
        if (!selection) return chosen({ kind: 'scope', followsUp: last.match === 'any' });
        const group = namesGroup && { group: asked.group, per: asked.per };
        const input = { ...last, ...measureOf(amendment, asked), ...selection, ...group };
        return calling(
          tool,
          Object.fromEntries(Object.entries(input).filter(([, it]) => it !== undefined)),
        );
      },
    });
  const query = tableQuery(situation, lead.file.name);
  return { ...narrowed(query), whenTuned: () => narrowed(query.whenTuned?.() ?? query) };
}
