import type { Scenario } from '../../scenario.ts';
import { only, scaled } from '../cooking.ts';
import { amount, asked } from '../wishes.ts';
import { drawKitchen } from './kitchen.ts';

export const scenario: Scenario = {
  title: { en: 'One ingredient for more people', de: 'Eine Zutat für mehr Leute' },
  draw(dice, language) {
    const { kitchen, pancake } = drawKitchen(dice, language);
    const people = kitchen.headCount();
    const request = {
      en: `How much milk do I need if I make the oven pancake for ${people} people?`,
      de: `Wie viel Milch brauche ich, wenn ich den Ofenpfannkuchen für ${people} Personen mache?`,
    };
    return asked(kitchen, request, [amount(only('milk', scaled(pancake, people)))]);
  },
};
