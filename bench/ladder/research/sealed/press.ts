/** The files of an orchard society that runs a fruit press. */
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

const MONTHS = [8, 9, 10, 11];
const VILLAGES = 'Aldorf Birkau Dornach Eschen Falkau Gerlitz Holzen Irsee Kaltbach Lauben'.split(
  ' ',
);
const MAKERS = 'Mostag Fruvia Kelterhof Saftura Pomatec Obstwerk'.split(' ');

const fruitNames = (t: Translate) =>
  t('Apple Pear Quince Grape', 'Apfel Birne Quitte Traube').split(' ');

const articleNames = (t: Translate) =>
  t(
    'Bottle Cork Label Crate Funnel Hose Apron Sieve Bucket Canister Brush Thermometer Gasket Ladle',
    'Flasche Korken Etikett Kiste Trichter Schlauch Schürze Sieb Eimer Kanister Bürste Thermometer Dichtung Kelle',
  ).split(' ');

function drawPressings(dice: Dice, villages: string[], fruits: string[]) {
  const [first, fee] = [dice.whole(1000, 8000), differentAmounts(dice, 15, 190)];
  return days(dice, 50, MONTHS).map((day, at) => ({
    batch: `B-${first + at}`,
    day,
    village: dice.pick(villages),
    fruit: dice.pick(fruits),
    litres: dice.whole(6, 60) * 5,
    fee: fee(),
  }));
}

function drawSupplies(dice: Dice, t: Translate, makers: string[]) {
  const [quantity, value] = [differentWholes(dice, 3, 90), differentAmounts(dice, 1, 45)];
  return dice
    .some(articleNames(t))
    .map((name) => ({ name, maker: dice.pick(makers), quantity: quantity(), value: value() }));
}

type Pressing = ReturnType<typeof drawPressings>[number];
type Article = ReturnType<typeof drawSupplies>[number];

const feeOf = ({ fee }: Pressing) => fee;
export const fees = (pressings: Pressing[]) => pressings.map(feeOf);

function drawBooks(dice: Dice, t: Translate) {
  const [villages, fruits] = [dice.some(VILLAGES, 5), dice.some(fruitNames(t))];
  const makers = dice.some(MAKERS, 3);
  const [pressings, supplies] = [
    drawPressings(dice, villages, fruits),
    drawSupplies(dice, t, makers),
  ];
  const [fruit = '', otherFruit = ''] = fruits;
  return {
    villages,
    fruits,
    makers,
    pressings,
    supplies,
    fruit,
    otherFruit,
    village: dice.pick(villages),
    maker: dice.pick(makers),
    plenty: dice.pick([60, 65, 70]),
    byVillage: grouped(pressings, (it) => it.village, feeOf),
    byFruit: grouped(pressings, (it) => it.fruit, feeOf),
    byMonth: grouped(pressings, (it) => monthSpellings(it.day.month), feeOf),
    averageByFruit: grouped(pressings, (it) => it.fruit, feeOf, average),
    quantityByMaker: grouped(
      supplies,
      (it) => it.maker,
      (it) => it.quantity,
    ),
    papers: drawPapers(dice, t, dice.pick(villages)),
  };
}

function isClear(books: ReturnType<typeof drawBooks>): boolean {
  const { pressings, supplies, papers, plenty } = books;
  const column = <Key extends keyof Pressing>(key: Key) => pressings.map((it) => it[key]);
  const makers = supplies.map((it) => it.maker);
  const large = pressings.filter(({ fee }) => fee > papers.cashCeiling.value);
  const ample = supplies.filter(({ quantity }) => quantity > plenty);
  const { byVillage, byFruit, byMonth, averageByFruit, quantityByMaker } = books;
  return (
    eachOccurs(books.villages, column('village'), 6) &&
    eachOccurs(books.fruits, column('fruit'), 6) &&
    eachOccurs(books.makers, makers, 3) &&
    byMonth.length === MONTHS.length &&
    [large, ample].every(({ length }) => length >= 3 && length <= 9) &&
    supplies.every(({ quantity }) => quantity !== plenty) &&
    [byVillage, byFruit, byMonth, averageByFruit, quantityByMaker].every(hasNoTie)
  );
}

const pressingsTable = (t: Translate, pressings: Pressing[]) => [
  t('Batch,Day,Village,Fruit,Litres,Fee', 'Charge,Tag,Dorf,Obstart,Liter,Gebühr').split(','),
  ...pressings.map((it) => [
    it.batch,
    date(t, it.day),
    it.village,
    it.fruit,
    it.litres,
    money(t, it.fee),
  ]),
];

const suppliesTable = (t: Translate, supplies: Article[]) => [
  t('Article,Maker,Quantity,Unit price', 'Artikel,Hersteller,Menge,Einzelpreis').split(','),
  ...supplies.map((it) => [it.name, it.maker, it.quantity, money(t, it.value)]),
];

export function press(dice: Dice, t: Translate) {
  const books = drawUntil(() => drawBooks(dice, t), isClear);
  const files = {
    [t('pressings.csv', 'pressungen.csv')]: csv(t, pressingsTable(t, books.pressings)),
    [t('supplies.csv', 'vorrat.csv')]: csv(t, suppliesTable(t, books.supplies)),
    ...books.papers.files,
  };
  return { ...books, files };
}
