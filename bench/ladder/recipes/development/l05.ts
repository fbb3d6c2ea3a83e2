import type { Scenario } from '../../scenario.ts';
import { ovenIn, scaled, shopping } from '../cooking.ts';
import { asked, headCount, ingredients, shoppingList, temperature } from '../wishes.ts';
import { drawKitchen } from './kitchen.ts';

export const scenario: Scenario = {
  title: {
    en: 'From the guest list to the shopping list',
    de: 'Von der Gästeliste zur Einkaufsliste',
  },
  draw(dice, language) {
    const { kitchen, pancake, pantry, guests } = drawKitchen(dice, language);
    const people = guests();
    const needed = scaled(pancake, people);
    const file = { en: 'shopping.md', de: 'einkauf.md' }[language];
    const request = {
      en: `How many people are coming, going by the guest list? Show me the oven pancake for that many, and tell me its oven temperature in Fahrenheit. Then take off what is in the pantry, and save what is left to buy as ${file}.`,
      de: `Wie viele Personen kommen laut Gästeliste? Zeig mir den Ofenpfannkuchen für so viele und nenn mir seine Ofentemperatur in Fahrenheit. Zieh dann ab, was im Vorrat ist, und speichere, was noch zu kaufen bleibt, als ${file}.`,
    };
    return asked(kitchen, request, [
      headCount(people),
      ingredients(needed),
      temperature(ovenIn('°F', pancake)),
      shoppingList(shopping(needed, pantry), file),
    ]);
  },
};
