import { asking } from '../asking.ts';
import { ranked } from '../figures.ts';
import { workshop } from './workshop.ts';

export const scenario = asking(
  { en: 'Three chains and a report', de: 'Drei Ketten und ein Bericht' },
  workshop,
  ({ repairs, parts, stockBySupplier, byType, papers }, t, want) => {
    const limit = papers.approvalLimit.value;
    const dear = repairs.filter((it) => it.price > limit).map((it) => [it.ticket, it.price]);
    const others = repairs.filter((it) => it.price <= limit).map((it) => it.ticket);
    const ranking = ranked(stockBySupplier);
    const costs = parts.filter((it) => it.supplier === ranking[0]).map((it) => it.price);
    const yearly = papers.rent.value * 12;
    return {
      request: t(
        `I am preparing the annual meeting and need the following:
1. Find the approval limit in handbook.md.
2. List the repairs in repairs.csv priced above that limit, with ticket and price.
3. Save that list as approvals.xlsx.
4. Which supplier in parts.csv has the largest total stock?
5. What is the highest unit cost among that supplier's parts?
6. Look up the monthly rent in lease.md.
7. Work out what that rent comes to over 12 months.
8. Draw the total price by bike type from repairs.csv as a bar chart in types.svg.
9. Put the results of steps 2, 7 and 8 into a report called annual.html.`,
        `Ich bereite die Jahresversammlung vor und brauche Folgendes:
1. Such die Freigabegrenze in handbuch.md heraus.
2. Liste die Reparaturen in reparaturen.csv mit einem Preis über dieser Grenze auf, mit Auftrag und Preis.
3. Speichere diese Liste als freigaben.xlsx.
4. Welcher Lieferant in teile.csv hat insgesamt den größten Bestand?
5. Was sind die höchsten Stückkosten unter den Teilen dieses Lieferanten?
6. Schau die monatliche Miete in mietvertrag.md nach.
7. Rechne aus, was diese Miete in 12 Monaten ergibt.
8. Zeichne aus reparaturen.csv die Summe der Preise nach Radtyp als Balkendiagramm in radtypen.svg.
9. Pack die Ergebnisse der Schritte 2, 7 und 8 in einen Bericht namens jahr.html.`,
      ),
      wants: [
        want.quote(t('Approval limit', 'Freigabegrenze'), papers.approvalLimit),
        want.list(t('Repairs above it', 'Reparaturen darüber'), dear, others),
        want.table(t('approvals.xlsx', 'freigaben.xlsx'), dear, others),
        want.winner(t('Largest stock', 'Größter Bestand'), ranking),
        want.figure(t('Its highest unit cost', 'Seine höchsten Stückkosten'), Math.max(...costs)),
        want.quote(t('Rent', 'Miete'), papers.rent),
        want.figure(t('Rent for a year', 'Jahresmiete'), yearly),
        want.chart(t('types.svg', 'radtypen.svg'), byType),
        want.report(t('annual.html', 'jahr.html'), { facts: [...dear, [yearly]], chart: byType }),
      ],
    };
  },
);
