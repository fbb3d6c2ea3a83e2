import type { Scenario } from '../../scenario.ts';
import { combined, inMetric, only, ovenIn, scaled, shopping } from '../cooking.ts';
import { amount, asked, ingredients, shoppingList, temperature } from '../wishes.ts';
import { drawKitchen } from './kitchen.ts';

export const scenario: Scenario = {
  title: { en: 'A street brunch', de: 'Ein Straßenbrunch' },
  draw(dice, language) {
    const { kitchen, pudding, cornbread, pantry } = drawKitchen(dice, language);
    const [people, others] = [kitchen.headCount(), kitchen.headCount()];
    const first = scaled(pudding, people);
    const second = inMetric(scaled(cornbread, others));
    const needed = combined(first, second);
    const file = { en: 'brunch.docx', de: 'brunch.docx' }[language];
    const request = {
      en: `Our street is having a brunch. What does the Sunday pudding bake at in Fahrenheit, and the cornbread in Celsius? List the pudding ingredients for ${people} servings, then those of the cornbread for ${others} servings, turned into grams and millilitres. Tell me how much margarine the two batches use between them. Finally merge them, subtract what the cupboard holds, and write what I need to get to ${file}.`,
      de: `Unsere Straße macht einen Brunch. Bei wie viel Fahrenheit backt der Sonntagsauflauf, und bei wie viel Celsius das Maisbrot? Liste die Auflauf-Zutaten für ${people} Portionen auf, dann die des Maisbrots für ${others} Portionen, umgewandelt in Gramm und Milliliter. Sag mir, wie viel Margarine die beiden Mengen miteinander verbrauchen. Führe sie zum Schluss zusammen, rechne die Speisekammer heraus und schreib, was ich besorgen muss, in ${file}.`,
    };
    return asked(kitchen, request, [
      temperature(ovenIn('°F', pudding)),
      temperature(ovenIn('°C', cornbread)),
      ingredients(first),
      ingredients(second),
      amount(only('margarine', needed)),
      shoppingList(shopping(needed, pantry), file),
    ]);
  },
};
