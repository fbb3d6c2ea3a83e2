import type { Dice } from '../../dice.ts';
import type { Scenario } from '../../scenario.ts';
import { csvOf, drawn, printsFigures, returns, savesTable, sum, tells, times } from '../parts.ts';

const FRUITS = {
  en: ['Apple', 'Pear', 'Plum', 'Cherry', 'Quince', 'Apricot'],
  de: ['Apfel', 'Birne', 'Pflaume', 'Kirsche', 'Quitte', 'Aprikose'],
};

/** One load lies on the limit. */
function loadsOf(dice: Dice, fruits: string[], limit: number) {
  const rows = dice.some(
    times(dice.whole(18, 26), (at) => ({
      fruit: fruits[at] ?? dice.pick(fruits),
      crates: at === 0 ? limit : dice.whole(1, 20),
      kg: dice.whole(5, 30),
    })),
  );
  const of = (fruit?: string) => rows.filter((row) => !fruit || row.fruit === fruit);
  return {
    rows,
    csv: csvOf([['fruit', 'crates', 'kg'], ...rows.map((row) => [row.fruit, row.crates, row.kg])]),
    weight: (fruit?: string) => sum(of(fruit).map((row) => row.crates * row.kg)),
    crates: (fruit: string) => sum(of(fruit).map((row) => row.crates)),
  };
}

export const scenario: Scenario = {
  title: { en: 'Reading the log of a harvest', de: 'Ein Erntebuch auswerten' },
  draw(dice, language) {
    const [weight, small, crates] = [
      dice.pick(['total_weight', 'harvest_kg']),
      dice.pick(['small_loads', 'count_small']),
      dice.pick(['crates_of', 'crates_picked']),
    ];
    const fruits = dice.some(FRUITS[language], 4);
    const limit = dice.whole(8, 14);
    const [own, other] = [loadsOf(dice, fruits, limit), loadsOf(dice, fruits, limit)];
    const given = { 'harvest.csv': own.csv, 'other.csv': other.csv };
    const tableAt = (path: string) => (path === 'harvest.csv' ? own : other);
    const inputs: [string][] = [['other.csv'], ['harvest.csv']];
    const request = {
      en: `Each line of harvest.csv is a load from our orchard: fruit, crates and kg (the weight of one crate). Please do the following.
1. Start a module harvest.py with ${weight}(filename): it opens a log like this and gives back crates times kg, summed over all loads.
2. Add ${small}(filename): the number of loads with at most ${limit} crates.
3. Add ${crates}(filename, fruit): all crates of that fruit together, 0 for a fruit that is not in the log.
4. Give me summary.py, which goes through harvest.csv and shows every fruit with its whole weight, each on its own line.
5. How many kg did we harvest altogether?
6. Put the number of crates per fruit into crates.csv, headed fruit and crates.`,
      de: `Jede Zeile von harvest.csv ist eine Fuhre aus unserem Obstgarten: fruit, crates und kg (das Gewicht einer Kiste). Erledige bitte Folgendes.
1. Leg ein Modul harvest.py mit ${weight}(filename) an: Sie öffnet ein solches Erntebuch und liefert crates mal kg, über alle Fuhren summiert.
2. Ergänze ${small}(filename): die Zahl der Fuhren mit höchstens ${limit} Kisten.
3. Ergänze ${crates}(filename, fruit): alle Kisten dieser Obstsorte zusammen, 0 bei einer Sorte, die nicht im Buch steht.
4. Gib mir summary.py, das harvest.csv durchgeht und jede Sorte mit ihrem ganzen Gewicht anzeigt, jede in einer eigenen Zeile.
5. Wie viele kg haben wir insgesamt geerntet?
6. Leg die Zahl der Kisten pro Sorte in crates.csv ab, überschrieben mit fruit und crates.`,
    };
    return drawn(
      language,
      request,
      [
        returns('harvest.py', {
          name: weight,
          inputs,
          given,
          truth: (path) => tableAt(path).weight(),
          code: `import csv
def loads(filename):
    return list(csv.DictReader(open(filename)))
def ${weight}(filename):
    return sum(int(load["crates"]) * int(load["kg"]) for load in loads(filename))`,
        }),
        returns('harvest.py', {
          name: small,
          inputs,
          given,
          truth: (path) => tableAt(path).rows.filter((row) => row.crates <= limit).length,
          code: `def ${small}(filename):\n    return sum(int(load["crates"]) <= ${limit} for load in loads(filename))`,
        }),
        returns('harvest.py', {
          name: crates,
          inputs: [...fruits, 'Mango'].map((fruit): [string, string] => ['other.csv', fruit]),
          given,
          truth: (_, fruit) => other.crates(fruit),
          code: `def ${crates}(filename, fruit):
    return sum(int(load["crates"]) for load in loads(filename) if load["fruit"] == fruit)`,
        }),
        printsFigures('summary.py', {
          data: 'harvest.csv',
          cases: [own, other].map(({ csv, weight: of }) => ({
            csv,
            figures: Object.fromEntries(fruits.map((fruit) => [fruit, of(fruit)])),
          })),
          code: `import collections, csv
weights = collections.Counter()
for load in csv.DictReader(open("harvest.csv")):
    weights[load["fruit"]] += int(load["crates"]) * int(load["kg"])
for fruit, weight in weights.items():
    print(fruit, weight)`,
        }),
        tells(own.weight()),
        savesTable(
          'crates.csv',
          ['fruit', 'crates'],
          fruits.map((fruit) => [fruit, own.crates(fruit)]),
        ),
      ],
      { 'harvest.csv': own.csv },
    );
  },
};
