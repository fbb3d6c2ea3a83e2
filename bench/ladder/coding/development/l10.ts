import type { Scenario } from '../../scenario.ts';
import { smallApp } from '../../small-app.ts';
import { csvOf, times } from '../parts.ts';

const WORDS = {
  en: {
    key: 'Job',
    groups: ['Device', 'Branch'],
    amount: 'Cost',
    devices: ['Laptop', 'Phone', 'Tablet', 'Printer', 'Camera', 'Console'],
  },
  de: {
    key: 'Auftrag',
    groups: ['Gerät', 'Filiale'],
    amount: 'Kosten',
    devices: ['Laptop', 'Handy', 'Tablet', 'Drucker', 'Kamera', 'Konsole'],
  },
} as const;
const TOWNS = ['Bremen', 'Erfurt', 'Kassel', 'Passau', 'Rostock'];

export const scenario: Scenario = {
  title: { en: 'A small app for a repair shop', de: 'Eine kleine App für eine Werkstatt' },
  draw(dice, language) {
    const { key, groups, amount, devices } = WORDS[language];
    const [kinds, towns] = [dice.some(devices, 4), dice.some(TOWNS, 3)];
    const first = dice.whole(1000, 8000);
    const rows = times(50, (at) => [
      `R-${first + at}`,
      kinds[at] ?? dice.pick(kinds),
      towns[at] ?? dice.pick(towns),
      dice.whole(15, 480),
    ]);
    const [device, branch] = groups;
    const request = {
      en: `Build a small app from the 50 repairs in repairs.csv. I want dashboard.html, a single file that works offline. It shows all rows in a table, the total ${amount}, a chart of the ${amount} by ${device} and one by ${branch}. It has a filter by ${device}, and a button that exports the rows as CSV. Write README.md, with a word each on filtering, on exporting and on running tests. And write tests.js, which reads repairs.csv, checks that it has 50 rows and that the total ${amount} is what it is today, and throws an error if not. The tests must pass.`,
      de: `Bau aus den 50 Reparaturen in repairs.csv eine kleine App. Ich will dashboard.html, eine einzelne Datei, die offline läuft. Sie zeigt alle Zeilen in einer Tabelle, die Summe der ${amount}, ein Diagramm der ${amount} nach ${device} und eins nach ${branch}. Sie hat einen Filter nach ${device} und einen Button, der die Zeilen als CSV exportiert. Schreib README.md, das erklärt, wie Filter, Export und Tests funktionieren. Und schreib tests.js, das repairs.csv liest, prüft, dass es 50 Zeilen sind und die Summe der ${amount} der heutigen entspricht, und sonst einen Fehler wirft. Die Tests müssen bestehen.`,
    }[language];
    const csv = csvOf([[key, device, branch, amount], ...rows]);
    const files = {
      data: 'repairs.csv',
      page: 'dashboard.html',
      readme: 'README.md',
      tests: 'tests.js',
    };
    return {
      request,
      ...smallApp({ ...files, csv, key, amount, groups: [device, branch] }, language),
    };
  },
};
