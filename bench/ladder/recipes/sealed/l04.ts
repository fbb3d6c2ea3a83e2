import type { Scenario } from '../../scenario.ts';
import { inUnit, only, ovenIn, scaled, shopping } from '../cooking.ts';
import { amount, asked, ingredients, shoppingList, temperature } from '../wishes.ts';
import { drawKitchen } from './kitchen.ts';

export const scenario: Scenario = {
  title: { en: 'What the cupboard lacks', de: 'Was in der Speisekammer fehlt' },
  draw(dice, language) {
    const { kitchen, moussaka, cornbread, gnocchi, pantry } = drawKitchen(dice, language);
    const people = kitchen.headCount();
    const needed = scaled(gnocchi, people);
    const request = {
      en: `What is the cheddar in the cornbread in grams, and how hot is the oven for the moussaka in Fahrenheit? Next, list the gnocchi ingredients for ${people} servings. Check those against the cupboard and tell me the amounts I am short of.`,
      de: `Wie viel ist der Cheddar im Maisbrot in Gramm, und wie heiß ist der Ofen für die Moussaka in Fahrenheit? Liste danach die Gnocchi-Zutaten für ${people} Portionen auf. Gleich sie mit der Speisekammer ab und sag mir, welche Mengen mir fehlen.`,
    };
    return asked(kitchen, request, [
      amount(inUnit(only('cheddar', cornbread.items), 'g')),
      temperature(ovenIn('°F', moussaka)),
      ingredients(needed),
      shoppingList(shopping(needed, pantry)),
    ]);
  },
};
