import type { Scenario } from '../../scenario.ts';
import { smallApp } from '../../small-app.ts';
import { stockTable } from '../stock-table.ts';

const FILES = { page: 'dashboard.html', readme: 'README.md', tests: 'tests.js' };

const TEXTS = {
  en: {
    data: 'ingredients.csv',
    columns: { key: 'ingredient', kind: 'aisle', other: 'day', amount: 'grams' },
    foods: {
      Vegetables:
        'Carrots, Leeks, Onions, Potatoes, Broccoli, Celery, Fennel, Pumpkin, Tomatoes, Cucumber',
      Fruit: 'Apples, Pears, Plums, Cherries, Lemons, Bananas, Grapes, Peaches, Oranges, Mango',
      Dairy:
        'Butter, Cream, Yoghurt, Gouda, Parmesan, Mozzarella, Ricotta, Brie, Kefir, Mascarpone',
      Baking: 'Flour, Sugar, Yeast, Cocoa, Almonds, Walnuts, Raisins, Starch, Marzipan, Chocolate',
      Grains: 'Rice, Oats, Barley, Millet, Couscous, Bulgur, Quinoa, Spaghetti, Penne, Polenta',
    },
    others: ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday'],
    request: [
      'Build me a small app from ingredients.csv.',
      '1. Make dashboard.html, a single file that works offline.',
      '2. It shows all rows in a table.',
      '3. It shows the total of grams.',
      '4. Add a chart of grams by aisle.',
      '5. Add a chart of grams by day.',
      '6. Add a filter by aisle.',
      '7. Add a button that exports the rows as CSV.',
      '8. Write tests.js, which checks the number of rows in ingredients.csv and the total of grams, and fails if either changes.',
      '9. Run the tests; they must pass.',
      '10. Write README.md, covering filter, export and tests.',
    ].join('\n'),
  },
  de: {
    data: 'zutaten.csv',
    columns: { key: 'Zutat', kind: 'Regal', other: 'Tag', amount: 'Gramm' },
    foods: {
      Gemüse:
        'Möhren, Lauch, Zwiebeln, Kartoffeln, Brokkoli, Sellerie, Fenchel, Kürbis, Tomaten, Gurke',
      Obst: 'Äpfel, Birnen, Pflaumen, Kirschen, Zitronen, Bananen, Trauben, Pfirsiche, Orangen, Mango',
      Molkerei:
        'Butter, Sahne, Joghurt, Gouda, Parmesan, Mozzarella, Ricotta, Brie, Kefir, Mascarpone',
      Backen: 'Mehl, Zucker, Hefe, Kakao, Mandeln, Walnüsse, Rosinen, Stärke, Marzipan, Schokolade',
      Getreide: 'Reis, Hafer, Gerste, Hirse, Couscous, Bulgur, Quinoa, Spaghetti, Penne, Polenta',
    },
    others: ['Montag', 'Dienstag', 'Mittwoch', 'Donnerstag', 'Freitag'],
    request: [
      'Bau mir aus zutaten.csv eine kleine App.',
      '1. Erstelle dashboard.html, eine einzelne Datei, die offline funktioniert.',
      '2. Sie zeigt alle Zeilen in einer Tabelle.',
      '3. Sie zeigt die Summe der Spalte Gramm.',
      '4. Füge ein Diagramm der Gramm nach Regal hinzu.',
      '5. Füge ein Diagramm der Gramm nach Tag hinzu.',
      '6. Füge einen Filter nach Regal hinzu.',
      '7. Füge einen Knopf hinzu, der die Zeilen als CSV exportiert.',
      '8. Schreibe tests.js, das die Zeilenzahl von zutaten.csv und die Summe der Gramm prüft und fehlschlägt, wenn sich eins davon ändert.',
      '9. Führe die Tests aus; sie müssen bestehen.',
      '10. Schreibe README.md, mit Hinweisen zu Filter, Export und Tests.',
    ].join('\n'),
  },
};

export const scenario: Scenario = {
  title: {
    en: 'A dashboard of the ingredients for a week',
    de: 'Ein Dashboard der Zutaten einer Woche',
  },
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
