import { asking } from '../asking.ts';
import { total } from '../figures.ts';
import { prices, workshop } from './workshop.ts';

export const scenario = asking(
  { en: 'One total', de: 'Eine Summe' },
  workshop,
  ({ repairs, mechanic }, t, want) => {
    const own = repairs.filter((it) => it.mechanic === mechanic);
    return {
      request: t(
        `What is the total price of the repairs that ${mechanic} did, going by repairs.csv?`,
        `Wie hoch ist laut reparaturen.csv der Preis aller Reparaturen von ${mechanic} ` +
          'zusammen?',
      ),
      wants: [want.figure(t(`Total of ${mechanic}`, `Summe von ${mechanic}`), total(prices(own)))],
    };
  },
);
