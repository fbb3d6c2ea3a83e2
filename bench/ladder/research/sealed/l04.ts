import { asking } from '../asking.ts';
import { ranked, total } from '../figures.ts';
import { press } from './press.ts';

export const scenario = asking(
  { en: 'A name that is used again', de: 'Ein Name wird weiterverwendet' },
  press,
  ({ pressings, supplies, maker, byVillage, papers }, t, want) => {
    const quantities = supplies.filter((it) => it.maker === maker).map((it) => it.quantity);
    const ranking = ranked(byVillage);
    const own = pressings.filter((it) => it.village === ranking[0]);
    return {
      request: t(
        `What quantity do the articles made by ${maker} come to altogether in supplies.csv? ` +
          'Within how many days must damage be reported, going by insurance.md? Which village ' +
          'paid the most in fees overall in pressings.csv? Lastly, count the batches from ' +
          'that village.',
        `Auf welche Menge kommen die Artikel von ${maker} in vorrat.csv insgesamt? ` +
          'Innerhalb wie vieler Tage muss laut versicherung.md ein Schaden gemeldet werden? ' +
          'Welches Dorf hat in pressungen.csv insgesamt am meisten Gebühren gezahlt? Zähl ' +
          'zuletzt die Chargen aus diesem Dorf.',
      ),
      wants: [
        want.figure(t(`Quantity from ${maker}`, `Menge von ${maker}`), total(quantities)),
        want.quote(t('Days to report', 'Tage zum Melden'), papers.deadline),
        want.winner(t('Highest total', 'Höchste Summe'), ranking),
        want.figure(t('Batches of that village', 'Chargen dieses Dorfes'), own.length),
      ],
    };
  },
);
