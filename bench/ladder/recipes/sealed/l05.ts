import type { Scenario } from '../../scenario.ts';
import { ovenIn, scaled, shopping } from '../cooking.ts';
import { asked, headCount, ingredients, shoppingList, temperature } from '../wishes.ts';
import { drawKitchen } from './kitchen.ts';

export const scenario: Scenario = {
  title: { en: 'Pudding for all who accepted', de: 'Auflauf für alle, die zugesagt haben' },
  draw(dice, language) {
    const { kitchen, pudding, pantry, guests } = drawKitchen(dice, language);
    const people = guests();
    const needed = scaled(pudding, people);
    const file = { en: 'groceries.md', de: 'besorgungen.md' }[language];
    const request = {
      en: `Give me the baking temperature of the Sunday pudding in Fahrenheit. Look at the invitations and tell me the number of people who will be there, then list the pudding ingredients for all of them. Subtract what the cupboard holds and write the rest to ${file}.`,
      de: `Gib mir die Backtemperatur des Sonntagsauflaufs in Fahrenheit. Schau in die Einladungen und nenne die Zahl der Leute, die dabei sind, und liste dann die Auflauf-Zutaten für sie alle auf. Rechne heraus, was die Speisekammer hergibt, und schreib den Rest in ${file}.`,
    };
    return asked(kitchen, request, [
      temperature(ovenIn('°F', pudding)),
      headCount(people),
      ingredients(needed),
      shoppingList(shopping(needed, pantry), file),
    ]);
  },
};
