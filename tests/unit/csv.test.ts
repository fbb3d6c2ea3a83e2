import { describe, expect, test } from 'vitest';
import { exactSum } from '../../workers/agent/tables/quantities.ts';
import { readTable as read, valuesOf } from '../support/reading.ts';

const warningsOf = async (source: string) => (await read(source)).warnings.join(' ');

describe('one table, as people save it', () => {
  const PLAIN = 'Ort,Preis,Zahl\nKöln,1234.5,2\nGroß Aue,-0.75,3\n';
  const GERMAN = 'Ort;Preis;Zahl\nKöln;1.234,50;2\nGroß Aue;-0,75;3\n';

  test.for<[string, string | Uint8Array]>([
    ['plain', PLAIN],
    ['semicolons and decimal commas', GERMAN],
    ['tabs', PLAIN.replaceAll(',', '\t')],
    ['CRLF and a byte-order mark', `\ufeff${PLAIN.replaceAll('\n', '\r\n')}`],
    ['CR alone', PLAIN.replaceAll('\n', '\r')],
    ['Windows-1252', Buffer.from(GERMAN, 'latin1')],
    ['UTF-16', Buffer.from(`\ufeff${PLAIN}`, 'utf16le')],
    ['decomposed umlauts', PLAIN.normalize('NFD')],
    ["Excel's separator line", `sep=;\n${GERMAN}`],
    ['title rows', `Preise, Stand Mai\n\nKonto:;42\n${GERMAN}`],
    ['empty rows', PLAIN.replaceAll('\n', '\n,,\n\n')],
    ['a total row', `${GERMAN}Summe;1.233,75;5\n`],
    ['a footnote', `${PLAIN}\nExported on Monday\n`],
    ['a repeated header', PLAIN.replace('Groß', 'Ort,Preis,Zahl\nGroß')],
    ['exponents', PLAIN.replace('1234.5', '1.2345E+03')],
    ['full-width digits', PLAIN.replace('1234.5', '１２３４．５')],
    ['trailing separators', PLAIN.replaceAll('\n', ',\n')],
    ['currency signs', 'Ort,Preis,Zahl\nKöln,"$1,234.50",2\nGroß Aue,($0.75),3\n'],
    ['units and spaces', 'Ort; Preis; Zahl\nKöln; 1 234,50 €; 2 kg\nGroß Aue; −0,75 €; 3 kg\n'],
  ])('%s', async ([, source]) => {
    expect(valuesOf(await read(source))).toEqual({
      Ort: ['Köln', 'Groß Aue'],
      Preis: [1234.5, -0.75],
      Zahl: [2, 3],
    });
  });
});

test('an ambiguous number is read as the file suggests, and the reading is stated', async () => {
  expect(valuesOf(await read('a;b\nx;1.234\n'))['b']).toEqual([1234]);
  expect(await warningsOf('a;b\nx;1.234\n')).toContain('1.234 is ambiguous and was read as 1234');
  expect(valuesOf(await read('a;b\nx;1.234\ny;2.5\n'))['b']).toEqual([1.234, 2.5]);
});

test('what is left out is stated', async () => {
  expect(await warningsOf('Title\na,b\nx,1\ny,2\nTotal,3\n')).toMatch(/1 line above.*“Total \| 3”/);
});

test('a firm named Total is a row like any other', async () => {
  expect(
    (await read('Firm,City,Litres\nAral,Bonn,40\nShell,Ulm,30\nTotal,Kiel,35\n')).rowCount,
  ).toBe(3);
});

test('dates become ISO text, times and codes stay as they are, and gaps stay gaps', async () => {
  expect(valuesOf(await read('d;t;c;n\n03.02.2026;09:00;A1;\n2026-02-04;10:30;B2;7\n'))).toEqual({
    d: ['2026-02-03', '2026-02-04'],
    t: ['09:00', '10:30'],
    c: ['A1', 'B2'],
    n: [null, 7],
  });
});

test('a line of units joins the header', async () => {
  expect(valuesOf(await read('Ort,Last\n,[kg]\nUlm,2\nKiel,3\n'))).toEqual({
    Ort: ['Ulm', 'Kiel'],
    'Last (kg)': [2, 3],
  });
});

test('a single column of decimal commas is not split', async () => {
  expect(valuesOf(await read('Wert\n1,5\n2,25\n'))).toEqual({ Wert: [1.5, 2.25] });
});

test('empty and repeated headings get names of their own', async () => {
  expect(Object.keys(valuesOf(await read(',a,a\nx,1,2\n')))).toEqual(['#1', 'a', 'a (2)']);
});

test('quotation marks may be doubled or escaped', async () => {
  expect(valuesOf(await read('a,b\n"say ""hi""",1\n'))['a']).toEqual(['say "hi"']);
  expect(valuesOf(await read('a,b\n"say \\"hi\\" now",1\n'))['a']).toEqual(['say "hi" now']);
});

test.for<[string | Uint8Array, RegExp]>([
  ['', /t.csv is empty/],
  [',,\n,,\n', /t.csv is empty/],
  ['a,b\n1,2\n"open,3\n4,5\n', /line 3 that is not closed/],
  ['a,b\nx,1\ny,2,5\nz,3\n', /3 cells in row 3/],
  [Uint8Array.of(0x50, 0x4b, 3, 4, 0, 0, 8, 0), /not a text file/],
])('a file that cannot be read is refused with the cause: %j', async ([source, cause]) => {
  await expect(read(source)).rejects.toThrow(cause);
});

test.for([
  ['05.03.2026', '28.12.2026'],
  ['5.3.26', '28.12.26'],
  ['2026/03/05', '2026/12/28'],
  ['05/03/2026', '28/12/2026'],
  ['3/5/2026', '12/28/2026'],
  ['5. März 2026', '28. Dez. 2026'],
  ['05-Mar-26', '28-Dec-26'],
  ['March 5th, 2026', 'Monday, December 28, 2026'],
])('the dates %s and %s are understood, with no doubt', async (dates) => {
  const table = await read(`when;n\n${dates.map((date) => `${date};1\n`).join('')}`);
  expect(valuesOf(table)['when']).toEqual(['2026-03-05', '2026-12-28']);
  expect(table.warnings).toEqual([]);
});

test('a time stays on its clock, and a day that does not exist is no date', async () => {
  const source = 'when,n\n29.03.2026 02:30,1\n1.4.2026 3:05 PM,2\n31.02.2026,3\n';
  expect(valuesOf(await read(source))['when']).toEqual([
    '2026-03-29T02:30:00',
    '2026-04-01T15:05:00',
    '31.02.2026',
  ]);
  expect(await warningsOf(source)).toContain('no date in 1 cell, such as “31.02.2026”');
});

test('a count of days is a date only under a heading that says so, and the reading is stated', async () => {
  const source =
    'Belegdatum;Sales to date;Update;Date\n46036;46036;46036;2026\n46076,75;1;46076;46076\n;2;3;\n';
  expect(valuesOf(await read(source))).toMatchObject({
    Belegdatum: ['2026-01-14', '2026-02-23T18:00:00', null],
    'Sales to date': [46036, 1, 2],
    Update: [46036, 46076, 3],
    Date: [2026, 46076, null],
  });
  expect(await warningsOf(source)).toContain('46036 is ambiguous and was read as 2026-01-14');
  expect(valuesOf(await read('n,Sales to date\na,46036\n'))['Sales to date']).toEqual([46036]);
});

test('what is assumed of dates and numbers is stated, and the user can overrule it', async () => {
  const source = 'when,sum\n01/02/2026,"1,500"\n';
  expect(valuesOf(await read(source))).toEqual({ when: ['2026-01-02'], sum: [1500] });
  expect(await warningsOf(source)).toMatch(/01\/02\/2026 is ambiguous.*1,500 is ambiguous/);
  const corrected = await read(source, { dateOrder: 'day-first', decimalMark: ',' });
  expect(valuesOf(corrected)).toEqual({ when: ['2026-02-01'], sum: [1.5] });
  expect(corrected.warnings).toEqual([]);
});

test('a file with no header is noticed, and the user can name the header and the separator', async () => {
  const source = '05.03.2026;Rent;-700,00\n06.03.2026;Tea;-3,50\n';
  expect(await warningsOf(source)).toContain('The header holds dates or amounts');
  expect(valuesOf(await read(source, { headerRow: 0 }))['#3']).toEqual([-700, -3.5]);
  expect(valuesOf(await read('x y\n\na b\n1 2\n', { separator: ' ', headerRow: 3 }))).toEqual({
    a: [1],
    b: [2],
  });
});

test('postcodes and account numbers keep every digit', async () => {
  expect(valuesOf(await read('zip,account\n01067,12345678901234567890\n50667,7\n'))).toEqual({
    zip: ['01067', '50667'],
    account: ['12345678901234567890', '7'],
  });
});

test('a cell keeps its line breaks, and a word among numbers is shown and counted', async () => {
  const source = 'note,n\n"two\nlines",1\nb,2\nc,many\n';
  expect(valuesOf(await read(source))).toEqual({
    note: ['two\nlines', 'b', 'c'],
    n: [1, 2, 'many'],
  });
  expect(await warningsOf(source)).toContain('no number in 1 cell, such as “many”');
});

test.for([
  [
    'a group above',
    ',North,,South,\nItem,in,out,in,out\n',
    ['Item', 'North in', 'North out', 'South in', 'South out'],
  ],
  [
    'parts below',
    'Item,North,,South,\n,in,out,in,out\n',
    ['Item', 'North in', 'North out', 'South in', 'South out'],
  ],
  [
    'wrapped names',
    'Stock,Goods,Goods,Cash,Cash\nitem,bought,sold,paid,taken\n',
    ['Stock item', 'Goods bought', 'Goods sold', 'Cash paid', 'Cash taken'],
  ],
] as const)('a header of two lines, with %s, is joined', async ([, header, names]) => {
  const table = await read(`${header}Tea,1,2,3,4\nRice,5,6,7,8\n`);
  expect(table.columns.map(({ name }) => name)).toEqual(names);
  expect(table.rowCount).toBe(2);
});

test('subtotals are left out with the total, if they add up', async () => {
  const rows = ['a;1,50', 'b;2', 'Summe Mai;3,50', 'c;4', 'Summe Juni;4', 'Gesamt;7,50'];
  expect(valuesOf(await read(`Was;Betrag\n${rows.join('\n')}`))['Betrag']).toEqual([1.5, 2, 4]);
  expect((await read('What,n\na,1\nb,2\nTotal recall,9\nc,4\n')).rowCount).toBe(4);
});

test('a table of too many cells is refused before it is parsed', async () => {
  await expect(read(`a,b\n${',\n'.repeat(10e6)}`)).rejects.toThrow('limit of 20 million cells');
});

test('money adds up exactly, however large or fine', () => {
  expect(exactSum(Array<number>(1000).fill(0.1)).toFixed()).toBe('100');
  expect(exactSum([9e14, 9e14, 0.01, 1e-9]).toFixed()).toBe('1800000000000000.010000001');
});
