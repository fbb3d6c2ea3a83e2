/** The arithmetic that gives the true answers. */
import { crossesSystems, kindOf, valueIn, type Truth, type Unit } from './units.ts';

export interface Item extends Truth {
  /** The same in both languages. */
  id: string;
  /** `|` separates spellings. The kitchen's files use the first. */
  food: string;
}

export interface Recipe {
  title: string;
  serves: number;
  items: Item[];
  oven: Truth | null;
}

export const nameOf = ({ food }: Item) => food.split('|')[0] ?? food;

export function only(id: string, items: Item[]): Item {
  const item = items.find((it) => it.id === id);
  if (!item) throw new Error(`There is no ${id} among the ingredients.`);
  return item;
}

export const scaled = ({ items, serves }: Recipe, people: number): Item[] =>
  items.map((item) => ({ ...item, value: (item.value * people) / serves }));

/** The amount, to be stated in the first unit or one of the others. */
export function inUnit<T extends Truth>(truth: T, unit: Unit, ...others: Unit[]): T {
  const isConverted = truth.isConverted === true || crossesSystems(truth.unit, unit);
  return { ...truth, value: valueIn(unit, truth), unit, isConverted, units: [unit, ...others] };
}

export function ovenIn(unit: Unit, { oven, title }: Recipe): Truth {
  if (!oven) throw new Error(`${title} gives no oven temperature.`);
  return inUnit(oven, unit);
}

export const inMetric = (items: Item[]) =>
  items.map((item) => {
    if (kindOf(item.unit) === 'weight') return inUnit(item, 'g', 'kg');
    return kindOf(item.unit) === 'volume' ? inUnit(item, 'ml', 'l') : item;
  });

function plus(item: Item, other: Item, sign: 1 | -1): Item {
  const { value, isConverted } = inUnit(other, item.unit);
  return {
    ...item,
    value: item.value + sign * value,
    isConverted: item.isConverted === true || isConverted === true,
  };
}

/** Each food once, in the unit in which it first comes. */
export function combined(...lists: Item[][]): Item[] {
  const sums = new Map<string, Item>();
  for (const item of lists.flat()) {
    const sum = sums.get(item.id);
    sums.set(item.id, sum ? plus(sum, item, 1) : item);
  }
  return [...sums.values()];
}

export interface Shopping {
  buy: Item[];
  /** What the pantry has enough of. */
  covered: Item[];
}

export function shopping(needed: Item[], pantry: Item[]): Shopping {
  const left = needed.map((item) => {
    const stock = pantry.find(({ id }) => id === item.id);
    return stock ? plus(item, stock, -1) : item;
  });
  const buy = left.filter(({ value }) => value > 0);
  return { buy, covered: pantry.filter((stock) => !buy.some(({ id }) => id === stock.id)) };
}
