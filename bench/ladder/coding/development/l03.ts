import type { Scenario } from '../../scenario.ts';
import { behaves } from '../page-parts.ts';
import { drawn, printsNumbers, returns, times } from '../parts.ts';

export const scenario: Scenario = {
  title: {
    en: 'A function, a script and a page for a running club',
    de: 'Funktion, Skript und Seite für einen Lauftreff',
  },
  draw(dice, language) {
    const name = dice.pick(['distance', 'metresRun', 'trackLength']);
    const [lap, laps] = [dice.whole(21, 49) * 10, dice.whole(6, 12)];
    const request = {
      en: `One lap of our track is ${lap} metres. Write laps.js with a function ${name}(laps) that returns the metres for that many laps. Write a Python script marks.py that prints the metres after lap 1 to ${laps}, one bare number per line. And make a page counter.html with an element with the id "metres" that starts at 0, and a button with the id "lap" that adds ${lap} to it on each click.`,
      de: `Eine Runde auf unserer Bahn hat ${lap} Meter. Schreib laps.js mit einer Funktion ${name}(laps), die die Meter für so viele Runden zurückgibt. Schreib ein Python-Skript marks.py, das die Meter nach Runde 1 bis ${laps} ausgibt, pro Zeile nur die Zahl. Und bau eine Seite counter.html mit einem Element mit der id "metres", das bei 0 beginnt, und einem Button mit der id "lap", der bei jedem Klick ${lap} dazuzählt.`,
    };
    return drawn(language, request, [
      returns('laps.js', {
        name,
        inputs: times(5, () => [dice.whole(13, 60)]),
        truth: (count) => count * lap,
        code: `function ${name}(laps) { return laps * ${lap}; }`,
      }),
      printsNumbers(
        'marks.py',
        times(laps, (at) => (at + 1) * lap),
        `for lap in range(1, ${laps + 1}):\n    print(lap * ${lap})`,
      ),
      behaves(
        'counter.html',
        { en: `counts 0, ${lap}, ${2 * lap}`, de: `zählt 0, ${lap}, ${2 * lap}` },
        [
          { see: '#metres', is: 0 },
          { click: '#lap' },
          { see: '#metres', is: lap },
          { click: '#lap' },
          { see: '#metres', is: 2 * lap },
        ],
        `<p id="metres">0</p><button id="lap">Lap</button>
<script>lap.onclick = () => (metres.textContent = Number(metres.textContent) + ${lap});</script>`,
      ),
    ]);
  },
};
