import type { Scenario } from '../../scenario.ts';
import { only, scaled } from '../cooking.ts';
import { amount, asked } from '../wishes.ts';
import { drawKitchen } from './kitchen.ts';

export const scenario: Scenario = {
  title: { en: 'A single amount for a crowd', de: 'Eine Menge für eine große Runde' },
  draw(dice, language) {
    const { kitchen, pudding } = drawKitchen(dice, language);
    const people = kitchen.headCount();
    const request = {
      en: `There will be ${people} of us for the Sunday pudding. How much buttermilk does that take?`,
      de: `Zum Sonntagsauflauf sind wir ${people} Leute. Wie viel Buttermilch muss da hinein?`,
    };
    return asked(kitchen, request, [amount(only('buttermilk', scaled(pudding, people)))]);
  },
};
