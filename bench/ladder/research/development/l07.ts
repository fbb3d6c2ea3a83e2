import { asking } from '../asking.ts';
import { total } from '../figures.ts';
import { prices, workshop } from './workshop.ts';

export const scenario = asking(
  {
    en: 'A calculation, a workbook and a chart',
    de: 'Eine Rechnung, eine Arbeitsmappe und ein Diagramm',
  },
  workshop,
  ({ repairs, parts, lowStock, averageByType, papers }, t, want) => {
    const takings = total(prices(repairs));
    const low = parts.filter((it) => it.stock < lowStock).map((it) => [it.name, it.stock]);
    const others = parts.filter((it) => it.stock >= lowStock).map((it) => it.name);
    return {
      request: t(
        `Please do these for the treasurer:
1. Add up the price of all repairs in repairs.csv.
2. Look up in meeting.txt what percentage the tool fund receives.
3. Work out that percentage of the total from step 1.
4. List the parts in parts.csv with a stock below ${lowStock}, each with its stock.
5. Save that list as reorder.xlsx.
6. Show the average price for each bike type in repairs.csv.
7. Draw those averages as a bar chart in averages.svg.`,
        `Bitte erledige das für die Kassenwartin:
1. Addiere den Preis aller Reparaturen in reparaturen.csv.
2. Schau in protokoll.txt nach, wie viel Prozent die Werkzeugkasse erhält.
3. Berechne diesen Prozentsatz von der Summe aus Schritt 1.
4. Liste die Teile in teile.csv mit einem Bestand unter ${lowStock} auf, jeweils mit Bestand.
5. Speichere diese Liste als nachbestellen.xlsx.
6. Zeig den durchschnittlichen Preis für jeden Radtyp in reparaturen.csv.
7. Zeichne diese Durchschnitte als Balkendiagramm in durchschnitt.svg.`,
      ),
      wants: [
        want.figure(t('Total', 'Summe'), takings),
        want.quote(t('Percentage', 'Prozentsatz'), papers.fundShare),
        want.figure(
          t('For the tool fund', 'Für die Werkzeugkasse'),
          (takings * papers.fundShare.value) / 100,
        ),
        want.list(t('Low stock', 'Niedriger Bestand'), low, others),
        want.table(t('reorder.xlsx', 'nachbestellen.xlsx'), low, others),
        want.list(t('Averages', 'Durchschnitte'), averageByType),
        want.chart(t('averages.svg', 'durchschnitt.svg'), averageByType),
      ],
    };
  },
);
