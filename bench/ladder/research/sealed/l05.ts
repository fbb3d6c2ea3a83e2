import { asking } from '../asking.ts';
import { press } from './press.ts';

export const scenario = asking(
  { en: 'Answers and a saved table', de: 'Antworten und eine gespeicherte Tabelle' },
  press,
  ({ pressings, supplies, villages, byFruit, papers }, t, want) => {
    // Another than the host, which the count's answer would otherwise name by chance.
    const asked = villages.find((it) => it !== papers.host.value) ?? '';
    const own = pressings.filter((it) => it.village === asked);
    return {
      request: t(
        'Give me the lowest unit price in supplies.csv. Check newsletter.txt for who is ' +
          `hosting the harvest festival. Count the batches from ${asked} in pressings.csv. ` +
          'Next, list the sum of the fees per fruit, and write the result to income.csv.',
        'Gib mir den niedrigsten Einzelpreis in vorrat.csv. Lies in rundbrief.txt nach, wer ' +
          `Gastgeber für das Erntefest ist. Zähl die Chargen aus ${asked} in pressungen.csv. ` +
          'Liste anschließend die Summe der Gebühren pro Obstart auf, und schreib das ' +
          'Ergebnis in ertrag.csv.',
      ),
      wants: [
        want.figure(
          t('Lowest unit price', 'Niedrigster Einzelpreis'),
          Math.min(...supplies.map((it) => it.value)),
        ),
        want.quote(t('Host', 'Gastgeber'), papers.host, villages),
        want.figure(t('Batches of the named village', 'Chargen des genannten Dorfes'), own.length),
        want.list(t('Totals', 'Summen'), byFruit),
        want.table(t('income.csv', 'ertrag.csv'), byFruit),
      ],
    };
  },
);
