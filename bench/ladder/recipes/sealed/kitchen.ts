/** The kitchen of the test set. */
import type { Language } from '../../../../workers/contracts/answer.ts';
import type { Dice } from '../../dice.ts';
import { Kitchen } from '../kitchen.ts';

const FOODS = {
  semolina: { en: 'semolina', de: 'Grieß' },
  buttermilk: { en: 'buttermilk', de: 'Buttermilch' },
  eggs: { en: 'eggs|egg', de: 'Eier|Ei' },
  honey: { en: 'honey', de: 'Honig' },
  margarine: { en: 'margarine', de: 'Margarine' },
  aubergines: { en: 'aubergines', de: 'Auberginen' },
  stock: { en: 'broth', de: 'Brühe' },
  feta: { en: 'feta', de: 'Feta' },
  peppers: { en: 'peppers|pepper', de: 'Paprika' },
  vinegar: { en: 'vinegar', de: 'Essig' },
  cornmeal: { en: 'cornmeal', de: 'Maismehl' },
  cheddar: { en: 'cheddar', de: 'Cheddar' },
  spinach: { en: 'spinach', de: 'Spinat' },
  lentils: { en: 'lentils', de: 'Linsen' },
};

export function drawKitchen(dice: Dice, language: Language) {
  const kitchen = new Kitchen(dice, language, FOODS);
  const pudding = kitchen.recipe({
    file: { en: 'sunday-pudding.md', de: 'sonntagsauflauf.md' },
    title: { en: 'Sunday pudding', de: 'Sonntagsauflauf' },
    forTwo: [
      ['semolina', 'g', [75, 100, 125]],
      ['buttermilk', 'ml', [210, 220, 230, 240, 250, 260, 270, 280, 290, 300]],
      ['eggs', 'pieces', [1, 2]],
      ['honey', 'g', [25, 30, 35]],
      ['margarine', 'g', [20, 30, 40]],
    ],
    oven: ['°C', [150, 160, 170]],
    method: {
      en: 'Beat it all together and leave it to swell. Spoon into a dish and give it 40 minutes at OVEN, until golden.',
      de: 'Alles verquirlen und quellen lassen. In eine Auflaufform füllen und 40 Minuten bei OVEN goldgelb werden lassen.',
    },
  });
  const moussaka = kitchen.recipe({
    file: { en: 'moussaka.txt', de: 'moussaka.txt' },
    title: { en: 'Meatless moussaka', de: 'Moussaka ohne Fleisch' },
    forTwo: [
      ['aubergines', 'g', [350, 400, 450, 500]],
      ['stock', 'ml', [100, 125, 150, 175]],
      ['feta', 'g', [60, 70, 80, 90]],
      ['peppers', 'pieces', [1]],
      ['vinegar', 'ml', [10, 15, 20]],
    ],
    oven: ['°C', [175, 180, 190]],
    method: {
      en: 'Grill the sliced vegetables, stack them in a tin and pour the liquids over. Crumble the feta on top. 45 minutes at OVEN.',
      de: 'Die Gemüsescheiben grillen, in einen Bräter stapeln und mit der Flüssigkeit begießen. Feta darüberbröseln. 45 Minuten bei OVEN.',
    },
  });
  const cornbread = kitchen.recipe({
    file: { en: 'cornbread.md', de: 'maisbrot.md' },
    title: { en: 'Texas cornbread', de: 'Texanisches Maisbrot' },
    forTwo: [
      ['cornmeal', 'oz', [3, 3.5, 4, 4.5]],
      ['margarine', 'oz', [1, 1.5]],
      ['semolina', 'oz', [1.5, 2]],
      ['cheddar', 'oz', [2, 2.5]],
      ['buttermilk', 'cups', [0.5, 0.75]],
      ['eggs', 'pieces', [1]],
    ],
    oven: ['°F', [400, 425, 450]],
    method: {
      en: 'Fold the wet things into the dry and scrape into a skillet. It takes 25 minutes at OVEN. Cups and ounces are American.',
      de: 'Das Flüssige unter das Trockene heben und in eine Eisenpfanne streichen. Es braucht 25 Minuten bei OVEN. Cups und Unzen sind amerikanische.',
    },
  });
  const gnocchi = kitchen.recipe({
    file: { en: 'gnocchi.csv', de: 'gnocchi.csv' },
    title: { en: 'Gnocchi', de: 'Gnocchi' },
    forTwo: [
      ['semolina', 'g', [100, 125, 150]],
      ['margarine', 'g', [30, 40, 50]],
      ['spinach', 'g', [125, 150, 175, 200]],
      ['stock', 'ml', [180, 190, 210, 220]],
      ['eggs', 'pieces', [1, 2]],
      ['vinegar', 'ml', [10, 15]],
    ],
  });
  // Of honey and vinegar there is enough for any head count, and of the rest for none.
  const pantry = kitchen.pantry(
    { en: 'cupboard.txt', de: 'speisekammer.txt' },
    { en: 'In the cupboard', de: 'In der Speisekammer' },
    [
      ['lentils', 'g', [400, 600]],
      ['eggs', 'pieces', [2, 3]],
      ['vinegar', 'l', [0.75, 1]],
      ['semolina', 'g', [140, 170, 190, 220]],
      ['aubergines', 'kg', [0.56, 0.64, 0.72]],
      ['honey', 'kg', [1, 1.25, 1.5]],
      ['stock', 'ml', [145, 185, 215]],
    ],
  );
  const guests = () =>
    kitchen.guestList({ en: 'invitations.csv', de: 'einladungen.csv' }, [
      'Keller',
      'Lopez',
      'Moreau',
      'Novak',
      'Okafor',
      'Peters',
      'Quinn',
      'Roth',
      'Sommer',
      'Tran',
    ]);
  return { kitchen, pudding, moussaka, cornbread, gnocchi, pantry, guests };
}
