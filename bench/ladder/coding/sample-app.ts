/** A right small app, with which the check is tested. */
import type { SmallApp } from '../small-app.ts';
import { languageOf, numberIn, recordsOf, type Texts } from './running.ts';

function pageOf({ csv, amount, groups }: SmallApp): string {
  return `<!doctype html>
<meta charset="utf-8">
<title>Dashboard</title>
<select id="filter"><option value="">All</option></select>
<button id="export">Export CSV</button>
<p id="total"></p>
<div id="charts"></div>
<table><tbody id="rows"></tbody></table>
<script>
const [rows, amount, groups] = ${JSON.stringify([recordsOf(csv), amount, groups])};
const element = (id) => document.getElementById(id);
const sum = (some) => some.reduce((total, row) => total + Number(row[amount].replace(',', '.')), 0);
const valuesOf = (column) => [...new Set(rows.map((row) => row[column]))];
const chosen = () => rows.filter((row) => [row[groups[0]], ''].includes(element('filter').value));
const chart = (column) => '<svg width="500" height="300">' + valuesOf(column).map((value, at) => {
  const width = (300 * sum(chosen().filter((row) => row[column] === value))) / sum(rows);
  return \`<text y="\${at * 24 + 16}">\${value}</text><rect x="160" y="\${at * 24}" width="\${width}" height="20"/>\`;
}).join('') + '</svg>';
function show() {
  element('total').textContent = 'Total: ' + sum(chosen()).toFixed(2);
  element('charts').innerHTML = groups.map(chart).join('');
  element('rows').innerHTML = chosen().map((row) => '<tr><td>' + Object.values(row).join('<td>')).join('');
}
element('filter').append(...valuesOf(groups[0]).map((value) => new Option(value)));
element('filter').onchange = show;
element('export').onclick = () => {
  const lines = [Object.keys(rows[0]), ...chosen().map(Object.values)];
  const csv = lines.map((cells) => cells.map((cell) => '"' + cell + '"').join(',')).join('\\n');
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([csv], { type: 'text/csv' }));
  link.download = 'export.csv';
  link.click();
};
show();
</script>`;
}

function testsOf({ data, csv, amount, tests }: SmallApp): string {
  const rows = recordsOf(csv);
  const total = rows.reduce((sum, row) => sum + numberIn(row[amount]), 0);
  return languageOf(tests) === 'python'
    ? `rows = read_table("${data}")
assert len(rows) == ${rows.length}
assert abs(sum(row["${amount}"] for row in rows) - ${total}) < 0.005
print("ok")`
    : `const rows = readTable('${data}');
if (rows.length !== ${rows.length}) throw new Error('Wrong number of rows');
const total = rows.reduce((sum, row) => sum + row['${amount}'], 0);
if (Math.abs(total - ${total}) > 0.005) throw new Error('Wrong total');
console.log('ok');`;
}

export const sampleApp = (app: SmallApp): Texts => ({
  [app.page]: pageOf(app),
  [app.tests]: testsOf(app),
  [app.readme]: `# Dashboard

Open ${app.page} in a browser. It shows the rows of ${app.data}, and needs no network.
The filter at the top narrows the rows to one ${app.groups[0]}. The export saves them as CSV.
Run ${app.tests} to test the number of rows and their total.
`,
});
