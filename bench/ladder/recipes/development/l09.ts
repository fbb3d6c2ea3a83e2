import type { Scenario } from '../../scenario.ts';
import { combined, inMetric, inUnit, only, scaled, shopping } from '../cooking.ts';
import { amount, asked, headCount, ingredients, shoppingList } from '../wishes.ts';
import { drawKitchen } from './kitchen.ts';

export const scenario: Scenario = {
  title: { en: 'A menu of three courses', de: 'Ein Menü mit drei Gängen' },
  draw(dice, language) {
    const { kitchen, gratin, brownies, quiche, pantry, guests } = drawKitchen(dice, language);
    const people = guests();
    const others = kitchen.headCount();
    const [starter, main] = [scaled(quiche, people), scaled(gratin, people)];
    const dessert = inMetric(scaled(brownies, others));
    const needed = combined(starter, main, dessert);
    const card = { en: 'dessert.html', de: 'nachtisch.html' }[language];
    const list = { en: 'shopping.csv', de: 'einkauf.csv' }[language];
    const request = {
      en: [
        'Help me plan the club dinner.',
        '1. How many people have said yes on the guest list?',
        '2. Show the quiche for that many.',
        '3. Show the gratin for that many as well.',
        `4. Work out the brownies for ${others} people, in grams and millilitres.`,
        `5. Save those brownie amounts as ${card}.`,
        '6. How many pounds of potatoes go into that much gratin?',
        '7. How much flour do the three dishes then take together?',
        '8. Add up all three and take off the pantry.',
        `9. Save that shopping list as ${list}.`,
      ].join('\n'),
      de: [
        'Hilf mir, das Vereinsessen zu planen.',
        '1. Wie viele Personen haben auf der Gästeliste zugesagt?',
        '2. Zeig die Quiche für so viele.',
        '3. Zeig auch das Gratin für so viele.',
        `4. Berechne die Brownies für ${others} Personen, in Gramm und Millilitern.`,
        `5. Speichere diese Brownie-Mengen als ${card}.`,
        '6. Wie viele US-Pfund (lb) Kartoffeln kommen in so viel Gratin?',
        '7. Wie viel Mehl brauchen die drei Gerichte dann zusammen?',
        '8. Zähl alle drei zusammen und zieh den Vorrat ab.',
        `9. Speichere diese Einkaufsliste als ${list}.`,
      ].join('\n'),
    };
    return asked(kitchen, request, [
      headCount(people),
      ingredients(starter),
      ingredients(main),
      ingredients(dessert, card),
      amount(inUnit(only('potatoes', main), 'lb')),
      amount(only('flour', needed)),
      shoppingList(shopping(needed, pantry), list),
    ]);
  },
};
