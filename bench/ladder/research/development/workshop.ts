/** The files of a cooperative that repairs bicycles. */
import type { Dice } from '../../dice.ts';
import {
  average,
  days,
  differentAmounts,
  differentWholes,
  drawUntil,
  eachOccurs,
  grouped,
  hasNoTie,
} from '../figures.ts';
import { csv, date, money, monthSpellings, type Translate } from '../locale.ts';
import { drawPapers } from './papers.ts';

const MONTHS = [3, 4, 5, 6];
const MECHANICS = 'Amira Bruno Carla Deniz Edith Farid Greta Henrik Ilona Jonas'.split(' ');
const SUPPLIERS = 'Velotek Radkontor Speichenwerk Cyclia Nordrad Pedalo'.split(' ');

const bikeTypes = (t: Translate) =>
  t('City Racing Cargo Folding', 'Stadtrad Rennrad Lastenrad Faltrad').split(' ');

const partNames = (t: Translate) =>
  t(
    'Chain Saddle Tyre Bell Mudguard Pedal Headlight Kickstand Cassette Handlebar Rim Basket Dynamo Fork',
    'Kette Sattel Reifen Klingel Schutzblech Pedal Scheinwerfer Ständer Kassette Lenker Felge Korb Dynamo Gabel',
  ).split(' ');

function drawRepairs(dice: Dice, mechanics: string[], types: string[]) {
  const [first, price] = [dice.whole(1000, 8000), differentAmounts(dice, 12, 240)];
  return days(dice, 50, MONTHS).map((day, at) => ({
    ticket: `R-${first + at}`,
    day,
    mechanic: dice.pick(mechanics),
    type: dice.pick(types),
    minutes: dice.whole(3, 36) * 5,
    price: price(),
  }));
}

function drawParts(dice: Dice, t: Translate, suppliers: string[]) {
  const [stock, price] = [differentWholes(dice, 2, 70), differentAmounts(dice, 4, 80)];
  return dice
    .some(partNames(t))
    .map((name) => ({ name, supplier: dice.pick(suppliers), stock: stock(), price: price() }));
}

type Repair = ReturnType<typeof drawRepairs>[number];
type Part = ReturnType<typeof drawParts>[number];

const priceOf = ({ price }: Repair) => price;
export const prices = (repairs: Repair[]) => repairs.map(priceOf);

function drawBooks(dice: Dice, t: Translate) {
  const [mechanics, types] = [dice.some(MECHANICS, 5), dice.some(bikeTypes(t))];
  const suppliers = dice.some(SUPPLIERS, 3);
  const [repairs, parts] = [drawRepairs(dice, mechanics, types), drawParts(dice, t, suppliers)];
  const [type = '', otherType = ''] = types;
  return {
    mechanics,
    types,
    suppliers,
    repairs,
    parts,
    type,
    otherType,
    mechanic: dice.pick(mechanics),
    supplier: dice.pick(suppliers),
    lowStock: dice.pick([15, 20, 25]),
    byMechanic: grouped(repairs, (it) => it.mechanic, priceOf),
    byType: grouped(repairs, (it) => it.type, priceOf),
    byMonth: grouped(repairs, (it) => monthSpellings(it.day.month), priceOf),
    averageByType: grouped(repairs, (it) => it.type, priceOf, average),
    stockBySupplier: grouped(
      parts,
      (it) => it.supplier,
      (it) => it.stock,
    ),
    papers: drawPapers(dice, t, dice.pick(mechanics)),
  };
}

function isClear(books: ReturnType<typeof drawBooks>): boolean {
  const { repairs, parts, papers, lowStock } = books;
  const column = <Key extends keyof Repair>(key: Key) => repairs.map((it) => it[key]);
  const suppliers = parts.map((it) => it.supplier);
  const dear = repairs.filter(({ price }) => price > papers.approvalLimit.value);
  const low = parts.filter(({ stock }) => stock < lowStock);
  const { byMechanic, byType, byMonth, averageByType, stockBySupplier } = books;
  return (
    eachOccurs(books.mechanics, column('mechanic'), 6) &&
    eachOccurs(books.types, column('type'), 6) &&
    eachOccurs(books.suppliers, suppliers, 3) &&
    byMonth.length === MONTHS.length &&
    [dear, low].every(({ length }) => length >= 3 && length <= 9) &&
    parts.every(({ stock }) => stock !== lowStock) &&
    [byMechanic, byType, byMonth, averageByType, stockBySupplier].every(hasNoTie)
  );
}

const repairsTable = (t: Translate, repairs: Repair[]) => [
  t(
    'Ticket,Date,Mechanic,Bike type,Minutes,Price',
    'Auftrag,Datum,Mechaniker,Radtyp,Minuten,Preis',
  ).split(','),
  ...repairs.map((it) => [
    it.ticket,
    date(t, it.day),
    it.mechanic,
    it.type,
    it.minutes,
    money(t, it.price),
  ]),
];

const partsTable = (t: Translate, parts: Part[]) => [
  t('Part,Supplier,Stock,Unit cost', 'Teil,Lieferant,Bestand,Stückkosten').split(','),
  ...parts.map((it) => [it.name, it.supplier, it.stock, money(t, it.price)]),
];

export function workshop(dice: Dice, t: Translate) {
  const books = drawUntil(() => drawBooks(dice, t), isClear);
  const files = {
    [t('repairs.csv', 'reparaturen.csv')]: csv(t, repairsTable(t, books.repairs)),
    [t('parts.csv', 'teile.csv')]: csv(t, partsTable(t, books.parts)),
    ...books.papers.files,
  };
  return { ...books, files };
}
