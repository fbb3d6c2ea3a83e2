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

const PEOPLE = ['Amira', 'Bruno', 'Chiara', 'Deniz', 'Elias', 'Freya', 'Goran'];
const DAY = 24 * 60;

const clock = (minute: number) => new Date((minute % DAY) * 60_000).toISOString().slice(11, 16);

/** The first shift runs past midnight, and into overtime. */
function shiftsOf(dice: Dice, people: string[]) {
  const rows = times(dice.whole(14, 20), (at) => {
    const [begun, length] =
      at === 0
        ? [dice.whole(1260, 1400), dice.whole(430, 600)]
        : [dice.whole(300, 1400), dice.whole(180, 600)];
    return {
      name: people[at] ?? dice.pick(people),
      start: clock(begun),
      end: clock(begun + length),
      length,
    };
  });
  const byPerson = (valueOf: (length: number) => number) =>
    Object.fromEntries(
      people.map((name) => [
        name,
        sum(rows.filter((row) => row.name === name).map((row) => valueOf(row.length))),
      ]),
    );
  return {
    rows,
    byPerson,
    csv: csvOf([['name', 'start', 'end'], ...rows.map((row) => [row.name, row.start, row.end])]),
  };
}

export const scenario: Scenario = {
  title: { en: 'From a timesheet to wages', de: 'Vom Stundenzettel zum Lohn' },
  draw(dice, language) {
    const [minutes, wage, totals] = [
      dice.pick(['minutes_between', 'shift_minutes']),
      dice.pick(['shift_pay', 'wage_for']),
      dice.pick(['minutes_by_person', 'time_per_person']),
    ];
    const names = [minutes, wage, totals];
    const people = dice.some(PEOPLE, 4);
    const [rate, extra, usual] = [dice.whole(21, 29), dice.whole(33, 45), dice.whole(10, 14) * 30];
    const [own, other] = [shiftsOf(dice, people), shiftsOf(dice, people)];
    const given = { 'shifts.csv': own.csv, 'other.csv': other.csv };
    const pay = (length: number) =>
      Math.min(length, usual) * rate + Math.max(length - usual, 0) * extra;
    const [worked, earned] = [own.byPerson((length) => length), own.byPerson(pay)];
    const request = {
      en: `shifts.csv has the columns name, start and end, with times as HH:MM. A shift whose end is earlier than its start runs past midnight.
1. In payroll.py, write ${minutes}(start, end), which returns a shift's length in minutes.
2. Add ${wage}(minutes), which returns the pay for one shift in cents: ${rate} for each of its first ${usual} minutes and ${extra} for each further one.
3. Add ${totals}(path), which reads such a file and returns a dict of each name's total minutes.
4. Write a script wages.py that reads shifts.csv and prints one line for each person, with the name and the total pay in cents.
5. Save those totals as wages.csv, with the columns name and cents.
6. Make a self-contained page lookup.html with a select with the id "person" that offers the names. A click on the button with the id "show" puts that person's total minutes in the element with the id "minutes".
7. Write test_payroll.py, which imports payroll.py, and passes.
8. The tests must fail if any one of the three functions returns something wrong.
9. Describe each function in a sentence in README.md.`,
      de: `shifts.csv hat die Spalten name, start und end, mit Uhrzeiten als HH:MM. Eine Schicht, deren Ende vor ihrem Beginn liegt, geht über Mitternacht.
1. Schreib in payroll.py ${minutes}(start, end), die die Länge einer Schicht in Minuten zurückgibt.
2. Dazu ${wage}(minutes), die den Lohn für eine Schicht in Cent zurückgibt: ${rate} für jede ihrer ersten ${usual} Minuten und ${extra} für jede weitere.
3. Dazu ${totals}(path), die so eine Datei liest und ein dict mit den gesamten Minuten je Name zurückgibt.
4. Schreib ein Skript wages.py, das shifts.csv liest und für jede Person eine Zeile mit Name und Gesamtlohn in Cent ausgibt.
5. Speichere diese Summen als wages.csv, mit den Spalten name und cents.
6. Bau eine eigenständige Seite lookup.html mit einem select mit der id "person", das die Namen anbietet. Ein Klick auf den Button mit der id "show" schreibt die gesamten Minuten dieser Person in das Element mit der id "minutes".
7. Schreib test_payroll.py, das payroll.py importiert und besteht.
8. Die Tests müssen fehlschlagen, sobald eine der drei Funktionen etwas Falsches zurückgibt.
9. Beschreib jede Funktion mit einem Satz in README.md.`,
    };
    return drawn(
      language,
      request,
      [
        returns('payroll.py', {
          name: minutes,
          inputs: other.rows.map(({ start, end }): [string, string] => [start, end]),
          given,
          truth: (start, end) =>
            other.rows.find((row) => row.start === start && row.end === end)?.length,
          code: `def ${minutes}(start, end):
    begun, ended = (int(time[:2]) * 60 + int(time[3:]) for time in (start, end))
    return (ended - begun) % 1440`,
        }),
        returns('payroll.py', {
          name: wage,
          inputs: [[dice.whole(430, 600)], [usual], [usual + 1], [dice.whole(30, 290)]],
          given,
          truth: pay,
          code: `def ${wage}(minutes):\n    return minutes * ${rate} + max(minutes - ${usual}, 0) * ${extra - rate}`,
        }),
        returns('payroll.py', {
          name: totals,
          inputs: [['other.csv'], ['shifts.csv']],
          given,
          truth: (path) => (path === 'shifts.csv' ? own : other).byPerson((length) => length),
          code: `import collections, csv
def ${totals}(path):
    totals = collections.Counter()
    for row in csv.DictReader(open(path)):
        totals[row["name"]] += ${minutes}(row["start"], row["end"])
    return dict(totals)`,
        }),
        printsFigures('wages.py', {
          data: 'shifts.csv',
          cases: [own, other].map(({ csv, byPerson }) => ({ csv, figures: byPerson(pay) })),
          code: `from payroll import *
cents = collections.Counter()
for row in csv.DictReader(open("shifts.csv")):
    cents[row["name"]] += ${wage}(${minutes}(row["start"], row["end"]))
for name, total in cents.items():
    print(name, total)`,
        }),
        savesTable('wages.csv', ['name', 'cents'], Object.entries(earned)),
        behaves(
          'lookup.html',
          { en: 'shows the minutes of each person', de: 'zeigt die Minuten jeder Person' },
          Object.entries(worked).flatMap(([name, total]) => [
            { fill: '#person', with: name },
            { click: '#show' },
            { see: '#minutes', is: total },
          ]),
          `<select id="person">${people.map((name) => `<option>${name}`).join('')}</select><button id="show">Show</button><p id="minutes"></p>
<script>show.onclick = () => (minutes.textContent = ${JSON.stringify(worked)}[person.value]);</script>`,
        ),
        ...tests('test_payroll.py', {
          module: 'payroll.py',
          names,
          given: { 'shifts.csv': own.csv },
          truths: [
            `${minutes}("23:30", "00:15") == 45`,
            `${wage}(1) == ${rate}`,
            `${totals}("shifts.csv") == ${JSON.stringify(worked)}`,
          ],
        }),
        documents('README.md', names),
      ],
      { 'shifts.csv': own.csv },
    );
  },
};
