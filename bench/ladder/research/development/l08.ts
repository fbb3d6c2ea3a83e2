import { asking } from '../asking.ts';
import { average, total } from '../figures.ts';
import { prices, workshop } from './workshop.ts';

export const scenario = asking(
  { en: 'A comparison and a Word report', de: 'Ein Vergleich und ein Word-Bericht' },
  workshop,
  ({ repairs, mechanics, type, otherType, byMonth, papers }, t, want) => {
    const totalOf = (name: string) => total(prices(repairs.filter((it) => it.type === name)));
    const difference = Math.abs(total([totalOf(type), -totalOf(otherType)]));
    const own = repairs.filter((it) => it.mechanic === papers.trainer.value);
    return {
      request: t(
        `From repairs.csv, give me the total price for the bike type ${type}. Give me the ` +
          `total price for the bike type ${otherType} too, and work out the difference ` +
          'between those two totals. Check in meeting.txt who will teach the winter course, ' +
          `and tell me the average price of that person's repairs. Then show the total price ` +
          'of all repairs by month, and draw it as a line chart in months.svg. Finally, put ' +
          'the difference and the chart into a Word report called season.docx.',
        `Gib mir aus reparaturen.csv die Summe der Preise beim Radtyp ${type}. Gib mir auch ` +
          `die Summe der Preise beim Radtyp ${otherType}, und berechne die Differenz dieser ` +
          'beiden Summen. Sieh in protokoll.txt nach, wer den Winterkurs leitet, und nenn mir ' +
          'den durchschnittlichen Preis der Reparaturen dieser Person. Zeig dann die Summe ' +
          'der Preise aller Reparaturen nach Monat, und zeichne sie als Liniendiagramm in ' +
          'monate.svg. Pack zum Schluss die Differenz und das Diagramm in einen Word-Bericht ' +
          'namens saison.docx.',
      ),
      wants: [
        want.figure(t(`Total, ${type}`, `Summe, ${type}`), totalOf(type)),
        want.figure(t(`Total, ${otherType}`, `Summe, ${otherType}`), totalOf(otherType)),
        want.figure(t('Difference', 'Differenz'), difference),
        want.quote(t('Teacher', 'Kursleitung'), papers.trainer, mechanics),
        want.figure(
          t('Average of that person', 'Durchschnitt dieser Person'),
          average(prices(own)),
        ),
        want.list(t('Totals', 'Summen'), byMonth),
        want.chart(t('months.svg', 'monate.svg'), byMonth),
        want.report(t('season.docx', 'saison.docx'), { facts: [[difference]], chart: byMonth }),
      ],
    };
  },
);
