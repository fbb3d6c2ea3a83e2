import { asking } from '../asking.ts';
import { average, ranked } from '../figures.ts';
import { fees, press } from './press.ts';

export const scenario = asking(
  { en: 'Three questions on three files', de: 'Drei Fragen an drei Dateien' },
  press,
  ({ pressings, supplies, papers }, t, want) => ({
    request: t(
      'What yearly premium does insurance.md state? How much is the fee in pressings.csv ' +
        'on average? And name the article in supplies.csv with the largest quantity.',
      'Welche jährliche Prämie steht in versicherung.md? Wie hoch ist die Gebühr in ' +
        'pressungen.csv im Durchschnitt? Und nenne den Artikel in vorrat.csv mit der ' +
        'größten Menge.',
    ),
    wants: [
      want.quote(t('Premium', 'Prämie'), papers.premium),
      want.figure(t('Average fee', 'Durchschnittsgebühr'), average(fees(pressings))),
      want.winner(
        t('Largest quantity', 'Größte Menge'),
        ranked(supplies.map((it) => [it.name, it.quantity])),
      ),
    ],
  }),
);
