import type { Scenario } from '../../scenario.ts';
import { smallApp } from '../../small-app.ts';
import { csvOf, times } from '../parts.ts';

const WORDS = {
  en: {
    key: 'Receipt',
    groups: ['Purpose', 'Channel'],
    amount: 'Amount',
    purposes: ['Food', 'Vet', 'Kennels', 'Toys', 'Heating', 'Training'],
    ways: ['Cash', 'Transfer', 'Card', 'Cheque'],
  },
  de: {
    key: 'Beleg',
    groups: ['Zweck', 'Zahlweg'],
    amount: 'Betrag',
    purposes: ['Futter', 'Tierarzt', 'Zwinger', 'Spielzeug', 'Heizung', 'Training'],
    ways: ['Bargeld', 'Lastschrift', 'Karte', 'Scheck'],
  },
} as const;

export const scenario: Scenario = {
  title: { en: 'A small app for an animal shelter', de: 'Eine kleine App für ein Tierheim' },
  draw(dice, language) {
    const { key, groups, amount, purposes, ways } = WORDS[language];
    const [kinds, channels] = [dice.some(purposes, 4), dice.some(ways, 3)];
    const first = dice.whole(1000, 8000);
    const rows = times(50, (at) => [
      `S-${first + at}`,
      kinds[at] ?? dice.pick(kinds),
      channels[at] ?? dice.pick(channels),
      dice.whole(15, 480),
    ]);
    const [purpose, channel] = groups;
    const request = {
      en: `donations.csv holds the 50 donations to our animal shelter, and I'd like a little app for them. overview.html should be a dashboard in one file that needs no internet: a table of every donation, the sum of ${amount}, and two charts of ${amount}, per ${purpose} and per ${channel}. I must be able to filter it by ${purpose} and to export the table as CSV with a button. GUIDE.md should tell a newcomer about the filter, the export and the tests. Those go in checks.js: they load donations.csv and raise an error unless it still has 50 rows and the present sum of ${amount}. They have to run through cleanly.`,
      de: `In donations.csv stehen die 50 Spenden an unser Tierheim, und ich hätte dafür gern eine kleine App. overview.html soll ein Dashboard in einer Datei sein, das kein Internet braucht: eine Tabelle mit jeder Spende, die Summe von ${amount} und zwei Diagramme zum ${amount}, pro ${purpose} und pro ${channel}. Ich muss nach ${purpose} filtern und die Tabelle per Knopf als CSV exportieren können. GUIDE.md soll Neulingen den Filter, den Export und die Tests nahebringen. Die kommen in checks.js: Sie laden donations.csv und lösen einen Fehler aus, wenn die Datei nicht mehr 50 Zeilen und die jetzige Summe von ${amount} hat. Sie müssen sauber durchlaufen.`,
    }[language];
    const csv = csvOf([[key, purpose, channel, amount], ...rows]);
    const files = {
      data: 'donations.csv',
      page: 'overview.html',
      readme: 'GUIDE.md',
      tests: 'checks.js',
    };
    return {
      request,
      ...smallApp({ ...files, csv, key, amount, groups: [purpose, channel] }, language),
    };
  },
};
