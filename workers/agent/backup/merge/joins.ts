/** Ways to make one of two. Each gives the same in either order, and the same again for its own outcome and either part. */
import { canonicalOf } from '../../aams/canonical.ts';
import { groupedBy } from '../../aams/groups.ts';
import { isSame } from '../edits.ts';
import { compare } from '../state.ts';

/** The higher rank first, and where ranks tie, an order that every device finds alike. */
export function ranked<T>(a: T, b: T, rankOf: (record: T) => string = () => ''): [T, T] {
  const order =
    compare(rankOf(a), rankOf(b)) || (isSame(a, b) ? 0 : compare(canonicalOf(a), canonicalOf(b)));
  return order < 0 ? [b, a] : [a, b];
}

/** One record for each key, in the order of the keys. */
export function joinedBy<T>(
  records: T[],
  keyOf: (record: T) => string,
  join: (a: T, b: T) => T,
): T[] {
  return [...groupedBy(records, keyOf)]
    .sort(([a], [b]) => compare(a, b))
    .map(([, twins]) => twins.reduce((a, b) => join(a, b)));
}

export function lacking<T>(list: readonly T[], others: readonly T[]): T[] {
  return others.filter((other) => !list.some((item) => isSame(item, other)));
}

/** All items of both. A list that holds all of the other has grown from it, and keeps its order. */
export function joinedLists<T>(a: T[], b: T[]): T[] {
  const [first, second] = ranked(a, b);
  const extra = lacking(first, second);
  return extra.length > 0 && lacking(second, first).length === 0 ? second : [...first, ...extra];
}
