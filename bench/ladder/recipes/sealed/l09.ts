import type { Scenario } from '../../scenario.ts';
import { combined, inMetric, inUnit, only, scaled, shopping } from '../cooking.ts';
import { amount, asked, headCount, ingredients, shoppingList } from '../wishes.ts';
import { drawKitchen } from './kitchen.ts';

export const scenario: Scenario = {
  title: { en: 'A wedding buffet', de: 'Ein Hochzeitsbuffet' },
  draw(dice, language) {
    const { kitchen, moussaka, cornbread, gnocchi, pantry, guests } = drawKitchen(dice, language);
    const people = guests();
    const others = kitchen.headCount();
    const [main, side] = [scaled(moussaka, people), scaled(gnocchi, people)];
    const bread = inMetric(scaled(cornbread, others));
    const needed = combined(main, side, bread);
    const card = { en: 'bread.html', de: 'brot.html' }[language];
    const list = { en: 'groceries.csv', de: 'besorgungen.csv' }[language];
    const request = {
      en: [
        'I am doing the buffet for a small wedding.',
        '1. Give me the number of people who accepted their invitations.',
        '2. List the moussaka ingredients for all of them.',
        '3. What do the aubergines in that weigh in pounds?',
        '4. List the gnocchi ingredients for the same crowd.',
        `5. Size the cornbread for ${others} servings, turned into grams and millilitres.`,
        `6. Write that cornbread version to ${card}.`,
        '7. Tell me the total semolina across these three batches.',
        '8. Merge the three and subtract what the cupboard holds.',
        `9. Write what I need to get to ${list}.`,
      ].join('\n'),
      de: [
        'Ich mache das Buffet für eine kleine Hochzeit.',
        '1. Nenne die Zahl der Leute, die ihre Einladung angenommen haben.',
        '2. Liste die Moussaka-Zutaten für sie alle auf.',
        '3. Was wiegen die Auberginen darin in amerikanischen Pfund (lb)?',
        '4. Liste die Gnocchi-Zutaten für dieselbe Runde auf.',
        `5. Pass das Maisbrot an ${others} Portionen an, umgewandelt in Gramm und Milliliter.`,
        `6. Schreib diese Maisbrot-Fassung in ${card}.`,
        '7. Sag mir die Gesamtmenge Grieß in diesen drei Ansätzen.',
        '8. Führe die drei zusammen und rechne die Speisekammer heraus.',
        `9. Schreib, was ich besorgen muss, in ${list}.`,
      ].join('\n'),
    };
    return asked(kitchen, request, [
      headCount(people),
      ingredients(main),
      amount(inUnit(only('aubergines', main), 'lb')),
      ingredients(side),
      ingredients(bread, card),
      amount(only('semolina', needed)),
      shoppingList(shopping(needed, pantry), list),
    ]);
  },
};
