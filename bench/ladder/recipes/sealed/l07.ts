import type { Scenario } from '../../scenario.ts';
import { inMetric, ovenIn, scaled, shopping } from '../cooking.ts';
import { asked, headCount, ingredients, shoppingList, temperature } from '../wishes.ts';
import { drawKitchen } from './kitchen.ts';

export const scenario: Scenario = {
  title: { en: 'A birthday supper', de: 'Ein Geburtstagsessen' },
  draw(dice, language) {
    const { kitchen, moussaka, cornbread, pantry, guests } = drawKitchen(dice, language);
    const people = guests();
    const needed = scaled(moussaka, people);
    const card = { en: 'birthday-bread.md', de: 'geburtstagsbrot.md' }[language];
    const list = { en: 'groceries.xlsx', de: 'besorgungen.xlsx' }[language];
    const request = {
      en: [
        'A few things for my birthday:',
        '1. From the invitations, find the number of people who will be there.',
        '2. List the moussaka ingredients for all of them.',
        `3. Write what the cupboard leaves me short of for it to ${list}.`,
        '4. Size the cornbread for the same crowd.',
        '5. Turn its ounces and cups into grams and millilitres.',
        `6. Write that version to ${card}.`,
        '7. Give me its baking temperature in Celsius.',
      ].join('\n'),
      de: [
        'Ein paar Dinge für meinen Geburtstag:',
        '1. Ermittle aus den Einladungen die Zahl der Leute, die dabei sind.',
        '2. Liste die Moussaka-Zutaten für sie alle auf.',
        `3. Schreib, was mir dafür nach Abzug der Speisekammer fehlt, in ${list}.`,
        '4. Pass das Maisbrot an dieselbe Runde an.',
        '5. Mach aus seinen Unzen und Cups Gramm und Milliliter.',
        `6. Schreib diese Fassung in ${card}.`,
        '7. Gib mir seine Backtemperatur in Celsius.',
      ].join('\n'),
    };
    return asked(kitchen, request, [
      headCount(people),
      ingredients(needed),
      shoppingList(shopping(needed, pantry), list),
      ingredients(inMetric(scaled(cornbread, people)), card),
      temperature(ovenIn('°C', cornbread)),
    ]);
  },
};
