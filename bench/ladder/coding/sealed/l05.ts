import type { Scenario } from '../../scenario.ts';
import { drawn, returns, savesTable, sum, tells, times } from '../parts.ts';

export const scenario: Scenario = {
  title: {
    en: 'Fees of a print shop, down to the table',
    de: 'Gebühren einer Druckerei bis zur Tabelle',
  },
  draw(dice, language) {
    const [fee, boxes, code] = [
      dice.pick(['poster_fee', 'print_charge']),
      dice.pick(['boxes_needed', 'carton_count']),
      dice.pick(['job_code', 'docket']),
    ];
    const [each, least, last, box, suffix] = [
      dice.whole(3, 7),
      dice.whole(23, 34),
      dice.whole(12, 16),
      dice.whole(4, 9) * 10,
      dice.pick(['PR', 'DRK', 'INK']),
    ];
    const feeOf = (count: number) => Math.max(count * each, least);
    const request = {
      en: `I run a print shop and need three Python functions in shop.py. ${fee}(posters): ${each} per poster, though at least ${least}. ${boxes}(flyers): how many boxes of ${box} it takes, where a part-filled box counts as one. ${code}(number): the number with leading zeros up to five digits, then "/${suffix}". How much are the fees for 1 through ${last} posters altogether? At the end, put these fees into fees.csv, headed posters and fee, a line for every quantity.`,
      de: `Ich betreibe eine Druckerei und brauche drei Python-Funktionen in shop.py. ${fee}(posters): ${each} pro Plakat, mindestens jedoch ${least}. ${boxes}(flyers): wie viele Kartons zu ${box} Stück nötig sind, wobei ein angebrochener mitzählt. ${code}(number): die Nummer mit führenden Nullen auf fünf Stellen, danach "/${suffix}". Wie hoch sind die Gebühren für 1 bis ${last} Plakate in Summe? Leg diese Gebühren am Ende in fees.csv ab, überschrieben mit posters und fee, für jede Menge eine Zeile.`,
    };
    return drawn(language, request, [
      returns('shop.py', {
        name: fee,
        inputs: [[dice.whole(17, 40)], [1], [dice.whole(2, 3)], [Math.ceil(least / each)]],
        truth: feeOf,
        code: `def ${fee}(posters):\n    return max(posters * ${each}, ${least})`,
      }),
      returns('shop.py', {
        name: boxes,
        inputs: [[dice.whole(2, 9) * box + 1], [dice.whole(2, 9) * box], [dice.whole(1, 39)]],
        truth: (flyers) => Math.ceil(flyers / box),
        code: `def ${boxes}(flyers):\n    return (flyers + ${box - 1}) // ${box}`,
      }),
      returns('shop.py', {
        name: code,
        inputs: [[dice.whole(10, 99)], [dice.whole(1, 9)], [dice.whole(10000, 99999)]],
        truth: (number) => `${String(number).padStart(5, '0')}/${suffix}`,
        code: `def ${code}(number):\n    return f"{number:05d}/${suffix}"`,
      }),
      tells(sum(times(last, (at) => feeOf(at + 1)))),
      savesTable(
        'fees.csv',
        ['posters', 'fee'],
        times(last, (at) => [at + 1, feeOf(at + 1)]),
      ),
    ]);
  },
};
