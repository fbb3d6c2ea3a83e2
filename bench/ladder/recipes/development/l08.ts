import type { Scenario } from '../../scenario.ts';
import { combined, inMetric, only, ovenIn, scaled, shopping } from '../cooking.ts';
import { amount, asked, ingredients, shoppingList, temperature } from '../wishes.ts';
import { drawKitchen } from './kitchen.ts';

export const scenario: Scenario = {
  title: { en: 'A bake sale in two systems of units', de: 'Ein Kuchenbasar in zwei Maßsystemen' },
  draw(dice, language) {
    const { kitchen, pancake, brownies, pantry } = drawKitchen(dice, language);
    const [people, others] = [kitchen.headCount(), kitchen.headCount()];
    const first = inMetric(scaled(brownies, people));
    const second = scaled(pancake, others);
    const needed = combined(first, second);
    const file = { en: 'bake-sale.docx', de: 'basar.docx' }[language];
    const request = {
      en: `For the bake sale I am making brownies for ${people} people and oven pancake for ${others}. Show me the brownies for that many, in grams and millilitres, and the pancake for its number too. How much butter is that in all? Put both into one shopping list, take off the pantry, and save it as ${file}. Last, I need the oven temperature of the brownies in Celsius and that of the pancake in Fahrenheit.`,
      de: `Für den Basar mache ich Brownies für ${people} Personen und Ofenpfannkuchen für ${others}. Zeig mir die Brownies für so viele, in Gramm und Millilitern, und auch den Pfannkuchen für seine Personenzahl. Wie viel Butter ist das insgesamt? Mach aus beidem eine Einkaufsliste, zieh den Vorrat ab und speichere sie als ${file}. Zuletzt brauche ich die Ofentemperatur der Brownies in Celsius und die des Pfannkuchens in Fahrenheit.`,
    };
    return asked(kitchen, request, [
      ingredients(first),
      ingredients(second),
      amount(only('butter', needed)),
      shoppingList(shopping(needed, pantry), file),
      temperature(ovenIn('°C', brownies)),
      temperature(ovenIn('°F', pancake)),
    ]);
  },
};
