import type { Scenario } from '../../scenario.ts';
import { combined, inUnit, only, scaled } from '../cooking.ts';
import { amount, asked, ingredients } from '../wishes.ts';
import { drawKitchen } from './kitchen.ts';

export const scenario: Scenario = {
  title: { en: 'Convert, scale down, add up', de: 'Umrechnen, verkleinern, addieren' },
  draw(dice, language) {
    const { kitchen, pancake, gratin, brownies, quiche } = drawKitchen(dice, language);

    const request = {
      en: 'How many grams of chocolate go into the brownies? I also need the ingredients of the oven pancake for just 2 people. And how much cream do the gratin and the quiche take together, as the recipes stand?',
      de: 'Wie viel Gramm Schokolade kommen in die Brownies? Außerdem brauche ich die Zutaten des Ofenpfannkuchens für nur 2 Personen. Und wie viel Sahne brauchen Gratin und Quiche zusammen, so wie die Rezepte dastehen?',
    };
    return asked(kitchen, request, [
      amount(inUnit(only('chocolate', brownies.items), 'g')),
      ingredients(scaled(pancake, 2)),
      amount(only('cream', combined(gratin.items, quiche.items))),
    ]);
  },
};
