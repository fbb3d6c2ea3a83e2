import type { Scenario } from '../../scenario.ts';
import { behaves } from '../page-parts.ts';
import { drawn, returns, sum, tells, times } from '../parts.ts';

export const scenario: Scenario = {
  title: {
    en: 'A savings plan, and a page with its result',
    de: 'Ein Sparplan und eine Seite mit seinem Ergebnis',
  },
  draw(dice, language) {
    const [deposit, saved] = [
      dice.pick(['deposit', 'payment', 'instalment']),
      dice.pick(['savedAfter', 'balanceAfter', 'totalAfter']),
    ];
    const [first, rise, months] = [dice.whole(20, 90), dice.whole(3, 9), dice.whole(14, 36)];
    const inMonth = (month: number) => first + (month - 1) * rise;
    const after = (count: number) => sum(times(count, (at) => inMonth(at + 1)));
    const result = after(months);
    const request = {
      en: `I save ${first} euros in month 1, and each month ${rise} euros more than in the month before. Write deposit.js with a function ${deposit}(month) that returns what I pay in that month. Write savings.js with a function ${saved}(months) that returns what I have paid in all after that many months; it must work without the other file. Run it for ${months} months and tell me the result. Then make a page goal.html that shows this result in its h1 heading.`,
      de: `Ich spare im Monat 1 ${first} Euro und jeden Monat ${rise} Euro mehr als im Monat davor. Schreib deposit.js mit einer Funktion ${deposit}(month), die meine Einzahlung in diesem Monat zurückgibt. Schreib savings.js mit einer Funktion ${saved}(months), die zurückgibt, was ich nach so vielen Monaten insgesamt eingezahlt habe; sie muss ohne die andere Datei laufen. Führ sie für ${months} Monate aus und nenn mir das Ergebnis. Bau dann eine Seite goal.html, die dieses Ergebnis in ihrer h1-Überschrift zeigt.`,
    };
    return drawn(language, request, [
      returns('deposit.js', {
        name: deposit,
        inputs: [[dice.whole(37, 60)], [1], [dice.whole(2, 13)]],
        truth: inMonth,
        code: `function ${deposit}(month) { return ${first} + (month - 1) * ${rise}; }`,
      }),
      returns('savings.js', {
        name: saved,
        inputs: [[dice.whole(37, 60)], [1], [dice.whole(2, 13)]],
        truth: after,
        code: `function ${saved}(months) { return months * ${first} + (${rise} * months * (months - 1)) / 2; }`,
      }),
      tells(result),
      behaves(
        'goal.html',
        { en: `has ${result} in its heading`, de: `hat ${result} in der Überschrift` },
        [{ see: 'h1', is: result }],
        `<h1>${result} €</h1>`,
      ),
    ]);
  },
};
