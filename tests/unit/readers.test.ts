/** The Office files and lease.pdf were written by LibreOffice; uncomputed.xlsx by openpyxl. */
import { readFile } from 'node:fs/promises';
import { describe, expect, test } from 'vitest';
import { passagesOf } from '../../workers/agent/workspace/passages.ts';
import { pageText } from '../../workers/agent/workspace/readers/pdf-lines.ts';
import { asTable, readParts, textIn, valuesOf } from '../support/reading.ts';

const fixture = (name: string) => readFile(`tests/fixtures/files/${name}`);
const readFixture = async (name: string) => readParts(name, await fixture(name));

describe('a workbook', () => {
  test('gives each sheet that holds something, with its typed values', async () => {
    const sheets = (await readFixture('garden.xlsx')).map(asTable);
    expect(sheets.map(({ name }) => name)).toEqual([
      'garden.xlsx (Ausgaben)',
      'garden.xlsx (Ernte)',
      'garden.xlsx (Dienst)',
    ]);
    expect(sheets.map(valuesOf)).toMatchObject([
      {
        Datum: ['2026-01-05', '2026-02-28', '2026-03-29'],
        Zweck: ['Saatgut', 'Gießkanne', '=1+1'],
        Betrag: [12.1, 1200.2, 0.3],
        Gewicht: [1.234, 0.5, 2],
      },
      { '2025 Kisten': [2, 1], '2026 kg': [12.5, 9] },
      {
        PLZ: ['01067', '50667'],
        Beginn: ['2026-03-29T02:30:00', '2026-10-25T18:00:00'],
        Uhrzeit: ['09:15', '17:00'],
      },
    ]);
    expect(sheets.flatMap(({ warnings }) => warnings).join()).not.toMatch(/ambiguous|formulas/);
  });

  test('says so if its formulas have no results', async () => {
    expect((await readFixture('uncomputed.xlsx'))[0]?.warnings.join()).toContain(
      'no stored result',
    );
  });

  test('takes a correction for one sheet only', async () => {
    const sheets = await readParts('a.xlsx', await fixture('garden.xlsx'), {
      Dienst: { headerRow: 0 },
    });
    expect(sheets.map((sheet) => asTable(sheet).rowCount)).toEqual([3, 2, 3]);
  });
});

test.for(['lease.docx', 'lease.pdf'])(
  '%s gives its paragraphs, lists, rows and margins',
  async (name) => {
    const passages = passagesOf(name, textIn(await readFixture(name))).map(({ text }) => text);
    expect(passages).toEqual(
      expect.arrayContaining([
        'Gartenverein Sonnenhang & Freunde',
        expect.stringMatching(
          /^Die Parzelle 17 .* hält die Wege, .* in Ordnung\. Die Kündigungsfrist/,
        ),
        'Grillen ist bis 22 Uhr erlaubt',
        expect.stringContaining('Jahrespacht | 312,50 €'),
        'Konto 4711',
      ]),
    );
  },
);

test('a passage of a PDF knows its page', async () => {
  const passages = passagesOf('a', textIn(await readFixture('lease.pdf')));
  const pageOf = (word: string) => passages.find(({ text }) => text.includes(word))?.page;
  expect([pageOf('Parzelle'), pageOf('Kassenwart')]).toEqual([1, 2]);
});

test('a word that a PDF splits over two lines is joined, and a pair of words is not', () => {
  const lines = ['Die Kündi-', 'gung der Strom-', 'und Gaskosten'];
  const pieces = lines.map((str, at) => ({
    str,
    width: 80,
    transform: [10, 0, 0, 10, 0, 12 * at],
  }));
  expect(pageText(pieces)).toBe('Die Kündigung der Strom-\nund Gaskosten');
});

test('a web page gives what a reader sees', async () => {
  const page = `<style>p{}</style><script>alert(1)</script><h2>Hours &amp; fees</h2><p hidden>old</p>
    <p>Open <a href="/x">daily</a>.</p><table><tr><th>Adult<td>9 €</table>`;
  expect(passagesOf('a', textIn(await readParts('a.html', page)))).toMatchObject([
    { heading: 'Hours & fees', text: 'Open daily.' },
    { text: '| Adult | 9 € |' },
  ]);
});

describe('JSON', () => {
  const records = [
    { day: '2026-03-05', who: { name: 'Ada' }, fee: 1.234 },
    { fee: 2, who: { name: 'Bo' }, day: null },
  ];
  const lines = records.map((record) => JSON.stringify(record)).join('\r\n');

  test.for([
    ['a.json', `\uFEFF${JSON.stringify(records, null, 2)}`],
    ['a.json', JSON.stringify({ result: { items: records } })],
    ['a.json', '[["day","who.name","fee"],["2026-03-05","Ada",1.234],[null,"Bo",2]]'],
    ['a.jsonl', `${lines}\n\n`],
    ['a.json', lines],
  ])('%s with records is a table (%#)', async ([name = '', source = '']) => {
    const table = asTable((await readParts(name, source))[0]);
    expect(valuesOf(table)).toEqual({
      day: ['2026-03-05', null],
      'who.name': ['Ada', 'Bo'],
      fee: [1.234, 2],
    });
    expect(table.warnings).toEqual([]);
  });

  test('keeps the fields beside a list as a text', async () => {
    const parts = await readParts(
      'a.json',
      JSON.stringify({ club: { city: 'Ulm' }, members: records }),
    );
    expect(parts).toMatchObject([
      { name: 'a.json (members)' },
      { name: 'a.json', text: '- club.city: Ulm' },
    ]);
  });
});

const cut = async (name: string) => (await fixture(name)).subarray(0, 3000);
const flipped = async (name: string) => (await fixture(name)).fill(7, 1000, 3000);

test.for<[string, () => Promise<Uint8Array | string> | string, RegExp]>([
  ['a.pdf', () => fixture('locked.pdf'), /a.pdf is protected by a password/],
  ['a.pdf', () => fixture('blank.pdf'), /a.pdf holds no text/],
  ['a.pdf', () => cut('lease.pdf'), /a.pdf is damaged/],
  ['a.docx', () => cut('lease.docx'), /a.docx is damaged/],
  ['a.xlsx', () => flipped('garden.xlsx'), /a.xlsx is damaged/],
  ['a.xlsx', () => fixture('lease.docx'), /a.xlsx is damaged, or is no XLSX/],
  [
    'a.xlsx',
    async () => Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0),
    /a.xlsx is protected by a password/,
  ],
  ['a.xls', () => 'x', /Save it as XLSX/],
  ['a.json', () => '{"a": [1, 2', /a.json is not valid JSON/],
  ['a.jsonl', () => '{"a": 1}\n{"a": }', /Line 2 of a.jsonl is not valid JSON/],
  ['a.html', () => '<script>1</script>', /a.html holds no text/],
])('%s is refused with its cause (%#)', async ([name, source, cause]) => {
  const message = expect.stringMatching(cause) as string;
  await expect(readParts(name, await source())).rejects.toMatchObject({
    code: 'bad-file',
    message,
  });
});
