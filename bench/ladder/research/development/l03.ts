import { asking } from '../asking.ts';
import { average, ranked } from '../figures.ts';
import { prices, workshop } from './workshop.ts';

export const scenario = asking(
  { en: 'Three questions on three files', de: 'Drei Fragen an drei Dateien' },
  workshop,
  ({ repairs, parts, papers }, t, want) => ({
    request: t(
      'Tell me the average price of a repair in repairs.csv. Which part in parts.csv has ' +
        'the lowest stock? Also look up the monthly rent in lease.md.',
      'Nenn mir den durchschnittlichen Preis einer Reparatur in reparaturen.csv. Welches ' +
        'Teil in teile.csv hat den niedrigsten Bestand? Schau außerdem die monatliche Miete ' +
        'in mietvertrag.md nach.',
    ),
    wants: [
      want.figure(t('Average price', 'Durchschnittspreis'), average(prices(repairs))),
      want.winner(
        t('Lowest stock', 'Niedrigster Bestand'),
        ranked(parts.map((it) => [it.name, -it.stock])),
      ),
      want.quote(t('Rent', 'Miete'), papers.rent),
    ],
  }),
);
