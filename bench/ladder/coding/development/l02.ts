import type { Scenario } from '../../scenario.ts';
import { drawn, returns, times } from '../parts.ts';

export const scenario: Scenario = {
  title: { en: 'Two functions for parcels', de: 'Zwei Funktionen für Pakete' },
  draw(dice, language) {
    const [cost, check] = [
      dice.pick(['postage', 'shippingCost', 'parcelPrice']),
      dice.pick(['isBulky', 'isOversize', 'isTooLong']),
    ];
    const [base, rate, limit] = [dice.whole(3, 9), dice.whole(2, 6), dice.whole(60, 150)];
    const request = {
      en: `Write postage.js with a function ${cost}(kg) that returns ${base} plus ${rate} for each kg. Then write size.js with a function ${check}(cm) that returns true if cm is greater than ${limit}, and false otherwise.`,
      de: `Schreib postage.js mit einer Funktion ${cost}(kg), die ${base} plus ${rate} je kg zurückgibt. Schreib dann size.js mit einer Funktion ${check}(cm), die true zurückgibt, wenn cm größer als ${limit} ist, und sonst false.`,
    };
    return drawn(language, request, [
      returns('postage.js', {
        name: cost,
        inputs: times(5, () => [dice.whole(1, 40)]),
        truth: (kg) => base + rate * kg,
        code: `function ${cost}(kg) { return ${base} + ${rate} * kg; }`,
      }),
      returns('size.js', {
        name: check,
        inputs: [[limit + 1], [limit], [dice.whole(1, 59)], [dice.whole(152, 300)]],
        truth: (cm) => cm > limit,
        code: `const ${check} = (cm) => cm > ${limit};`,
      }),
    ]);
  },
};
