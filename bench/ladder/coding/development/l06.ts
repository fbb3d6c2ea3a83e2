import type { Dice } from '../../dice.ts';
import type { Scenario } from '../../scenario.ts';
import { csvOf, drawn, printsFigures, returns, savesTable, sum, tells, times } from '../parts.ts';

const PRODUCTS = {
  en: ['Lamp', 'Chair', 'Shelf', 'Mirror', 'Carpet', 'Vase'],
  de: ['Lampe', 'Stuhl', 'Regal', 'Spiegel', 'Teppich', 'Vase'],
};

/** One row lies on the limit. */
function ordersOf(dice: Dice, products: string[], limit: number) {
  const rows = dice.some(
    times(dice.whole(18, 26), (at) => ({
      product: products[at] ?? dice.pick(products),
      quantity: at === 0 ? limit : dice.whole(1, 20),
      price: dice.whole(5, 90),
    })),
  );
  const of = (product?: string) => rows.filter((row) => !product || row.product === product);
  return {
    rows,
    csv: csvOf([
      ['product', 'quantity', 'price'],
      ...rows.map((row) => [row.product, row.quantity, row.price]),
    ]),
    revenue: (product?: string) => sum(of(product).map((row) => row.quantity * row.price)),
    units: (product: string) => sum(of(product).map((row) => row.quantity)),
  };
}

export const scenario: Scenario = {
  title: { en: 'Reading a file of orders', de: 'Eine Datei mit Bestellungen auswerten' },
  draw(dice, language) {
    const [revenue, large, units] = [
      dice.pick(['revenue', 'turnover']),
      dice.pick(['large_orders', 'count_large']),
      dice.pick(['units_of', 'quantity_sold']),
    ];
    const products = dice.some(PRODUCTS[language], 4);
    const limit = dice.whole(8, 14);
    const [own, other] = [ordersOf(dice, products, limit), ordersOf(dice, products, limit)];
    const given = { 'orders.csv': own.csv, 'other.csv': other.csv };
    const tableAt = (path: string) => (path === 'orders.csv' ? own : other);
    const inputs: [string][] = [['other.csv'], ['orders.csv']];
    const request = {
      en: `orders.csv has the columns product, quantity and price (per unit). I need:
1. In orders.py, a function ${revenue}(path) that reads such a file and returns the sum of quantity times price.
2. In the same file, ${large}(path), which returns how many rows have a quantity of ${limit} or more.
3. Also there, ${units}(path, product), which returns the total quantity of that product, or 0 if it does not occur.
4. A script report.py that reads orders.csv and prints one line for each product, with its name and its revenue.
5. Tell me the total revenue in orders.csv.
6. Save the total quantity of each product as units.csv, with the columns product and quantity.`,
      de: `orders.csv hat die Spalten product, quantity und price (je Stück). Ich brauche:
1. In orders.py eine Funktion ${revenue}(path), die so eine Datei liest und die Summe von quantity mal price zurückgibt.
2. In derselben Datei ${large}(path), die zurückgibt, wie viele Zeilen eine quantity von ${limit} oder mehr haben.
3. Ebenfalls dort ${units}(path, product), die die gesamte Menge dieses Produkts zurückgibt, oder 0, wenn es nicht vorkommt.
4. Ein Skript report.py, das orders.csv liest und für jedes Produkt eine Zeile mit Name und Umsatz ausgibt.
5. Nenn mir den Gesamtumsatz in orders.csv.
6. Speichere die gesamte Menge jedes Produkts als units.csv, mit den Spalten product und quantity.`,
    };
    return drawn(
      language,
      request,
      [
        returns('orders.py', {
          name: revenue,
          inputs,
          given,
          truth: (path) => tableAt(path).revenue(),
          code: `import csv
def rows(path):
    return list(csv.DictReader(open(path)))
def ${revenue}(path):
    return sum(int(row["quantity"]) * int(row["price"]) for row in rows(path))`,
        }),
        returns('orders.py', {
          name: large,
          inputs,
          given,
          truth: (path) => tableAt(path).rows.filter(({ quantity }) => quantity >= limit).length,
          code: `def ${large}(path):\n    return sum(int(row["quantity"]) >= ${limit} for row in rows(path))`,
        }),
        returns('orders.py', {
          name: units,
          inputs: [...products, 'Piano'].map((product): [string, string] => ['other.csv', product]),
          given,
          truth: (_, product) => other.units(product),
          code: `def ${units}(path, product):
    return sum(int(row["quantity"]) for row in rows(path) if row["product"] == product)`,
        }),
        printsFigures('report.py', {
          data: 'orders.csv',
          cases: [own, other].map(({ csv, revenue: of }) => ({
            csv,
            figures: Object.fromEntries(products.map((product) => [product, of(product)])),
          })),
          code: `import collections, csv
totals = collections.Counter()
for row in csv.DictReader(open("orders.csv")):
    totals[row["product"]] += int(row["quantity"]) * int(row["price"])
for product, total in totals.items():
    print(product, total)`,
        }),
        tells(own.revenue()),
        savesTable(
          'units.csv',
          ['product', 'quantity'],
          products.map((product) => [product, own.units(product)]),
        ),
      ],
      { 'orders.csv': own.csv },
    );
  },
};
