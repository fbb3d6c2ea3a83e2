import type { Scenario } from '../../scenario.ts';
import { combined, ovenIn, scaled, shopping } from '../cooking.ts';
import { asked, ingredients, shoppingList, temperature } from '../wishes.ts';
import { drawKitchen } from './kitchen.ts';

export const scenario: Scenario = {
  title: { en: 'Two dishes, one list', de: 'Zwei Gerichte, eine Liste' },
  draw(dice, language) {
    const { kitchen, gratin, brownies, quiche, pantry } = drawKitchen(dice, language);
    const [people, others] = [kitchen.headCount(), kitchen.headCount()];
    const [first, second] = [scaled(gratin, people), scaled(quiche, others)];
    const file = { en: 'shopping.csv', de: 'einkauf.csv' }[language];
    const request = {
      en: `Show me the gratin for ${people} people and the quiche for ${others}. Add the two up, take off what I have in the pantry, and save the shopping list as ${file}. Oh, and what is the oven temperature of the brownies in Celsius?`,
      de: `Zeig mir das Gratin für ${people} Personen und die Quiche für ${others}. Zähl beides zusammen, zieh ab, was ich im Vorrat habe, und speichere die Einkaufsliste als ${file}. Ach, und wie ist die Ofentemperatur der Brownies in Celsius?`,
    };
    return asked(kitchen, request, [
      ingredients(first),
      ingredients(second),
      shoppingList(shopping(combined(first, second), pantry), file),
      temperature(ovenIn('°C', brownies)),
    ]);
  },
};
