import type { Scenario } from '../../scenario.ts';
import { ovenIn, scaled } from '../cooking.ts';
import { asked, ingredients, temperature } from '../wishes.ts';
import { drawKitchen } from './kitchen.ts';

export const scenario: Scenario = {
  title: {
    en: 'A bigger gratin, and an American oven',
    de: 'Mehr Gratin und ein amerikanischer Ofen',
  },
  draw(dice, language) {
    const { kitchen, gratin, brownies } = drawKitchen(dice, language);
    const people = kitchen.headCount();
    const request = {
      en: `Scale the potato gratin to ${people} people, please. And what is the oven temperature for the brownies in Celsius?`,
      de: `Rechne das Kartoffelgratin bitte auf ${people} Personen um. Und wie viel Grad Celsius braucht der Ofen für die Brownies?`,
    };
    return asked(kitchen, request, [
      ingredients(scaled(gratin, people)),
      temperature(ovenIn('°C', brownies)),
    ]);
  },
};
