import { asking } from '../asking.ts';
import { workshop } from './workshop.ts';

export const scenario = asking(
  { en: 'A look-up and a count', de: 'Nachschlagen und zählen' },
  workshop,
  ({ repairs, type, papers }, t, want) => ({
    request: t(
      'How many days does our warranty last, according to handbook.md? And how many ' +
        `repairs in repairs.csv have the bike type ${type}?`,
      'Wie viele Tage gilt laut handbuch.md unsere Garantie? Und wie viele Reparaturen in ' +
        `reparaturen.csv haben den Radtyp ${type}?`,
    ),
    wants: [
      want.quote(t('Days of warranty', 'Tage Garantie'), papers.warranty),
      want.figure(
        t(`Repairs, ${type}`, `Reparaturen, ${type}`),
        repairs.filter((it) => it.type === type).length,
      ),
    ],
  }),
);
