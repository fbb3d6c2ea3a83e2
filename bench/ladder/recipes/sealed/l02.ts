import type { Scenario } from '../../scenario.ts';
import { ovenIn, scaled } from '../cooking.ts';
import { asked, ingredients, temperature } from '../wishes.ts';
import { drawKitchen } from './kitchen.ts';

export const scenario: Scenario = {
  title: { en: 'A temperature, and a larger batch', de: 'Eine Temperatur und eine größere Menge' },
  draw(dice, language) {
    const { kitchen, moussaka, cornbread } = drawKitchen(dice, language);
    const people = kitchen.headCount();
    const request = {
      en: `My oven only shows Celsius, so what do I set it to for the cornbread? Also list the moussaka ingredients for ${people} people.`,
      de: `Mein Ofen zeigt nur Celsius, was stelle ich also für das Maisbrot ein? Liste außerdem die Moussaka-Zutaten für ${people} Leute auf.`,
    };
    return asked(kitchen, request, [
      temperature(ovenIn('°C', cornbread)),
      ingredients(scaled(moussaka, people)),
    ]);
  },
};
