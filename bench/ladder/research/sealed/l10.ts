import type { Scenario } from '../../scenario.ts';
import { smallApp, type SmallApp } from '../../small-app.ts';
import { translator } from '../locale.ts';
import { press } from './press.ts';

export const scenario: Scenario = {
  title: { en: 'A small app', de: 'Eine kleine App' },
  draw(dice, language) {
    const t = translator(language);
    const { files } = press(dice, t);
    const data = t('pressings.csv', 'pressungen.csv');
    const app: SmallApp = {
      data,
      csv: files[data] ?? '',
      key: t('Batch', 'Charge'),
      amount: t('Fee', 'Gebühr'),
      groups: [t('Village', 'Dorf'), t('Fruit', 'Obstart')],
      page: t('overview.html', 'ansicht.html'),
      readme: 'README.md',
      tests: t('verify.js', 'kontrolle.js'),
    };
    const request = t(
      `Our board wants a little tool to browse the 50 batches in pressings.csv.
1. Make a dashboard, overview.html, in one file that needs no internet. It should list all batches, state the sum of the fees, chart the fees per village and also per fruit, let me filter the list by village, and offer a CSV export at a click.
2. Add a test script in JavaScript, verify.js. It loads pressings.csv and must stop with an error if the number of batches is not 50 or the sum of the fees has changed. With the present data it must run through.
3. Document it in README.md: a short paragraph each on how to filter, how to export and what is tested.`,
      `Unser Vorstand wünscht sich ein kleines Werkzeug, um die 50 Chargen in pressungen.csv durchzusehen.
1. Erstelle ein Dashboard ansicht.html in einer Datei, die kein Internet braucht. Es soll alle Chargen auflisten, die Summe der Gebühren nennen, die Gebühren pro Dorf und auch pro Obstart als Diagramm zeigen, die Liste nach Dorf filtern können und per Klick einen CSV-Export liefern.
2. Ergänze ein Testskript in JavaScript, kontrolle.js. Es lädt pressungen.csv und muss mit einem Fehler abbrechen, falls die Zahl der Chargen nicht 50 ist oder sich die Summe der Gebühren geändert hat. Mit den aktuellen Daten muss es durchlaufen.
3. Dokumentiere das in README.md: je ein kurzer Absatz dazu, wie man filtert, wie man exportiert und was getestet wird.`,
    );
    return { ...smallApp(app, language), files, request };
  },
};
