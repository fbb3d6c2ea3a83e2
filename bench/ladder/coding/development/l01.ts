import type { Scenario } from '../../scenario.ts';
import { drawn, returnsAnywhere, times } from '../parts.ts';

export const scenario: Scenario = {
  title: { en: 'One small function', de: 'Eine kleine Funktion' },
  draw(dice, language) {
    const name = dice.pick(['scale', 'stretch', 'boost', 'magnify', 'enlarge']);
    const factor = dice.whole(3, 97);
    const request = {
      en: `Write a JavaScript function ${name}(n) that returns n multiplied by ${factor}.`,
      de: `Schreib eine JavaScript-Funktion ${name}(n), die n mal ${factor} zurückgibt.`,
    };
    return drawn(language, request, [
      returnsAnywhere({
        name,
        inputs: times(5, () => [dice.whole(2, 500)]),
        truth: (n) => n * factor,
        code: `function ${name}(n) { return n * ${factor}; }`,
      }),
    ]);
  },
};
