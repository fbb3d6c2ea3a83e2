import type { Scenario } from '../../scenario.ts';
import { drawn, returns, savesTable, sum, tells, times } from '../parts.ts';

export const scenario: Scenario = {
  title: {
    en: 'Prices of a bike rental, down to the price list',
    de: 'Preise eines Radverleihs bis zur Preisliste',
  },
  draw(dice, language) {
    const [price, hours, label] = [
      dice.pick(['rental_price', 'hire_cost']),
      dice.pick(['billed_hours', 'hours_begun']),
      dice.pick(['bike_label', 'frame_tag']),
    ];
    const [rate, cap, last, prefix] = [
      dice.whole(3, 7),
      dice.whole(23, 34),
      dice.whole(12, 16),
      dice.pick(['BK', 'RAD', 'VELO']),
    ];
    const priceOf = (count: number) => Math.min(count * rate, cap);
    const request = {
      en: `For my bike rental, write rental.py with three functions. ${price}(hours) returns ${rate} for each hour, but never more than ${cap}. ${hours}(minutes) returns the minutes as whole hours, rounded up. ${label}(number) returns "${prefix}-" followed by the number, padded with zeros to four digits. Tell me what the prices for 1 to ${last} hours add up to. Finally save those prices as prices.csv, with the columns hours and price and one row for each number of hours.`,
      de: `Schreib für meinen Radverleih rental.py mit drei Funktionen. ${price}(hours) gibt ${rate} je Stunde zurück, aber nie mehr als ${cap}. ${hours}(minutes) gibt die Minuten als ganze Stunden zurück, aufgerundet. ${label}(number) gibt "${prefix}-" und dahinter die Nummer zurück, mit Nullen auf vier Stellen aufgefüllt. Sag mir, was die Preise für 1 bis ${last} Stunden zusammen ergeben. Speichere diese Preise zum Schluss als prices.csv, mit den Spalten hours und price und einer Zeile je Stundenzahl.`,
    };
    return drawn(language, request, [
      returns('rental.py', {
        name: price,
        inputs: [[dice.whole(17, 40)], [1], [dice.whole(2, 3)], [Math.ceil(cap / rate)]],
        truth: priceOf,
        code: `def ${price}(hours):\n    return min(hours * ${rate}, ${cap})`,
      }),
      returns('rental.py', {
        name: hours,
        inputs: [[dice.whole(2, 9) * 60 + 1], [dice.whole(2, 9) * 60], [dice.whole(1, 59)]],
        truth: (minutes) => Math.ceil(minutes / 60),
        code: `def ${hours}(minutes):\n    return (minutes + 59) // 60`,
      }),
      returns('rental.py', {
        name: label,
        inputs: [[dice.whole(10, 99)], [dice.whole(1, 9)], [dice.whole(1000, 9999)]],
        truth: (number) => `${prefix}-${String(number).padStart(4, '0')}`,
        code: `def ${label}(number):\n    return f"${prefix}-{number:04d}"`,
      }),
      tells(sum(times(last, (at) => priceOf(at + 1)))),
      savesTable(
        'prices.csv',
        ['hours', 'price'],
        times(last, (at) => [at + 1, priceOf(at + 1)]),
      ),
    ]);
  },
};
