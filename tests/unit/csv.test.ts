import { describe, expect, test } from 'vitest';
import type { Table } from '../../workers/agent/tables/table.ts';
import { contentOf } from '../../workers/agent/workspace/readers/readers.ts';

function read(source: string | Uint8Array): Table {
  const content = contentOf('t.csv', typeof source === 'string' ? Buffer.from(source) : source);
  if (content.kind !== 'table') throw new Error('Not read as a table.');
  return content.table;
}

const valuesOf = ({ columns }: Table) =>
  Object.fromEntries(
    columns.map((column) => [
      column.name,
      column.type === 'number'
        ? column.numbers.map((number) => number?.toNumber() ?? null)
        : column.cells,
    ]),
  );

const warningsOf = (table: Table) => table.warnings.map((warning) => warning.en()).join(' ');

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
  ])('%s', ([, source]) => {
    expect(valuesOf(read(source))).toEqual({
      Ort: ['Köln', 'Groß Aue'],
      Preis: [1234.5, -0.75],
      Zahl: [2, 3],
    });
  });
});

test('an ambiguous number is read as the file suggests, and the reading is stated', () => {
  expect(valuesOf(read('a;b\nx;1.234\n'))['b']).toEqual([1234]);
  expect(warningsOf(read('a;b\nx;1.234\n'))).toContain('1.234 is ambiguous and was read as 1234');
  expect(valuesOf(read('a;b\nx;1.234\ny;2.5\n'))['b']).toEqual([1.234, 2.5]);
});

test('what is left out is stated', () => {
  expect(warningsOf(read('Title\na,b\nx,1\ny,2\nTotal,3\n'))).toMatch(/1 line above.*“Total \| 3”/);
});

test('a firm named Total is a row like any other', () => {
  expect(read('Firm,City,Litres\nAral,Bonn,40\nShell,Ulm,30\nTotal,Kiel,35\n').rowCount).toBe(3);
});

test('dates, times and codes stay text; gaps stay gaps', () => {
  expect(valuesOf(read('d;t;c;n\n03.02.2026;09:00;A1;\n2026-02-04;10:30;B2;7\n'))).toEqual({
    d: ['03.02.2026', '2026-02-04'],
    t: ['09:00', '10:30'],
    c: ['A1', 'B2'],
    n: [null, 7],
  });
});

test('a line of units joins the header', () => {
  expect(valuesOf(read('Ort,Last\n,[kg]\nUlm,2\nKiel,3\n'))).toEqual({
    Ort: ['Ulm', 'Kiel'],
    'Last (kg)': [2, 3],
  });
});

test('a single column of decimal commas is not split', () => {
  expect(valuesOf(read('Wert\n1,5\n2,25\n'))).toEqual({ Wert: [1.5, 2.25] });
});

test('empty and repeated headings get names of their own', () => {
  expect(Object.keys(valuesOf(read(',a,a\nx,1,2\n')))).toEqual(['#1', 'a', 'a (2)']);
});

test('quotation marks may be doubled or escaped', () => {
  expect(valuesOf(read('a,b\n"say ""hi""",1\n'))['a']).toEqual(['say "hi"']);
  expect(valuesOf(read('a,b\n"say \\"hi\\" now",1\n'))['a']).toEqual(['say "hi" now']);
});

test.for<[string | Uint8Array, RegExp]>([
  ['', /t.csv is empty/],
  [',,\n,,\n', /t.csv is empty/],
  ['a,b\n1,2\n"open,3\n4,5\n', /line 3 that is not closed/],
  ['a,b\nx,1\ny,2,5\nz,3\n', /3 cells in row 3/],
  [Uint8Array.of(0x50, 0x4b, 3, 4, 0, 0, 8, 0), /not a text file/],
])('a file that cannot be read is refused with the cause: %j', ([source, cause]) => {
  expect(() => read(source)).toThrow(cause);
});
