import type { Scenario } from '../../scenario.ts';
import { behaves } from '../page-parts.ts';
import { drawn, returns, sum, times } from '../parts.ts';

export const scenario: Scenario = {
  title: { en: 'The till of a museum', de: 'Die Kasse eines Museums' },
  draw(dice, language) {
    const [price, group, count] = [
      dice.pick(['ticketPrice', 'admission']),
      dice.pick(['groupPrice', 'partyTotal']),
      dice.pick(['countByKind', 'headCount']),
    ];
    const [age, child, adult, size, off] = [
      dice.whole(12, 18),
      dice.whole(3, 7),
      dice.whole(11, 19),
      dice.whole(4, 6),
      dice.whole(5, 9),
    ];
    const title = `Museum ${dice.pick(['Aurora', 'Belvedere', 'Kosmos', 'Lindenhof'])}`;
    const priceAt = (years: number) => (years < age ? child : adult);
    const parties = [size, size - 1, size + 3].map((people): [number[]] => [
      [age, ...times(people - 1, () => dice.whole(2, 40))],
    ]);
    const [adults, children] = [dice.whole(2, 9), dice.whole(2, 9)];
    const total = adults * adult + children * child;
    const [one = '', two = ''] = dice.some(['Okafor', 'Lindqvist', 'Moreau', 'Tanaka', 'Novak']);
    const request = {
      en: `Our museum charges ${child} euros for children under ${age} and ${adult} euros for everyone else.
1. In tickets.js, write ${price}(age), which returns one visitor's price.
2. Add ${group}(ages), which returns the price for an array of ages, with ${off} euros off the total for ${size} or more people.
3. Add ${count}(ages), which returns an object with the numbers of "children" and "adults".
4. Make a self-contained page till.html with the h1 heading "${title}".
5. It has number fields with the ids "adults" and "children". A click on the button "calculate" (its id) shows their price, with no discount, in the element "total".
6. A click on the button "add" appends the text of the field "guest" to the list "guests", an empty ul at first.
7. The button "clear" empties that list.`,
      de: `Unser Museum nimmt ${child} Euro für Kinder unter ${age} und ${adult} Euro für alle anderen.
1. Schreib in tickets.js ${price}(age), die den Preis für eine Person zurückgibt.
2. Dazu ${group}(ages), die den Preis für ein Array von Altersangaben zurückgibt, ab ${size} Personen mit ${off} Euro Nachlass auf die Summe.
3. Dazu ${count}(ages), die ein Objekt mit den Anzahlen "children" und "adults" zurückgibt.
4. Bau eine eigenständige Seite till.html mit der h1-Überschrift "${title}".
5. Sie hat Zahlenfelder mit den ids "adults" und "children". Ein Klick auf den Button "calculate" (seine id) zeigt deren Preis ohne Nachlass im Element "total".
6. Ein Klick auf den Button "add" hängt den Text des Felds "guest" an die Liste "guests" an, eine anfangs leere ul.
7. Der Button "clear" leert diese Liste.`,
    };
    const adding = (name: string) => [{ fill: '#guest', with: name }, { click: '#add' }];
    return drawn(language, request, [
      returns('tickets.js', {
        name: price,
        inputs: [[age - 1], [age], [dice.whole(1, 10)], [dice.whole(20, 90)]],
        truth: priceAt,
        code: `const ${price} = (age) => (age < ${age} ? ${child} : ${adult});`,
      }),
      returns('tickets.js', {
        name: group,
        inputs: parties,
        truth: (ages) => sum(ages.map(priceAt)) - (ages.length >= size ? off : 0),
        code: `const ${group} = (ages) => ages.reduce((total, age) => total + ${price}(age), ages.length < ${size} ? 0 : -${off});`,
      }),
      returns('tickets.js', {
        name: count,
        inputs: parties,
        truth: (ages) => ({
          children: ages.filter((it) => it < age).length,
          adults: ages.filter((it) => it >= age).length,
        }),
        code: `function ${count}(ages) {
  const adults = ages.filter((age) => age >= ${age}).length;
  return { adults, children: ages.length - adults };
}`,
      }),
      behaves(
        'till.html',
        { en: `is headed ${title}`, de: `ist mit ${title} überschrieben` },
        [{ see: 'h1', is: title }],
        `<h1>${title}</h1>`,
      ),
      behaves(
        'till.html',
        {
          en: `gives ${total} for ${adults} adults and ${children} children`,
          de: `ergibt ${total} für ${adults} Erwachsene und ${children} Kinder`,
        },
        [
          { fill: '#adults', with: adults },
          { fill: '#children', with: children },
          { click: '#calculate' },
          { see: '#total', is: total },
        ],
        `<input id="adults" type="number"><input id="children" type="number"><button id="calculate">=</button><p id="total"></p>
<script>calculate.onclick = () => (total.textContent = adults.value * ${adult} + children.value * ${child});</script>`,
      ),
      behaves(
        'till.html',
        { en: 'lists the guests who are added', de: 'listet die hinzugefügten Gäste' },
        [...adding(one), ...adding(two), { see: '#guests', is: [one, two] }],
        `<input id="guest"><button id="add">+</button><ul id="guests"></ul>
<script>add.onclick = () => (guests.appendChild(document.createElement('li')).textContent = guest.value);</script>`,
      ),
      behaves(
        'till.html',
        { en: 'empties the list', de: 'leert die Liste' },
        [
          ...adding(one),
          { see: '#guests', is: [one] },
          { click: '#clear' },
          { see: '#guests', is: [] },
        ],
        `<button id="clear">x</button><script>clear.onclick = () => guests.replaceChildren();</script>`,
      ),
    ]);
  },
};
