import { asking } from '../asking.ts';
import { average, total } from '../figures.ts';
import { fees, press } from './press.ts';

export const scenario = asking(
  { en: 'A comparison and a Word report', de: 'Ein Vergleich und ein Word-Bericht' },
  press,
  ({ pressings, villages, fruit, otherFruit, byMonth, papers }, t, want) => {
    const own = pressings.filter((it) => it.village === papers.host.value);
    const totalOf = (name: string) => total(fees(pressings.filter((it) => it.fruit === name)));
    const difference = Math.abs(total([totalOf(fruit), -totalOf(otherFruit)]));
    return {
      request: t(
        'Who is hosting the harvest festival, going by newsletter.txt? What did that ' +
          'village pay per batch on average in pressings.csv? Across all villages, sum the ' +
          `fees for the fruit ${fruit}. Sum the fees for the fruit ${otherFruit} as well, ` +
          'then calculate how far apart the two sums are. Next, list the sum of all fees per ' +
          'month, and turn it into a line chart named trend.svg. To finish, write a Word ' +
          'document, harvest.docx, containing the gap between the two sums and the line ' +
          'chart.',
        'Wer ist laut rundbrief.txt Gastgeber für das Erntefest? Welche Gebühr hat dieses ' +
          'Dorf in pressungen.csv im Durchschnitt pro Charge gezahlt? Summiere über alle ' +
          `Dörfer die Gebühren für die Obstart ${fruit}. Summiere ebenso die Gebühren für die ` +
          `Obstart ${otherFruit}, und rechne dann aus, wie weit die zwei Summen ` +
          'auseinanderliegen. Liste anschließend die Summe aller Gebühren pro Monat auf, und ' +
          'mach daraus ein Liniendiagramm mit dem Namen verlauf.svg. Erstelle am Ende ein ' +
          'Word-Dokument ernte.docx, das den Abstand der zwei Summen und das Liniendiagramm ' +
          'enthält.',
      ),
      wants: [
        want.quote(t('Host', 'Gastgeber'), papers.host, villages),
        want.figure(t('Average of that village', 'Durchschnitt dieses Dorfes'), average(fees(own))),
        want.figure(t(`Total, ${fruit}`, `Summe, ${fruit}`), totalOf(fruit)),
        want.figure(t(`Total, ${otherFruit}`, `Summe, ${otherFruit}`), totalOf(otherFruit)),
        want.figure(t('Difference', 'Differenz'), difference),
        want.list(t('Totals', 'Summen'), byMonth),
        want.chart(t('trend.svg', 'verlauf.svg'), byMonth),
        want.report(t('harvest.docx', 'ernte.docx'), { facts: [[difference]], chart: byMonth }),
      ],
    };
  },
);
