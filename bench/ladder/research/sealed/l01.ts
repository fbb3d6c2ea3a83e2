import { asking } from '../asking.ts';
import { total } from '../figures.ts';
import { fees, press } from './press.ts';

export const scenario = asking(
  { en: 'One total', de: 'Eine Summe' },
  press,
  ({ pressings, village }, t, want) => {
    const own = pressings.filter((it) => it.village === village);
    return {
      request: t(
        `In pressings.csv, what do the fees from the village ${village} add up to?`,
        `Was ergeben in pressungen.csv die Gebühren aus dem Dorf ${village} insgesamt?`,
      ),
      wants: [want.figure(t(`Total of ${village}`, `Summe von ${village}`), total(fees(own)))],
    };
  },
);
