import type { Scenario } from '../../scenario.ts';
import { combined, ovenIn, scaled, shopping } from '../cooking.ts';
import { asked, ingredients, shoppingList, temperature } from '../wishes.ts';
import { drawKitchen } from './kitchen.ts';

export const scenario: Scenario = {
  title: { en: 'Cooking for the weekend', de: 'Kochen fürs Wochenende' },
  draw(dice, language) {
    const { kitchen, moussaka, cornbread, gnocchi, pantry } = drawKitchen(dice, language);
    const [people, others] = [kitchen.headCount(), kitchen.headCount()];
    const [first, second] = [scaled(gnocchi, people), scaled(moussaka, others)];
    const file = { en: 'groceries.csv', de: 'besorgungen.csv' }[language];
    const request = {
      en: `First, how many degrees Celsius does the cornbread bake at? On Saturday I serve gnocchi to ${people} people and on Sunday moussaka to ${others}: list the amounts for each. Merge the two lists, subtract what is in the cupboard, and put what I need to get into ${file}.`,
      de: `Zuerst: Bei wie viel Grad Celsius backt das Maisbrot? Am Samstag gibt es Gnocchi für ${people} Leute und am Sonntag Moussaka für ${others}: Liste jeweils die Mengen auf. Führe die zwei Listen zusammen, rechne die Speisekammer heraus und schreib, was ich besorgen muss, in ${file}.`,
    };
    return asked(kitchen, request, [
      temperature(ovenIn('°C', cornbread)),
      ingredients(first),
      ingredients(second),
      shoppingList(shopping(combined(first, second), pantry), file),
    ]);
  },
};
