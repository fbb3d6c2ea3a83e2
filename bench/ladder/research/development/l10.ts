import type { Scenario } from '../../scenario.ts';
import { smallApp, type SmallApp } from '../../small-app.ts';
import { translator } from '../locale.ts';
import { workshop } from './workshop.ts';

export const scenario: Scenario = {
  title: { en: 'A small app', de: 'Eine kleine App' },
  draw(dice, language) {
    const t = translator(language);
    const { files } = workshop(dice, t);
    const data = t('repairs.csv', 'reparaturen.csv');
    const app: SmallApp = {
      data,
      csv: files[data] ?? '',
      key: t('Ticket', 'Auftrag'),
      amount: t('Price', 'Preis'),
      groups: [t('Mechanic', 'Mechaniker'), t('Bike type', 'Radtyp')],
      page: 'dashboard.html',
      readme: 'README.md',
      tests: t('checks.js', 'pruefung.js'),
    };
    const request = t(
      `I would like a small app for the 50 repairs in repairs.csv.
1. Build dashboard.html, a single page that works offline, with a table of every repair and the total price. It needs a chart of the price by mechanic and another by bike type, a filter for the mechanic, and a button that exports the repairs as CSV.
2. Write checks.js, a JavaScript test that reads repairs.csv and throws an error unless it has 50 repairs whose prices add up to today's total. It has to pass on the file as it is now.
3. Write README.md, with a few sentences for our members on the filter, the export and the test.`,
      `Ich hätte gern eine kleine App für die 50 Reparaturen in reparaturen.csv.
1. Bau dashboard.html, eine einzelne Seite, die offline läuft, mit einer Tabelle aller Reparaturen und der Summe der Preise. Sie braucht ein Diagramm der Preise nach Mechaniker und eines nach Radtyp, einen Filter für den Mechaniker und einen Knopf, der die Reparaturen als CSV exportiert.
2. Schreib pruefung.js, einen JavaScript-Test, der reparaturen.csv liest und einen Fehler wirft, wenn es nicht 50 Reparaturen sind oder ihre Preise nicht die heutige Summe ergeben. Mit der jetzigen Datei muss er bestehen.
3. Schreib README.md, mit ein paar Sätzen für unsere Mitglieder zum Filter, zum Export und zum Test.`,
    );
    return { ...smallApp(app, language), files, request };
  },
};
