import type { Scenario } from '../../scenario.ts';
import { drawn, returns, times } from '../parts.ts';

export const scenario: Scenario = {
  title: { en: 'Two functions for a greenhouse', de: 'Zwei Funktionen fürs Gewächshaus' },
  draw(dice, language) {
    const [water, check] = [
      dice.pick(['litresFor', 'waterNeed', 'dailyWater']),
      dice.pick(['isChilly', 'needsHeat', 'isTooCold']),
    ];
    const [each, spare, limit] = [dice.whole(2, 6), dice.whole(5, 30), dice.whole(5, 18)];
    const request = {
      en: `In water.js I'd like a function ${water}(plants) whose result is ${each} per plant, with ${spare} on top. And in heat.js a function ${check}(degrees): true when degrees is below ${limit}, else false.`,
      de: `In water.js hätte ich gern eine Funktion ${water}(plants), deren Ergebnis ${each} pro Pflanze und obendrauf ${spare} ist. Und in heat.js eine Funktion ${check}(degrees): true, falls degrees unter ${limit} liegt, andernfalls false.`,
    };
    return drawn(language, request, [
      returns('water.js', {
        name: water,
        inputs: times(5, () => [dice.whole(1, 40)]),
        truth: (plants) => plants * each + spare,
        code: `function ${water}(plants) { return plants * ${each} + ${spare}; }`,
      }),
      returns('heat.js', {
        name: check,
        inputs: [[limit - 1], [limit], [dice.whole(-9, 3)], [dice.whole(20, 40)]],
        truth: (degrees) => degrees < limit,
        code: `const ${check} = (degrees) => degrees < ${limit};`,
      }),
    ]);
  },
};
