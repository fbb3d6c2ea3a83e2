import { asking } from '../asking.ts';
import { average, ranked } from '../figures.ts';
import { fees, press } from './press.ts';

export const scenario = asking(
  {
    en: 'A limit from a document, and a chart',
    de: 'Eine Grenze aus einem Dokument und ein Diagramm',
  },
  press,
  ({ pressings, supplies, fruit, byVillage, papers }, t, want) => {
    const large = pressings.filter((it) => it.fee > papers.cashCeiling.value);
    const ofFruit = pressings.filter((it) => it.fruit === fruit);
    return {
      request: t(
        'Name the article with the lowest unit price in supplies.csv. What cash ceiling ' +
          'does rules.md set? How many batches in pressings.csv have a fee higher than that? ' +
          `Give me the average fee where the fruit is ${fruit}. Next, list the sum of all ` +
          'fees in pressings.csv per village, and turn it into a bar chart named ' +
          'villages.svg.',
        'Nenne den Artikel mit dem niedrigsten Einzelpreis in vorrat.csv. Welche ' +
          'Bargeldobergrenze legt ordnung.md fest? Wie viele Chargen in pressungen.csv haben ' +
          'eine höhere Gebühr als diese? Gib mir die durchschnittliche Gebühr für die Obstart ' +
          `${fruit}. Liste anschließend die Summe aller Gebühren in pressungen.csv pro Dorf ` +
          'auf, und mach daraus ein Balkendiagramm mit dem Namen orte.svg.',
      ),
      wants: [
        want.winner(
          t('Cheapest article', 'Billigster Artikel'),
          ranked(supplies.map((it) => [it.name, -it.value])),
        ),
        want.quote(t('Cash ceiling', 'Bargeldobergrenze'), papers.cashCeiling),
        want.figure(t('Batches above it', 'Chargen darüber'), large.length),
        want.figure(t(`Average, ${fruit}`, `Durchschnitt, ${fruit}`), average(fees(ofFruit))),
        want.list(t('Totals', 'Summen'), byVillage),
        want.chart(t('villages.svg', 'orte.svg'), byVillage),
      ],
    };
  },
);
