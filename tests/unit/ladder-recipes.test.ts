import { describe, expect, it } from 'vitest';
import { Dice } from '../../bench/ladder/dice.ts';
import { combined, inUnit, shopping, type Item } from '../../bench/ladder/recipes/cooking.ts';
import { RECIPES } from '../../bench/ladder/recipes/track.ts';
import type { Unit } from '../../bench/ladder/recipes/units.ts';
import { amount, asked, shoppingList, temperature } from '../../bench/ladder/recipes/wishes.ts';
import { SETS } from '../../workers/contracts/ladder.ts';
import { testRig } from '../support/ladder-rig.ts';
import { testTrack, unmet } from '../support/ladder.ts';

testTrack(RECIPES, { levels: [1, 2, 3, 4, 5, 6, 7, 8, 9] });
describe('the small app', () => {
  testTrack(RECIPES, { levels: [10], seeds: [1], rig: testRig() });
});

const item = (value: number, unit: Unit, food: string): Item => ({ id: food, food, value, unit });

async function meets(wish: ReturnType<typeof amount>, answer: string): Promise<boolean> {
  const setting = { files: {}, foods: ['flour', 'sugar', 'eggs', 'milk'], language: 'en' as const };
  const drawn = asked(setting, { en: '', de: '' }, [wish]);
  return (await unmet(drawn, { said: [answer], files: {} })).length === 0;
}

describe('an amount', () => {
  const flour = item(1500, 'g', 'flour');
  const chocolate = inUnit(item(8, 'oz', 'chocolate'), 'g');
  const cases: [Item, string[], string[]][] = [
    [
      flour,
      ['1.5 kg flour', 'Flour: 1,5 kg', '1.500 g', 'flour | 1500 | g', '3.3 lb of flour'],
      ['1510 g flour', '2 kg flour', '1500 ml flour', '1500 g sugar', '1.5 g flour', '1500'],
    ],
    [chocolate, ['227 g', '225 grams', '226.8'], ['8 oz', '0.227 kg', '240 g']],
    [
      item(1.5, 'cups', 'milk'),
      ['1 1/2 cups', '1½ cups', '360 ml', '12 fl oz'],
      ['12 oz', '2 cups'],
    ],
    [item(7, 'pieces', 'eggs'), ['7 eggs', 'eggs | 7 | Stück'], ['7. eggs', 'eggs for 7 people']],
  ];

  it.each(cases)(
    'of $value $unit counts in fitting spellings only',
    async (truth, right, wrong) => {
      for (const answer of [...right, ...wrong])
        expect(await meets(amount(truth), answer), answer).toBe(right.includes(answer));
    },
  );

  it('of heat must be on the scale that was asked for', async () => {
    const wish = temperature(inUnit({ value: 350, unit: '°F' }, '°C'));
    const answers = ['177 °C', '175 Grad Celsius', '350 °F', '177 °F', '190 °C'];
    const verdicts = await Promise.all(answers.map((answer) => meets(wish, answer)));
    expect(verdicts).toEqual([true, true, false, false, false]);
  });
});

describe('a shopping list', () => {
  const needed = combined(
    [item(500, 'g', 'flour'), item(80, 'g', 'sugar')],
    [item(0.25, 'kg', 'flour'), item(6, 'pieces', 'eggs')],
  );
  const wish = shoppingList(shopping(needed, [item(200, 'g', 'flour'), item(1, 'kg', 'sugar')]));

  it.each([
    ['550 g flour\n6 eggs', true],
    ['flour | 550 | g\nsugar | 0 | g\neggs | 6', true],
    ['550 g flour\n6 eggs\nAlready there:\n80 g sugar', true],
    ['Less the pantry:\n550 g flour\n6 eggs\n80 g sugar', false],
    ['550 g flour\nsugar\n6 eggs', false],
    ['750 g flour\n6 eggs', false],
    ['550 g flour', false],
  ])('%j is right: %s', async (answer, isRight) => {
    expect(await meets(wish, answer)).toBe(isRight);
  });
});

it.each(SETS)('L1 of the %s set is never answered by its own files', async (set) => {
  for (let seed = 0; seed < 50; seed++) {
    const drawn = RECIPES[set][0]?.draw(new Dice(seed), 'en');
    const said = Object.values(drawn?.files ?? {});
    expect(drawn && (await unmet(drawn, { said, files: {} }))).toEqual([1]);
  }
});
