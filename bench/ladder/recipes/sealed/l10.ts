import type { Scenario } from '../../scenario.ts';
import { smallApp } from '../../small-app.ts';
import { stockTable } from '../stock-table.ts';

const FILES = { page: 'overview.html', readme: 'README.md', tests: 'check.js' };

const TEXTS = {
  en: {
    data: 'canteen.csv',
    columns: { key: 'item', kind: 'storage', other: 'cook', amount: 'weight' },
    foods: {
      Freezer:
        'Spinach, Salmon, Prawns, Haddock, Sweetcorn, Raspberries, Edamame, Sorbet, Croquettes, Blueberries',
      Fridge: 'Feta, Cheddar, Tofu, Halloumi, Margarine, Salami, Bacon, Hummus, Pesto, Rocket',
      Cellar:
        'Beetroot, Turnips, Cabbage, Parsnips, Shallots, Garlic, Swede, Quinces, Radishes, Sauerkraut',
      Rack: 'Cumin, Cinnamon, Nutmeg, Oregano, Thyme, Turmeric, Ginger, Cloves, Rosemary, Coriander',
      Shelf:
        'Lentils, Semolina, Chickpeas, Honey, Capers, Olives, Mustard, Tahini, Dates, Pistachios',
    },
    others: ['Amira', 'Bruno', 'Chiara', 'Dmitri', 'Esther'],
    request: [
      'Our canteen keeps its stock in canteen.csv, and I would like a little tool for it:',
      '1. One page, overview.html, that needs no internet and no other file.',
      '2. Every row should be listed on it.',
      '3. So should the sum of the weight column.',
      '4. Chart the weight per storage.',
      '5. Chart the weight per cook too.',
      '6. Let me filter the list by storage.',
      '7. Let me export the list to a CSV file.',
      '8. A test script, check.js, should verify how many rows canteen.csv has and what the weights add up to, and fail when one of them is different.',
      '9. See that the script passes.',
      '10. Describe filter, export and test script in README.md.',
    ].join('\n'),
  },
  de: {
    data: 'kantine.csv',
    columns: { key: 'Artikel', kind: 'Lagerort', other: 'Koch', amount: 'Gewicht' },
    foods: {
      Truhe:
        'Spinat, Lachs, Garnelen, Kabeljau, Mais, Himbeeren, Edamame, Sorbet, Kroketten, Heidelbeeren',
      Kühlraum: 'Feta, Cheddar, Tofu, Halloumi, Margarine, Salami, Speck, Hummus, Pesto, Rucola',
      Keller:
        'Rote Bete, Rüben, Weißkohl, Pastinaken, Schalotten, Knoblauch, Kohlrabi, Quitten, Rettich, Sauerkraut',
      Gewürzbord:
        'Kümmel, Zimt, Muskat, Oregano, Thymian, Kurkuma, Ingwer, Nelken, Rosmarin, Koriander',
      Schrank:
        'Linsen, Grieß, Kichererbsen, Honig, Kapern, Oliven, Senf, Tahini, Datteln, Pistazien',
    },
    others: ['Amira', 'Bruno', 'Chiara', 'Dmitri', 'Esther'],
    request: [
      'Unsere Kantine führt ihren Bestand in kantine.csv, und ich hätte gern ein kleines Werkzeug dafür:',
      '1. Eine Seite, overview.html, die kein Internet und keine weitere Datei braucht.',
      '2. Jede Zeile soll darauf stehen.',
      '3. Ebenso das aufsummierte Gewicht.',
      '4. Stell das Gewicht je Lagerort als Diagramm dar.',
      '5. Stell auch das Gewicht je Koch als Diagramm dar.',
      '6. Ich will die Liste nach Lagerort filtern können.',
      '7. Ich will die Liste in eine CSV-Datei exportieren können.',
      '8. Ein Testskript, check.js, soll nachprüfen, wie viele Zeilen kantine.csv hat und was die Gewichte zusammen ergeben, und scheitern, sobald eines davon abweicht.',
      '9. Sorge dafür, dass das Skript durchläuft.',
      '10. Beschreibe Filter, Export und Testskript in README.md.',
    ].join('\n'),
  },
};

export const scenario: Scenario = {
  title: { en: 'An overview of the canteen stock', de: 'Eine Übersicht des Kantinenlagers' },
  draw(dice, language) {
    const { data, columns, foods, others, request } = TEXTS[language];
    const { key, kind, other, amount } = columns;
    const csv = stockTable(dice, [key, kind, other, amount], foods, others);
    return {
      request,
      ...smallApp({ ...FILES, data, csv, key, amount, groups: [kind, other] }, language),
    };
  },
};
