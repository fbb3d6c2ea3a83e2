import type { Scenario } from '../../scenario.ts';
import { drawn, returnsAnywhere, times } from '../parts.ts';

export const scenario: Scenario = {
  title: { en: 'One small function', de: 'Eine kleine Funktion' },
  draw(dice, language) {
    const name = dice.pick(['shift', 'advance', 'bump', 'raise', 'offset']);
    const extra = dice.whole(3, 97);
    const request = {
      en: `I need a function in JavaScript, ${name}(x), which gives back x plus ${extra}.`,
      de: `Ich brauche in JavaScript eine Funktion ${name}(x), deren Ergebnis x plus ${extra} ist.`,
    };
    return drawn(language, request, [
      returnsAnywhere({
        name,
        inputs: times(5, () => [dice.whole(2, 500)]),
        truth: (x) => x + extra,
        code: `function ${name}(x) { return x + ${extra}; }`,
      }),
    ]);
  },
};
