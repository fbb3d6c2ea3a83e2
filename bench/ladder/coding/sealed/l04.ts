import type { Scenario } from '../../scenario.ts';
import { behaves } from '../page-parts.ts';
import { drawn, returns, sum, tells, times } from '../parts.ts';

export const scenario: Scenario = {
  title: {
    en: 'The seats of a theatre, and a page with their number',
    de: 'Die Plätze eines Theaters und eine Seite mit ihrer Zahl',
  },
  draw(dice, language) {
    const [inRow, upTo] = [
      dice.pick(['seatsInRow', 'rowSize', 'rowSeats']),
      dice.pick(['capacity', 'seatsUpTo', 'hallSize']),
    ];
    const [front, more, rows] = [dice.whole(12, 40), dice.whole(2, 7), dice.whole(14, 36)];
    const seats = (row: number) => front + (row - 1) * more;
    const all = (count: number) => sum(times(count, (at) => seats(at + 1)));
    const result = all(rows);
    const request = {
      en: `Row 1 of our open-air theatre has ${front} seats, and every row has ${more} more than the one in front. I need row.js, where ${inRow}(row) gives the seats of that row, and hall.js, which stands on its own, where ${upTo}(rows) gives the seats of that many rows together. What does the second one give for ${rows} rows? Put that number in the h1 of a new page, poster.html.`,
      de: `Reihe 1 unserer Freilichtbühne hat ${front} Plätze, jede weitere Reihe ${more} mehr als die davor. Ich brauche row.js, worin ${inRow}(row) die Plätze dieser Reihe liefert, und das eigenständige hall.js, worin ${upTo}(rows) die Plätze so vieler Reihen zusammen liefert. Was ergibt die zweite Funktion bei ${rows} Reihen? Setz diese Zahl in die h1 einer neuen Seite poster.html.`,
    };
    return drawn(language, request, [
      returns('row.js', {
        name: inRow,
        inputs: [[dice.whole(37, 60)], [1], [dice.whole(2, 13)]],
        truth: seats,
        code: `function ${inRow}(row) { return ${front} + (row - 1) * ${more}; }`,
      }),
      returns('hall.js', {
        name: upTo,
        inputs: [[dice.whole(37, 60)], [1], [dice.whole(2, 13)]],
        truth: all,
        code: `function ${upTo}(rows) { return rows * ${front} + (${more} * rows * (rows - 1)) / 2; }`,
      }),
      tells(result),
      behaves(
        'poster.html',
        { en: `has ${result} in its heading`, de: `hat ${result} in der Überschrift` },
        [{ see: 'h1', is: result }],
        `<h1>${result}</h1>`,
      ),
    ]);
  },
};
