import type { Scenario } from '../../scenario.ts';
import { behaves } from '../page-parts.ts';
import { drawn, returns, sum, times } from '../parts.ts';

export const scenario: Scenario = {
  title: { en: 'The desk of a laundry', de: 'Der Tresen einer Wäscherei' },
  draw(dice, language) {
    const [price, bill, split] = [
      dice.pick(['bagPrice', 'washFee']),
      dice.pick(['billFor', 'orderTotal']),
      dice.pick(['sortBags', 'tally']),
    ];
    const [limit, light, heavy, size, fee] = [
      dice.whole(6, 12),
      dice.whole(5, 9),
      dice.whole(12, 19),
      dice.whole(4, 6),
      dice.whole(2, 4),
    ];
    const title = `Salon ${dice.pick(['Perle', 'Marina', 'Lavendel', 'Polaris'])}`;
    const priceAt = (kg: number) => (kg > limit ? heavy : light);
    const orders = [size, size - 1, size + 3].map((bags): [number[]] => [
      [limit, ...times(bags - 1, () => dice.whole(1, 20))],
    ]);
    const [lights, heavies] = [dice.whole(2, 9), dice.whole(2, 9)];
    const total = lights * light + heavies * heavy;
    const [one = '', two = ''] = dice.some(['Haddad', 'Eriksen', 'Rossi', 'Kowalski', 'Mbeki']);
    const request = {
      en: `At our laundry a bag of up to ${limit} kg is light and costs ${light} euros; a heavier one is heavy and costs ${heavy}.
1. laundry.js should have ${price}(kg), giving what one bag costs.
2. It should also have ${bill}(weights), giving what an array of bag weights costs, plus a single fee of ${fee} euros when there are fewer than ${size} bags.
3. And ${split}(weights), giving an object whose keys "light" and "heavy" say how many bags are of each sort.
4. I also want desk.html, all in one file, whose h1 reads "${title}".
5. On it, I type numbers of bags into the inputs #light and #heavy, press the button #sum, and #due shows their cost without the fee.
6. Pressing the button #enqueue puts what is in the input #customer at the end of the ol #queue, which starts out empty.
7. Pressing the button #reset removes all entries from the queue.`,
      de: `In unserer Wäscherei ist ein Sack bis einschließlich ${limit} kg leicht und kostet ${light} Euro; ein schwererer ist schwer und kostet ${heavy}.
1. laundry.js soll ${price}(kg) enthalten: was ein Sack kostet.
2. Außerdem ${bill}(weights): was ein Array von Sackgewichten kostet, zuzüglich einmalig ${fee} Euro Gebühr bei weniger als ${size} Säcken.
3. Und ${split}(weights): ein Objekt, dessen Schlüssel "light" und "heavy" angeben, wie viele Säcke es von jeder Sorte sind.
4. Ich möchte auch desk.html, alles in einer Datei, deren h1 "${title}" lautet.
5. Dort tippe ich Sackzahlen in die Eingaben #light und #heavy, drücke den Knopf #sum, und #due zeigt ihre Kosten ohne die Gebühr.
6. Der Knopf #enqueue setzt den Inhalt der Eingabe #customer ans Ende der ol #queue, die zu Beginn leer ist.
7. Der Knopf #reset entfernt alle Einträge aus der Warteschlange.`,
    };
    const adding = (name: string) => [{ fill: '#customer', with: name }, { click: '#enqueue' }];
    return drawn(language, request, [
      returns('laundry.js', {
        name: price,
        inputs: [[limit + 1], [limit], [dice.whole(1, 5)], [dice.whole(14, 30)]],
        truth: priceAt,
        code: `const ${price} = (kg) => (kg <= ${limit} ? ${light} : ${heavy});`,
      }),
      returns('laundry.js', {
        name: bill,
        inputs: orders,
        truth: (weights) => sum(weights.map(priceAt)) + (weights.length < size ? fee : 0),
        code: `const ${bill} = (weights) => weights.reduce((total, kg) => total + ${price}(kg), weights.length < ${size} ? ${fee} : 0);`,
      }),
      returns('laundry.js', {
        name: split,
        inputs: orders,
        truth: (weights) => ({
          light: weights.filter((kg) => kg <= limit).length,
          heavy: weights.filter((kg) => kg > limit).length,
        }),
        code: `function ${split}(weights) {
  const heavy = weights.filter((kg) => kg > ${limit}).length;
  return { heavy, light: weights.length - heavy };
}`,
      }),
      behaves(
        'desk.html',
        { en: `is headed ${title}`, de: `ist mit ${title} überschrieben` },
        [{ see: 'h1', is: title }],
        `<h1>${title}</h1>`,
      ),
      behaves(
        'desk.html',
        {
          en: `gives ${total} for ${lights} light and ${heavies} heavy bags`,
          de: `ergibt ${total} für ${lights} leichte und ${heavies} schwere Säcke`,
        },
        [
          { fill: '#light', with: lights },
          { fill: '#heavy', with: heavies },
          { click: '#sum' },
          { see: '#due', is: total },
        ],
        `<input id="light" type="number"><input id="heavy" type="number"><button id="sum">=</button><p id="due"></p>
<script>sum.onclick = () => (due.textContent = light.value * ${light} + heavy.value * ${heavy});</script>`,
      ),
      behaves(
        'desk.html',
        { en: 'queues customers in order', de: 'reiht die Kundschaft der Reihe nach ein' },
        [...adding(one), ...adding(two), { see: '#queue', is: [one, two] }],
        `<input id="customer"><button id="enqueue">+</button><ol id="queue"></ol>
<script>enqueue.onclick = () => (queue.appendChild(document.createElement('li')).textContent = customer.value);</script>`,
      ),
      behaves(
        'desk.html',
        { en: 'empties the queue', de: 'leert die Warteschlange' },
        [
          ...adding(one),
          { see: '#queue', is: [one] },
          { click: '#reset' },
          { see: '#queue', is: [] },
        ],
        `<button id="reset">x</button><script>reset.onclick = () => queue.replaceChildren();</script>`,
      ),
    ]);
  },
};
