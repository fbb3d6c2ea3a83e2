import { asking } from '../asking.ts';
import { ranked, total } from '../figures.ts';
import { workshop } from './workshop.ts';

export const scenario = asking(
  { en: 'A name that is used again', de: 'Ein Name wird weiterverwendet' },
  workshop,
  ({ repairs, parts, supplier, byMechanic, papers }, t, want) => {
    const stocks = parts.filter((it) => it.supplier === supplier).map((it) => it.stock);
    const ranking = ranked(byMechanic);
    const own = repairs.filter((it) => it.mechanic === ranking[0]);
    return {
      request: t(
        'Look up the notice period in lease.md. Add up the stock of the parts from ' +
          `${supplier} in parts.csv. Then find the mechanic with the highest total price in ` +
          'repairs.csv, and tell me how many repairs that mechanic did.',
        'Schau die Kündigungsfrist in mietvertrag.md nach. Addiere in teile.csv den Bestand ' +
          `der Teile von ${supplier}. Finde dann in reparaturen.csv den Mechaniker mit der ` +
          'höchsten Summe beim Preis, und sag mir, wie viele Reparaturen dieser Mechaniker ' +
          'gemacht hat.',
      ),
      wants: [
        want.quote(t('Weeks of notice', 'Wochen Kündigungsfrist'), papers.notice),
        want.figure(t(`Stock from ${supplier}`, `Bestand von ${supplier}`), total(stocks)),
        want.winner(t('Highest total', 'Höchste Summe'), ranking),
        want.figure(t('Repairs of that mechanic', 'Reparaturen dieses Mechanikers'), own.length),
      ],
    };
  },
);
