/** Scales, adds up, takes off and converts lists of amounts. */
import { Type, type Static } from '@sinclair/typebox';
import { Fault } from '../../contracts/failure.ts';
import { oneOf } from '../tables/query-schema.ts';
import { answersSchema } from '../tools/job.ts';
import { amountAs, isKindOf, isSameName, itemIn, type Item } from './items.ts';
import type { List } from './lists.ts';
import { isMeasure, PIECES, unitNamed, type Unit } from './units.ts';

const texts = Type.Optional(Type.Array(Type.String()));
const factor = Type.Optional(Type.Number({ exclusiveMinimum: 0 }));

/** It is scaled to `serves`, and then by `times`. `among` is a table in which `serves` is yet to be counted. */
const partSchema = Type.Object(
  { list: Type.String(), serves: factor, times: factor, among: Type.Optional(Type.String()) },
  { additionalProperties: false },
);

/** All of it goes back to the files, also where the request built on an earlier result. */
const tallySchema = Type.Object(
  {
    parts: Type.Array(partSchema),
    /** In place of any part: the request's own amount or temperature, with a decimal point. */
    given: Type.Optional(Type.String()),
    /** What is there already: lists, and amounts that the request names. */
    stocks: texts,
    held: texts,
    without: texts,
    /** `metric`, `us`, a unit or a scale of temperature. */
    units: Type.Optional(Type.String()),
    item: Type.Optional(Type.String()),
    /** Further items that are asked for in the same way. */
    others: texts,
    /** `each` keeps the lists apart. `left` is what stays of the stocks. */
    ask: Type.Optional(
      oneOf(['count', 'heat', 'serves', 'each', 'most', 'least', 'left'] as const),
    ),
  },
  { additionalProperties: false },
);

/** `also` holds the further results of a request that asks for several in one breath. */
export const talliesSchema = Type.Object(
  {
    ...tallySchema.properties,
    also: Type.Optional(Type.Array(tallySchema)),
    /** The request's numbers, where nothing was made of any. */
    unused: texts,
    answers: answersSchema,
  },
  { additionalProperties: false },
);

export type Tallies = Static<typeof talliesSchema>;

/** With the numbers that have been counted. */
export function eachTally({ also = [], answers = [], ...first }: Tallies): Tally[] {
  const settled = (part: Part): Part => {
    const value = answers.find(({ about }) => about === part.among)?.value;
    return value ? { list: part.list, serves: parseFloat(value) } : part;
  };
  return [first, ...also].map((tally) => ({ ...tally, parts: tally.parts.map(settled) }));
}

export const uncountedIn = (tallies: Tally[]) => [
  ...new Set(tallies.flatMap(({ parts }) => parts.flatMap(({ among }) => among ?? []))),
];

export type Tally = Static<typeof tallySchema>;
export type Part = Static<typeof partSchema>;

export interface Row extends Item {
  /** Whether it went from one system of units to another, or between weight and volume. */
  isConverted?: boolean;
  isByDensity?: boolean;
}

const NEGLIGIBLE = 1e-9;
const known = (id: string) => unitNamed(id) ?? PIECES;

export function listNamed(lists: List[], id: string): List {
  const list = lists.find((it) => it.id === id);
  if (list) return list;
  throw new Fault('missing-file', `There is no list of amounts in ${id}.`);
}

export function factorOf({ list: id, serves, times = 1 }: Part, lists: List[]): number {
  const list = listNamed(lists, id);
  if (serves === undefined) return times;
  if (list.serves === null) throw new Fault('bad-input', `${id} does not say how many it serves.`);
  return (serves / list.serves) * times;
}

function inUnit(row: Row, unit: Unit): Row {
  const amount = amountAs(row, unit);
  if (amount === null) return row;
  const isByDensity = row.isByDensity === true || unit.kind !== row.unit.kind;
  const isConverted = row.isConverted === true || isByDensity || unit.isUs !== row.unit.isUs;
  return { ...row, amount, unit, isByDensity, isConverted };
}

const metricFor = ({ kind }: Unit) => known(kind === 'mass' ? 'g' : 'ml');

/** The largest of which there is still a handy amount. */
function usFor({ amount, unit }: Row): Unit {
  const size = (amount ?? 0) * unit.size;
  if (unit.kind === 'mass') return known(size >= known('lb').size * 2 ? 'lb' : 'oz');
  return known(size >= 59 ? 'cup' : size >= 14.7 ? 'tbsp' : 'tsp');
}

export function inUnits(row: Row, units: string | undefined): Row {
  if (!units || !isMeasure(row.unit)) return row;
  if (units === 'metric') return row.unit.isUs ? inUnit(row, metricFor(row.unit)) : row;
  if (units === 'us') return row.unit.isUs ? row : inUnit(row, usFor(row));
  return inUnit(row, unitNamed(units) ?? row.unit);
}

function sumOf(one: Row, other: Row): Row {
  if (one.amount === null || other.amount === null) return one.amount === null ? other : one;
  const isAlike = one.unit === other.unit || (one.unit.isUs && other.unit.isUs);
  const unit = isAlike ? one.unit : metricFor(one.unit);
  const [a, b] = [inUnit(one, unit), inUnit(other, unit)];
  return {
    ...a,
    name: (a.amount ?? 0) < (b.amount ?? 0) ? b.name : a.name,
    amount: (a.amount ?? 0) + (b.amount ?? 0),
    isRange: a.isRange === true || b.isRange,
    isConverted: a.isConverted === true || b.isConverted,
  };
}

/** One row for each thing, or two where it is both weighed and measured. */
export function merged(items: Row[], isSame = isSameName): Row[] {
  const rows: Row[] = [];
  for (const item of items) {
    const fits = ({ name, unit, amount }: Row) =>
      isSame(name, item.name) &&
      (unit.kind === item.unit.kind || amount === null || item.amount === null);
    const at = rows.findIndex(fits);
    const row = rows[at];
    if (row) rows[at] = sumOf(row, item);
    else rows.push(item);
  }
  return rows;
}

/** Those that go by exactly that name or, if none does, its kinds. */
export function rowsCalled<T extends Item>(rows: T[], name: string): T[] {
  const same = rows.filter((row) => isSameName(row.name, name));
  return same.length > 0 ? same : rows.filter((row) => isKindOf(row.name, name));
}

/** What is still needed. A stock with no amount, as "salt", covers all of it. */
function less(rows: Row[], stock: Item, isOwnWord: boolean): Row[] {
  const meant = isOwnWord
    ? rowsCalled(rows, stock.name)
    : rows.filter((row) => isSameName(row.name, stock.name));
  let left = stock;
  return rows.flatMap((row) => {
    if (!meant.includes(row)) return row;
    if (left.amount === null || (row.amount === null && left.amount > 0)) return [];
    const there = inUnit(left, row.unit);
    if (row.amount === null || !there.amount || there.unit !== row.unit) return row;
    const amount = row.amount - there.amount;
    left = { ...there, amount: Math.max(-amount, 0) };
    const isConverted = row.isConverted === true || there.isConverted;
    return amount > NEGLIGIBLE
      ? { ...row, amount, isConverted, isByDensity: there.isByDensity }
      : [];
  });
}

export function scaled(part: Part, lists: List[]): Row[] {
  const times = factorOf(part, lists);
  return listNamed(lists, part.list).items.map((item) => ({
    ...item,
    amount: item.amount === null ? null : item.amount * times,
  }));
}

/** The whole list, before anything is asked of it or converted. */
export function rowsOf(tally: Tally, lists: List[]) {
  const { parts, stocks = [], held = [], without = [], ask } = tally;
  const needed = merged(parts.flatMap((part) => scaled(part, lists)));
  const stocked = stocks.flatMap((id) => listNamed(lists, id).items);
  const itemsIn = (texts: string[]) => texts.flatMap((text) => itemIn(text, '.') ?? []);
  if (ask === 'left') {
    const there = merged([...stocked, ...itemsIn(held)]);
    const used = needed.filter(({ amount }) => amount !== null);
    return { needed: there, rows: used.reduce((rows, item) => less(rows, item, false), there) };
  }
  const rest = stocked.reduce((rows, item) => less(rows, item, false), needed);
  const named = itemsIn([...held, ...without]);
  return { needed, rows: named.reduce((rows, item) => less(rows, item, true), rest) };
}

/** How often the needed amounts fit into what is there, of the things that both have. */
export function timesCovered(needed: Row[], there: Item[]): number | null {
  const shares = there.flatMap((item) => {
    const [row] = rowsCalled(needed, item.name);
    const amount = row && amountAs(item, row.unit);
    return amount && row.amount ? amount / row.amount : [];
  });
  return shares.length > 0 ? Math.min(...shares) : null;
}
