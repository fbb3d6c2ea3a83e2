import { asking } from '../asking.ts';
import { press } from './press.ts';

export const scenario = asking(
  { en: 'A count and a look-up', de: 'Zählen und nachschlagen' },
  press,
  ({ pressings, fruit, papers }, t, want) => ({
    request: t(
      `Count the batches in pressings.csv where the fruit is ${fruit}. I also need to ` +
        'know from rules.md how hot the juice is heated.',
      `Zähl in pressungen.csv die Chargen der Obstart ${fruit}. Außerdem möchte ich aus ` +
        'ordnung.md wissen, auf wie viel Grad der Saft erhitzt wird.',
    ),
    wants: [
      want.figure(
        t(`Batches, ${fruit}`, `Chargen, ${fruit}`),
        pressings.filter((it) => it.fruit === fruit).length,
      ),
      want.quote(t('Degrees', 'Grad'), papers.heat),
    ],
  }),
);
