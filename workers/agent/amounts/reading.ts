/** From what the model said, word by word, to a tally that goes back to the files. */
import type { Situation } from '../context/situation.ts';
import { isWhole, latestOf, type Earlier } from './earlier.ts';
import { itemIn, type Item } from './items.ts';
import type { List } from './lists.ts';
import { eachTally, listNamed, merged, rowsCalled, scaled, timesCovered } from './tally.ts';
import type { Part, Tallies, Tally } from './tally.ts';
import { SCALES } from './units.ts';

export interface Said extends Partial<Part>, Pick<Tally, 'given' | 'units' | 'item' | 'ask'> {
  group?: 'it' | 'both' | 'all';
  /** An amount of one thing, which the lists are scaled to. */
  having?: string;
  /** A stock that they are scaled to, and the one thing in it that counts. */
  within?: string;
  limiting?: string;
  /** The first word of a further result. */
  isFurther?: true;
  /** For as many people as before. */
  asMany?: true;
  stock?: string;
  held?: string;
  without?: string;
}

/** What the request names itself, and what came before it. */
export interface Spoken {
  earlier: Earlier;
  /** In the request's own words. */
  items: string[];
  numbers: string[];
}

const isSystem = (units?: string) => units === 'metric' || units === 'us';

const partsOf = (tallies: Tally[]) => latestOf(tallies.flatMap(({ parts }) => parts));

/** Recipes say how many they serve, and a stock does not. */
function allRecipes({ lists, named }: Situation, stocks: string[]): List[] {
  const free = lists.filter(({ id }) => !stocks.includes(id));
  const served = free.filter(({ serves }) => serves !== null);
  const inNamed = served.filter(({ file }) => named.includes(file));
  return [inNamed, served].find((some) => some.length > 0) ?? free;
}

function supplyOf({ having, within, limiting }: Said, lists: List[]): Item[] {
  if (having !== undefined) return [itemIn(having, '.') ?? []].flat();
  const items = within === undefined ? [] : listNamed(lists, within).items;
  return limiting === undefined ? items : rowsCalled(items, limiting);
}

function rescaled(parts: Part[], scale: Said, lists: List[]): Part[] {
  const { serves, times, among } = scale;
  if (among !== undefined) return parts.map(({ list }) => ({ list, among }));
  if (serves !== undefined) return parts.map(({ list }) => ({ list, serves }));
  const plain = parts.map(({ list }) => ({ list }));
  const needed = merged(plain.flatMap((part) => scaled(part, lists)));
  const covered = timesCovered(needed, supplyOf(scale, lists));
  if (covered) return plain.map((it) => ({ ...it, times: covered }));
  if (times === undefined) return parts;
  return parts.map((part) => ({ ...part, times: (part.times ?? 1) * times }));
}

function tallyFrom(said: Said[], situation: Situation, { earlier, numbers }: Spoken): Tally {
  const { all, own } = earlier;
  const every = <Key extends keyof Said>(key: Key) =>
    said.flatMap((it) => it[key] ?? []) as NonNullable<Said[Key]>[];
  const [[given], [units], [item, ...others], [ask]] = [
    every('given'),
    every('units'),
    every('item'),
    every('ask'),
  ];
  if (given !== undefined) return { parts: [], given, ...(units && { units }) };

  // A question on the oven, in between, does not change which list is at hand.
  const onAmounts = all.filter((it) => ask === 'heat' || it.ask !== 'heat');
  const last = (onAmounts.length > 0 ? onAmounts : all).slice(-1);
  const wholes = all.filter(isWhole);
  const current = partsOf(own.filter(isWhole));
  const asNow = (list: string) => current.find((it) => it.list === list) ?? { list };
  const groups = {
    it: () => partsOf(last),
    both: () => partsOf(partsOf(wholes).length > 1 ? wholes : all),
    // "All three" are the three at hand, however many recipes there are.
    all: () =>
      partsOf(wholes).length > 1 && numbers.includes(String(partsOf(wholes).length))
        ? partsOf(wholes)
        : allRecipes(situation, every('stock')).map(({ id }) => asNow(id)),
  };
  const parts = said.flatMap(({ list, group }, at) => {
    const next = said[at + 1] ?? {};
    const served = all.flatMap((it) => it.parts).filter(({ serves }) => serves);
    const same = current.find((it) => it.list === list && it.serves) ?? served.at(-1);
    const scale: Said = next.asMany ? { serves: (same?.serves ?? 1) * (same?.times ?? 1) } : next;
    if (group) return rescaled(groups[group](), scale, situation.lists);
    if (list === undefined) return [];
    // "Double the flan" means the flan as it is written.
    return rescaled([scale.times ? { list } : asNow(list)], scale, situation.lists);
  });

  // What was taken off stays off while the list is the same, and a system of units stays.
  const ids = parts.map(({ list }) => list);
  const isOnEarlier = said.some(({ group }) => group === 'it' || group === 'both');
  const isAkin = (tally: Tally) => tally.parts.some(({ list }) => ids.includes(list));
  const kept = isOnEarlier ? last.filter(isAkin) : [];
  const system = (isOnEarlier ? wholes : own.filter(isWhole))
    .filter(isAkin)
    .findLast((it) => isSystem(it.units))?.units;
  const needed = parts.filter(({ list }) => !every('stock').includes(list));
  const also = (key: 'stocks' | 'held' | 'without', more: string[]) => {
    const texts = [...new Set([...kept.flatMap((it) => it[key] ?? []), ...more])];
    return texts.length > 0 && { [key]: texts };
  };
  return {
    // A stock that is both added and taken off would undo the request, so it is only taken off.
    parts: latestOf(needed.length > 0 ? needed : parts),
    ...also('stocks', every('stock')),
    ...also('held', every('held')),
    ...also('without', every('without')),
    ...((units ?? system) && { units: units ?? system }),
    ...(item && { item }),
    ...(others.length > 0 && { others: [...new Set(others)] }),
    ...(ask && { ask }),
  };
}

/** No ingredient has degrees, so a list that is wanted in them is wanted with its oven. */
function withHeat(tally: Tally): [Tally, ...Tally[]] {
  const { units, ...plain } = tally;
  const isMixed = SCALES.some((it) => it === units) && tally.ask !== 'heat' && !tally.given;
  return isMixed ? [plain, { parts: tally.parts, ask: 'heat', units }] : [tally];
}

/** "And in the flan?" names no ingredient: it is the last question again, on another recipe. */
function asLastAsked(tally: Tally, { earlier, items, numbers }: Spoken, lists: List[]): Tally {
  const last = earlier.all.at(-1);
  if (!last?.item || !tally.item || tally.ask) return tally;
  const isAgain = items.length === 0;
  const isOnSame = tally.parts.every(({ list }) => last.parts.some((it) => it.list === list));
  const keepsUnits = isAgain || (isOnSame && isSystem(last.units));
  const units = tally.units ?? (keepsUnits ? last.units : undefined);
  const serves = isAgain && numbers.length === 0 ? last.parts.at(-1)?.serves : undefined;
  const isOpen = ({ list, ...scale }: Part) =>
    Object.keys(scale).length === 0 && listNamed(lists, list).serves !== null;
  const parts = tally.parts.map((part) => (serves && isOpen(part) ? { ...part, serves } : part));
  return { ...tally, parts, ...(units && { units }) };
}

export function talliesFrom(said: Said[], situation: Situation, spoken: Spoken): Tallies {
  const end = said.findIndex(({ isFurther }) => isFurther);
  const tally = tallyFrom(end < 0 ? said : said.slice(0, end), situation, spoken);
  const [first, ...also] = withHeat(asLastAsked(tally, spoken, situation.lists));
  if (end >= 0) also.push(...eachTally(talliesFrom(said.slice(end + 1), situation, spoken)));
  return also.length > 0 ? { ...first, also } : first;
}
