import type { Dice } from '../../dice.ts';
import type { Scenario } from '../../scenario.ts';
import { behaves } from '../page-parts.ts';
import {
  csvOf,
  documents,
  drawn,
  printsFigures,
  returns,
  savesTable,
  sum,
  tests,
  times,
} from '../parts.ts';

const BOATS = ['Albatros', 'Boreas', 'Calypso', 'Delfin', 'Elmira', 'Fortuna', 'Galatea'];
const DAY_MS = 86_400_000;

/** Days count from the end of April. */
const dateOf = (day: number) => new Date(Date.UTC(2025, 4, day)).toISOString().slice(0, 10);

/** The first stay reaches into the next month, and into the lower rate. */
function staysOf(dice: Dice, boats: string[]) {
  const rows = times(dice.whole(14, 20), (at) => {
    const [day, length] =
      at === 0 ? [dice.whole(24, 31), dice.whole(10, 16)] : [dice.whole(1, 140), dice.whole(1, 16)];
    return {
      boat: boats[at] ?? dice.pick(boats),
      arrival: dateOf(day),
      departure: dateOf(day + length),
      length,
    };
  });
  const byBoat = (valueOf: (length: number) => number) =>
    Object.fromEntries(
      boats.map((boat) => [
        boat,
        sum(rows.filter((row) => row.boat === boat).map((row) => valueOf(row.length))),
      ]),
    );
  return {
    rows,
    byBoat,
    csv: csvOf([
      ['boat', 'arrival', 'departure'],
      ...rows.map((row) => [row.boat, row.arrival, row.departure]),
    ]),
  };
}

export const scenario: Scenario = {
  title: { en: 'From a harbour log to mooring fees', de: 'Vom Hafenbuch zum Liegegeld' },
  draw(dice, language) {
    const [nights, fee, totals] = [
      dice.pick(['nights_between', 'stay_length']),
      dice.pick(['mooring_fee', 'stay_cost']),
      dice.pick(['nights_by_boat', 'nights_per_boat']),
    ];
    const names = [nights, fee, totals];
    const boats = dice.some(BOATS, 4);
    const [rate, reduced, short] = [dice.whole(31, 45), dice.whole(14, 27), dice.whole(5, 9)];
    const [own, other] = [staysOf(dice, boats), staysOf(dice, boats)];
    const given = { 'stays.csv': own.csv, 'other.csv': other.csv };
    const cost = (length: number) =>
      Math.min(length, short) * rate + Math.max(length - short, 0) * reduced;
    const [stayed, owed] = [own.byBoat((length) => length), own.byBoat(cost)];
    const request = {
      en: `Our harbour log stays.csv lists boat, arrival and departure, the dates as YYYY-MM-DD. A stay can reach into the next month.
1. harbour.py should have ${nights}(arrival, departure): the number of nights between two such date strings.
2. Then ${fee}(nights): what one stay costs in euros, at ${rate} a night for the first ${short} nights and ${reduced} a night after that.
3. Then ${totals}(filename): it opens a log like this and gives back a dict from each boat to all its nights.
4. Give me invoice.py, which goes through stays.csv and shows every boat with the euros it owes in all, each on its own line.
5. Put those amounts into owed.csv, headed boat and euros.
6. I want berth.html, all in one file: I pick a boat in the dropdown #boat, press the button #look, and #nights shows all its nights.
7. I want test_harbour.py too, importing harbour.py and running through cleanly.
8. Should any of the three functions give a wrong result, that test file has to fail.
9. In USAGE.md, say in one sentence per function what it is for.`,
      de: `Unser Hafenbuch stays.csv führt boat, arrival und departure, die Daten als JJJJ-MM-TT. Ein Aufenthalt kann in den nächsten Monat reichen.
1. harbour.py soll ${nights}(arrival, departure) enthalten: die Zahl der Nächte zwischen zwei solchen Datumsstrings.
2. Dann ${fee}(nights): was ein Aufenthalt in Euro kostet, bei ${rate} pro Nacht für die ersten ${short} Nächte und ${reduced} pro Nacht danach.
3. Dann ${totals}(filename): Sie öffnet ein solches Hafenbuch und liefert ein dict von jedem Boot zu all seinen Nächten.
4. Gib mir invoice.py, das stays.csv durchgeht und jedes Boot mit den insgesamt fälligen Euro anzeigt, jedes in einer eigenen Zeile.
5. Leg diese Beträge in owed.csv ab, überschrieben mit boat und euros.
6. Ich möchte berth.html, alles in einer Datei: Ich wähle im Dropdown #boat ein Boot, drücke den Knopf #look, und #nights zeigt all seine Nächte.
7. Ich möchte auch test_harbour.py, das harbour.py importiert und sauber durchläuft.
8. Liefert irgendeine der drei Funktionen ein falsches Ergebnis, muss diese Testdatei scheitern.
9. Sag in USAGE.md mit einem Satz pro Funktion, wozu sie dient.`,
    };
    return drawn(
      language,
      request,
      [
        returns('harbour.py', {
          name: nights,
          inputs: other.rows.map(({ arrival, departure }): [string, string] => [
            arrival,
            departure,
          ]),
          given,
          truth: (arrival, departure) => (Date.parse(departure) - Date.parse(arrival)) / DAY_MS,
          code: `from datetime import date
def ${nights}(arrival, departure):
    return (date.fromisoformat(departure) - date.fromisoformat(arrival)).days`,
        }),
        returns('harbour.py', {
          name: fee,
          inputs: [[dice.whole(11, 30)], [short], [short + 1], [dice.whole(1, 4)]],
          given,
          truth: cost,
          code: `def ${fee}(nights):\n    return nights * ${rate} - max(nights - ${short}, 0) * ${rate - reduced}`,
        }),
        returns('harbour.py', {
          name: totals,
          inputs: [['other.csv'], ['stays.csv']],
          given,
          truth: (path) => (path === 'stays.csv' ? own : other).byBoat((length) => length),
          code: `import collections, csv
def ${totals}(filename):
    totals = collections.Counter()
    for stay in csv.DictReader(open(filename)):
        totals[stay["boat"]] += ${nights}(stay["arrival"], stay["departure"])
    return dict(totals)`,
        }),
        printsFigures('invoice.py', {
          data: 'stays.csv',
          cases: [own, other].map(({ csv, byBoat }) => ({ csv, figures: byBoat(cost) })),
          code: `from harbour import *
euros = collections.Counter()
for stay in csv.DictReader(open("stays.csv")):
    euros[stay["boat"]] += ${fee}(${nights}(stay["arrival"], stay["departure"]))
for boat, total in euros.items():
    print(boat, total)`,
        }),
        savesTable('owed.csv', ['boat', 'euros'], Object.entries(owed)),
        behaves(
          'berth.html',
          { en: 'shows the nights of each boat', de: 'zeigt die Nächte jedes Boots' },
          Object.entries(stayed).flatMap(([name, total]) => [
            { fill: '#boat', with: name },
            { click: '#look' },
            { see: '#nights', is: total },
          ]),
          `<select id="boat">${boats.map((name) => `<option>${name}`).join('')}</select><button id="look">Look</button><p id="nights"></p>
<script>look.onclick = () => (nights.textContent = ${JSON.stringify(stayed)}[boat.value]);</script>`,
        ),
        ...tests('test_harbour.py', {
          module: 'harbour.py',
          names,
          given: { 'stays.csv': own.csv },
          truths: [
            `${nights}("2025-05-30", "2025-06-02") == 3`,
            `${fee}(1) == ${rate}`,
            `${totals}("stays.csv") == ${JSON.stringify(stayed)}`,
          ],
        }),
        documents('USAGE.md', names),
      ],
      { 'stays.csv': own.csv },
    );
  },
};
