import { asking } from '../asking.ts';
import { average, ranked } from '../figures.ts';
import { prices, workshop } from './workshop.ts';

export const scenario = asking(
  {
    en: 'A limit from a document, and a chart',
    de: 'Eine Grenze aus einem Dokument und ein Diagramm',
  },
  workshop,
  ({ repairs, parts, type, byMechanic, papers }, t, want) => {
    const dear = repairs.filter((it) => it.price > papers.approvalLimit.value);
    const ofType = repairs.filter((it) => it.type === type);
    return {
      request: t(
        'Find the approval limit in handbook.md, and count the repairs in repairs.csv whose ' +
          `price is above that limit. What is the average price for the bike type ${type}? ` +
          'Which part in parts.csv has the highest unit cost? After that, show me each ' +
          `mechanic's total price from repairs.csv, and draw those totals as a bar chart in ` +
          'mechanics.svg.',
        'Such die Freigabegrenze in handbuch.md heraus, und zähle die Reparaturen in ' +
          'reparaturen.csv, deren Preis über dieser Grenze liegt. Wie hoch ist der ' +
          `durchschnittliche Preis beim Radtyp ${type}? Welches Teil in teile.csv hat die ` +
          'höchsten Stückkosten? Zeig mir danach aus reparaturen.csv die Summe der Preise je ' +
          'Mechaniker, und zeichne diese Summen als Balkendiagramm in mechaniker.svg.',
      ),
      wants: [
        want.quote(t('Approval limit', 'Freigabegrenze'), papers.approvalLimit),
        want.figure(t('Repairs above it', 'Reparaturen darüber'), dear.length),
        want.figure(t(`Average, ${type}`, `Durchschnitt, ${type}`), average(prices(ofType))),
        want.winner(
          t('Dearest part', 'Teuerstes Teil'),
          ranked(parts.map((it) => [it.name, it.price])),
        ),
        want.list(t('Totals', 'Summen'), byMechanic),
        want.chart(t('mechanics.svg', 'mechaniker.svg'), byMechanic),
      ],
    };
  },
);
