import type { Scenario } from '../../scenario.ts';
import { combined, inUnit, only, scaled } from '../cooking.ts';
import { amount, asked, ingredients } from '../wishes.ts';
import { drawKitchen } from './kitchen.ts';

export const scenario: Scenario = {
  title: { en: 'Three quick questions', de: 'Drei kurze Fragen' },
  draw(dice, language) {
    const { kitchen, pudding, moussaka, cornbread, gnocchi } = drawKitchen(dice, language);

    const request = {
      en: 'If I cook the moussaka and the gnocchi once each, how much broth is that altogether? What does the cornmeal for the cornbread weigh in grams? And cut the Sunday pudding down to 2 servings for me.',
      de: 'Wenn ich Moussaka und Gnocchi je einmal koche, wie viel Brühe macht das insgesamt? Was wiegt das Maismehl fürs Maisbrot in Gramm? Und verkleinere mir den Sonntagsauflauf auf 2 Portionen.',
    };
    return asked(kitchen, request, [
      amount(only('stock', combined(moussaka.items, gnocchi.items))),
      amount(inUnit(only('cornmeal', cornbread.items), 'g')),
      ingredients(scaled(pudding, 2)),
    ]);
  },
};
