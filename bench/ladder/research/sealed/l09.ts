import { asking } from '../asking.ts';
import { ranked } from '../figures.ts';
import { press } from './press.ts';

export const scenario = asking(
  { en: 'Three chains and a report', de: 'Drei Ketten und ein Bericht' },
  press,
  ({ pressings, supplies, quantityByMaker, byFruit, papers }, t, want) => {
    const premiums = papers.premium.value * 5;
    const ranking = ranked(quantityByMaker);
    const values = supplies.filter((it) => it.maker === ranking[0]).map((it) => it.value);
    const ceiling = papers.cashCeiling.value;
    const large = pressings.filter((it) => it.fee > ceiling).map((it) => [it.batch, it.fee]);
    const others = pressings.filter((it) => it.fee <= ceiling).map((it) => it.batch);
    return {
      request: t(
        `Our auditor is coming next week. Could you help with this?
1. What yearly premium does insurance.md state?
2. Calculate what we pay in 5 years at that premium.
3. Name the maker in supplies.csv whose quantities add up to the most.
4. Give me the lowest unit price of any article from that maker.
5. What cash ceiling does rules.md set?
6. Show the batches in pressings.csv with a fee higher than that, giving batch and fee.
7. Export them to transfers.xlsx.
8. Make a bar chart named shares.svg with the sum of all fees per fruit in pressings.csv.
9. Write a report, audit.html, containing what came out of steps 2, 6 and 8.`,
        `Nächste Woche kommt unser Kassenprüfer. Hilfst du mir dabei?
1. Welche jährliche Prämie steht in versicherung.md?
2. Berechne, was wir bei dieser Prämie in 5 Jahren zahlen.
3. Nenne den Hersteller in vorrat.csv, dessen Mengen zusammen am größten sind.
4. Gib mir den niedrigsten Einzelpreis eines Artikels von diesem Hersteller.
5. Welche Bargeldobergrenze legt ordnung.md fest?
6. Zeige die Chargen in pressungen.csv mit einer höheren Gebühr als diese, samt Charge und Gebühr.
7. Exportiere sie nach unbar.xlsx.
8. Mach ein Balkendiagramm mit dem Namen anteile.svg über die Summe aller Gebühren pro Obstart in pressungen.csv.
9. Erstelle einen Bericht revision.html, der enthält, was bei Schritt 2, 6 und 8 herauskam.`,
      ),
      wants: [
        want.quote(t('Premium', 'Prämie'), papers.premium),
        want.figure(t('Premiums of five years', 'Prämien von fünf Jahren'), premiums),
        want.winner(t('Largest quantity', 'Größte Menge'), ranking),
        want.figure(
          t('Its lowest unit price', 'Sein niedrigster Einzelpreis'),
          Math.min(...values),
        ),
        want.quote(t('Cash ceiling', 'Bargeldobergrenze'), papers.cashCeiling),
        want.list(t('Batches above it', 'Chargen darüber'), large, others),
        want.table(t('transfers.xlsx', 'unbar.xlsx'), large, others),
        want.chart(t('shares.svg', 'anteile.svg'), byFruit),
        want.report(t('audit.html', 'revision.html'), {
          facts: [[premiums], ...large],
          chart: byFruit,
        }),
      ],
    };
  },
);
