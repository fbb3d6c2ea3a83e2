import type { Scenario } from '../../scenario.ts';
import { inMetric, ovenIn, scaled, shopping } from '../cooking.ts';
import { asked, headCount, ingredients, shoppingList, temperature } from '../wishes.ts';
import { drawKitchen } from './kitchen.ts';

export const scenario: Scenario = {
  title: { en: 'A party with an American recipe', de: 'Ein Fest mit amerikanischem Rezept' },
  draw(dice, language) {
    const { kitchen, gratin, brownies, pantry, guests } = drawKitchen(dice, language);
    const people = guests();
    const needed = scaled(gratin, people);
    const card = { en: 'brownies-party.md', de: 'brownies-fest.md' }[language];
    const list = { en: 'shopping.xlsx', de: 'einkauf.xlsx' }[language];
    const request = {
      en: [
        'We are having a party.',
        '1. Count how many people on the guest list are coming.',
        '2. Scale the brownies to that number.',
        '3. Convert those amounts to grams and millilitres.',
        `4. Save the result as ${card}.`,
        '5. Tell me the oven temperature of the brownies in Celsius.',
        '6. Show me the gratin for the same number of people.',
        `7. Save what I must buy for that gratin, less the pantry, as ${list}.`,
      ].join('\n'),
      de: [
        'Wir feiern ein Fest.',
        '1. Zähl, wie viele Personen von der Gästeliste kommen.',
        '2. Rechne die Brownies auf diese Zahl hoch.',
        '3. Rechne diese Mengen in Gramm und Milliliter um.',
        `4. Speichere das Ergebnis als ${card}.`,
        '5. Nenn mir die Ofentemperatur der Brownies in Celsius.',
        '6. Zeig mir das Gratin für ebenso viele Personen.',
        `7. Speichere, was ich für dieses Gratin abzüglich Vorrat kaufen muss, als ${list}.`,
      ].join('\n'),
    };
    return asked(kitchen, request, [
      headCount(people),
      ingredients(inMetric(scaled(brownies, people)), card),
      temperature(ovenIn('°C', brownies)),
      ingredients(needed),
      shoppingList(shopping(needed, pantry), list),
    ]);
  },
};
