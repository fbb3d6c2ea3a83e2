import type { Scenario } from '../../scenario.ts';
import { behaves } from '../page-parts.ts';
import { drawn, printsNumbers, returns, times } from '../parts.ts';

export const scenario: Scenario = {
  title: {
    en: 'A function, a script and a page for a bakery',
    de: 'Funktion, Skript und Seite für eine Bäckerei',
  },
  draw(dice, language) {
    const name = dice.pick(['rollsOn', 'rollCount', 'batchSize']);
    const [tray, trays] = [dice.whole(14, 48), dice.whole(6, 12)];
    const request = {
      en: `A baking tray holds ${tray} rolls. Please give me trays.js, where ${name}(trays) gives back the number of rolls on that many trays. I also need batch.py in Python, which lists the rolls for 1 up to ${trays} trays, each on a line of its own with nothing but the number. Lastly a web page oven.html: the element #rolls shows 0 at first, and every press of the button #tray raises it by ${tray}.`,
      de: `Auf ein Backblech passen ${tray} Brötchen. Gib mir bitte trays.js, worin ${name}(trays) die Zahl der Brötchen auf so vielen Blechen liefert. Außerdem brauche ich batch.py in Python, das die Brötchen für 1 bis ${trays} Bleche auflistet, jede Zahl allein in ihrer Zeile. Zuletzt eine Webseite oven.html: Das Element #rolls zeigt anfangs 0, und jeder Druck auf den Knopf #tray erhöht es um ${tray}.`,
    };
    return drawn(language, request, [
      returns('trays.js', {
        name,
        inputs: times(5, () => [dice.whole(13, 60)]),
        truth: (count) => count * tray,
        code: `function ${name}(trays) { return trays * ${tray}; }`,
      }),
      printsNumbers(
        'batch.py',
        times(trays, (at) => (at + 1) * tray),
        `for trays in range(1, ${trays + 1}):\n    print(trays * ${tray})`,
      ),
      behaves(
        'oven.html',
        { en: `counts 0, ${tray}, ${2 * tray}`, de: `zählt 0, ${tray}, ${2 * tray}` },
        [
          { see: '#rolls', is: 0 },
          { click: '#tray' },
          { see: '#rolls', is: tray },
          { click: '#tray' },
          { see: '#rolls', is: 2 * tray },
        ],
        `<p id="rolls">0</p><button id="tray">Tray</button>
<script>tray.onclick = () => (rolls.textContent = Number(rolls.textContent) + ${tray});</script>`,
      ),
    ]);
  },
};
