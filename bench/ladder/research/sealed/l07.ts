import { asking } from '../asking.ts';
import { total } from '../figures.ts';
import { fees, press } from './press.ts';

export const scenario = asking(
  {
    en: 'A workbook, a calculation and a chart',
    de: 'Eine Arbeitsmappe, eine Rechnung und ein Diagramm',
  },
  press,
  ({ pressings, supplies, plenty, averageByFruit, papers }, t, want) => {
    const income = total(fees(pressings));
    const ample = supplies.filter((it) => it.quantity > plenty).map((it) => [it.name, it.quantity]);
    const others = supplies.filter((it) => it.quantity <= plenty).map((it) => it.name);
    return {
      request: t(
        `The season is over, so here is my list:
1. Show the articles in supplies.csv whose quantity is over ${plenty}, with their quantities.
2. Export them to surplus.xlsx.
3. What percentage is set aside for planting trees, going by newsletter.txt?
4. What do all the fees in pressings.csv add up to?
5. Calculate the planting money: the percentage from step 3 of that sum.
6. List the average fee per fruit in pressings.csv.
7. Turn that into a bar chart named fruit.svg.`,
        `Die Saison ist vorbei, hier ist meine Liste:
1. Zeige die Artikel in vorrat.csv, deren Menge über ${plenty} liegt, samt ihrer Menge.
2. Exportiere sie nach reserve.xlsx.
3. Wie viel Prozent werden laut rundbrief.txt für Baumpflanzungen zurückgelegt?
4. Was ergeben alle Gebühren in pressungen.csv zusammen?
5. Rechne das Pflanzgeld aus: den Prozentsatz aus Schritt 3 von dieser Summe.
6. Liste die durchschnittliche Gebühr pro Obstart in pressungen.csv auf.
7. Mach daraus ein Balkendiagramm mit dem Namen obst.svg.`,
      ),
      wants: [
        want.list(t('Large quantities', 'Große Mengen'), ample, others),
        want.table(t('surplus.xlsx', 'reserve.xlsx'), ample, others),
        want.quote(t('Percentage', 'Prozentsatz'), papers.plantingShare),
        want.figure(t('Total', 'Summe'), income),
        want.figure(t('Planting money', 'Pflanzgeld'), (income * papers.plantingShare.value) / 100),
        want.list(t('Averages', 'Durchschnitte'), averageByFruit),
        want.chart(t('fruit.svg', 'obst.svg'), averageByFruit),
      ],
    };
  },
);
