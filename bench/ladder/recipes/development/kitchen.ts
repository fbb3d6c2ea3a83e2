/** The kitchen of the development set. */
import type { Language } from '../../../../workers/contracts/answer.ts';
import type { Dice } from '../../dice.ts';
import { Kitchen } from '../kitchen.ts';

const FOODS = {
  flour: { en: 'flour', de: 'Mehl' },
  milk: { en: 'milk', de: 'Milch' },
  eggs: { en: 'eggs|egg', de: 'Eier|Ei' },
  sugar: { en: 'sugar', de: 'Zucker' },
  butter: { en: 'butter', de: 'Butter' },
  potatoes: { en: 'potatoes', de: 'Kartoffeln' },
  cream: { en: 'cream', de: 'Sahne' },
  cheese: { en: 'cheese', de: 'Käse' },
  onions: { en: 'onions|onion', de: 'Zwiebeln|Zwiebel' },
  oil: { en: 'olive oil|oil', de: 'Olivenöl|Öl' },
  chocolate: { en: 'chocolate', de: 'Schokolade' },
  walnuts: { en: 'walnuts', de: 'Walnüsse' },
  leeks: { en: 'leeks', de: 'Lauch' },
  rice: { en: 'rice', de: 'Reis' },
};

export function drawKitchen(dice: Dice, language: Language) {
  const kitchen = new Kitchen(dice, language, FOODS);
  const pancake = kitchen.recipe({
    file: { en: 'oven-pancake.md', de: 'ofenpfannkuchen.md' },
    title: { en: 'Oven pancake', de: 'Ofenpfannkuchen' },
    forTwo: [
      ['flour', 'g', [100, 125, 150]],
      ['milk', 'ml', [180, 190, 200, 210, 220, 230, 240, 250, 260, 270]],
      ['eggs', 'pieces', [1, 2]],
      ['sugar', 'g', [20, 25, 30]],
      ['butter', 'g', [20, 30, 40]],
    ],
    oven: ['°C', [220, 230, 240]],
    method: {
      en: 'Whisk everything to a smooth batter and let it rest. Pour it into a hot tin and bake at OVEN for 35 minutes.',
      de: 'Alles zu einem glatten Teig verrühren und ruhen lassen. In die heiße Form gießen und bei OVEN 35 Minuten backen.',
    },
  });
  const gratin = kitchen.recipe({
    file: { en: 'potato-gratin.txt', de: 'kartoffelgratin.txt' },
    title: { en: 'Potato gratin', de: 'Kartoffelgratin' },
    forTwo: [
      ['potatoes', 'g', [400, 450, 500, 550]],
      ['cream', 'ml', [100, 125, 150, 175]],
      ['cheese', 'g', [50, 60, 70, 80]],
      ['onions', 'pieces', [1]],
      ['oil', 'ml', [10, 15, 20]],
    ],
    oven: ['°C', [200, 205, 210]],
    method: {
      en: 'Slice the vegetables thinly and layer them in a greased dish. Add the rest and bake at OVEN for 50 minutes.',
      de: 'Das Gemüse dünn hobeln und in eine gefettete Form schichten. Den Rest darübergeben und bei OVEN 50 Minuten backen.',
    },
  });
  const brownies = kitchen.recipe({
    file: { en: 'brownies.md', de: 'brownies.md' },
    title: { en: 'Brownies from Boston', de: 'Brownies aus Boston' },
    forTwo: [
      ['chocolate', 'oz', [2.5, 3, 3.5, 4]],
      ['butter', 'oz', [1.5, 2]],
      ['flour', 'oz', [2, 2.5]],
      ['walnuts', 'oz', [1, 1.5]],
      ['milk', 'cups', [0.25, 0.5]],
      ['eggs', 'pieces', [1]],
    ],
    oven: ['°F', [325, 350, 375]],
    method: {
      en: 'Melt the chocolate with the butter, then stir in the rest. Bake at OVEN for 25 minutes. All measures are US measures.',
      de: 'Die Schokolade mit der Butter schmelzen, dann den Rest einrühren. Bei OVEN 25 Minuten backen. Alle Maße sind US-Maße.',
    },
  });
  const quiche = kitchen.recipe({
    file: { en: 'quiche.csv', de: 'quiche.csv' },
    title: { en: 'Quiche', de: 'Quiche' },
    forTwo: [
      ['flour', 'g', [75, 100, 125]],
      ['butter', 'g', [40, 50, 60]],
      ['leeks', 'g', [150, 175, 200, 225]],
      ['cream', 'ml', [80, 90, 110, 120]],
      ['eggs', 'pieces', [1, 2]],
      ['oil', 'ml', [10, 15]],
    ],
  });
  // Of sugar and oil there is enough for any head count, and of the rest for none.
  const pantry = kitchen.pantry(
    { en: 'pantry.txt', de: 'vorrat.txt' },
    { en: 'Pantry', de: 'Vorrat' },
    [
      ['flour', 'g', [160, 180, 190, 210]],
      ['sugar', 'kg', [1, 1.5, 2]],
      ['eggs', 'pieces', [2, 3]],
      ['potatoes', 'kg', [0.58, 0.62, 0.74]],
      ['oil', 'l', [0.75, 1]],
      ['cream', 'ml', [115, 135, 165]],
      ['rice', 'g', [500, 750]],
    ],
  );
  const guests = () =>
    kitchen.guestList({ en: 'guests.csv', de: 'gaeste.csv' }, [
      'Albers',
      'Brandt',
      'Costa',
      'Demir',
      'Engel',
      'Fischer',
      'Grant',
      'Huber',
      'Ito',
      'Jansen',
    ]);
  return { kitchen, pancake, gratin, brownies, quiche, pantry, guests };
}
