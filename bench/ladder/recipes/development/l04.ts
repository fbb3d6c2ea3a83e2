import type { Scenario } from '../../scenario.ts';
import { inUnit, only, ovenIn, scaled, shopping } from '../cooking.ts';
import { amount, asked, ingredients, shoppingList, temperature } from '../wishes.ts';
import { drawKitchen } from './kitchen.ts';

export const scenario: Scenario = {
  title: { en: 'What is missing for the quiche', de: 'Was für die Quiche fehlt' },
  draw(dice, language) {
    const { kitchen, gratin, brownies, quiche, pantry } = drawKitchen(dice, language);
    const people = kitchen.headCount();
    const needed = scaled(quiche, people);
    const request = {
      en: `Tell me the oven temperature of the gratin in Fahrenheit, and the walnuts in the brownies in grams. Then show me the quiche for ${people} people. What of that do I still have to buy, and how much, given what is in my pantry?`,
      de: `Sag mir die Ofentemperatur des Gratins in Fahrenheit und die Walnüsse in den Brownies in Gramm. Zeig mir dann die Quiche für ${people} Personen. Was muss ich davon noch kaufen und wie viel, wenn ich meinen Vorrat abziehe?`,
    };
    return asked(kitchen, request, [
      temperature(ovenIn('°F', gratin)),
      amount(inUnit(only('walnuts', brownies.items), 'g')),
      ingredients(needed),
      shoppingList(shopping(needed, pantry)),
    ]);
  },
};
