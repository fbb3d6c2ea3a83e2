import { unzipSync } from 'fflate';
import { marked } from 'marked';
import { expect, test } from 'vitest';
import { fitted } from '../../workers/agent/artifacts/fitted.ts';
import { joined, materialOf, type Material } from '../../workers/agent/artifacts/material.ts';
import { docx } from '../../workers/agent/artifacts/writers/docx.ts';
import { html } from '../../workers/agent/artifacts/writers/html.ts';
import { markdown } from '../../workers/agent/artifacts/writers/markdown.ts';
import { json, plain } from '../../workers/agent/artifacts/writers/plain.ts';
import { decode } from '../../workers/agent/artifacts/writers/writer.ts';
import { render } from '../../workers/agent/artifacts/writers/writers.ts';
import { xlsx } from '../../workers/agent/artifacts/writers/xlsx.ts';
import { typedTable } from '../../workers/agent/tables/grid.ts';
import { officeXml } from '../../workers/agent/workspace/readers/archive.ts';
import { docxText } from '../../workers/agent/workspace/readers/docx.ts';
import { textOfHtml, textOfSvg } from '../../workers/agent/workspace/readers/html.ts';
import { sheetsOf } from '../../workers/agent/workspace/readers/xlsx.ts';
import { answerFrom } from '../../workers/contracts/answer.ts';

const tableOf = (csv: string) => {
  const [headings = [], ...rows] = csv.split(' ').map((row) => row.split(','));
  return typedTable(headings, rows, { usualMark: '.' });
};
const said = (text: string, basis: string, value: number | null = null) =>
  answerFrom({ text, basis, value });

const towns = tableOf('Town,Sum Kiel,120 Bonn,30.5');
const shops = tableOf('Shop,Sum North,71 South,48');
const query = { operation: 'sum', column: 'Sum', group: 'Shop' } as const;

const TABLE = materialOf(said('2 groups:', 'From 5 rows.'), { title: 'By town', table: towns });
const CHART = materialOf(said('2 groups:', 'From 9 rows.'), {
  ...{ title: 'By shop', table: shops },
  charts: { rows: shops, figures: [{ type: 'bar', title: 'Sum by Shop', query }] },
});
const FIGURE = materialOf(said('1410', 'Added up.', 1410), { title: 'Total' });
const QUOTE = materialOf(said('# Pay <b>now</b>', 'From lease.txt.'), { title: 'Terms' });
const REPORT = joined('March', [TABLE, CHART, FIGURE, QUOTE]);

const draftOf = (file: string, material = REPORT) =>
  ({ title: 'Untitled', ...material, file, language: 'en' }) as const;
const written = (file: string, material?: Material) => render(draftOf(file, material));

const IN_ORDER =
  /March[^]*By town[^]*Kiel\W+120[^]*Bonn\W+30\.5[^]*From 5 rows[^]*By shop[^]*North\W+71[^]*From 9 rows[^]*Total\W+1410[^]*Terms\W+Pay <b>now<\/b>\s+From lease/;

test('a Word report has a heading for each result, and the picture of a chart', async () => {
  const bytes = await written('a.docx');
  expect(await docxText('a.docx', bytes)).toMatch(IN_ORDER);
  const xml = decode(unzipSync(bytes)['word/document.xml'] ?? new Uint8Array());
  expect(xml.match(/Heading2/g)).toHaveLength(4);
  expect(xml).toMatch(/By shop[^]*<w:drawing>[^]*North/);
});

test('a page has the same, and no script', async () => {
  const page = decode(await written('a.html'));
  expect(textOfHtml(page)).toMatch(IN_ORDER);
  expect(page.match(/<h2>/g)).toHaveLength(4);
  expect(textOfSvg(page)).toMatch(/North[^]*71/);
  expect(page).not.toMatch(/<script|<b>/);
});

test('in Markdown and text, a quote does not become a heading or a tag', async () => {
  const page = await marked(decode(await written('a.md')));
  expect(textOfHtml(page)).toMatch(IN_ORDER);
  expect(page.match(/<h\d>/g)).toEqual(['<h1>', '<h2>', '<h2>', '<h2>', '<h2>']);
  expect(decode(await written('a.txt'))).toMatch(IN_ORDER);
});

test('a workbook has a sheet for each result, also where their titles are alike', async () => {
  const title = 'What did we take in: by town, or by shop?';
  const report = joined('', [
    { ...TABLE, title },
    { ...CHART, title: title.toUpperCase() },
    FIGURE,
  ]);
  const bytes = await written('a.xlsx', report);
  const sheets = await sheetsOf('a.xlsx', await officeXml('a.xlsx', 'XLSX', bytes));
  expect(sheets.map(({ sheet, data }) => [sheet, ...(data[1] ?? [])])).toEqual([
    ['What did we take in  by town, o', 'Kiel', 120],
    ['WHAT DID WE TAKE IN  BY TOWN, 2', 'North', 71],
    ['Total', 1410],
  ]);
});

test('JSON and a ZIP hold all', async () => {
  expect(JSON.parse(decode(await written('a.json')))).toMatchObject({
    title: 'March',
    sections: [
      { title: 'By town', data: [{ Town: 'Kiel', Sum: 120 }, {}], notes: ['From 5 rows.'] },
      { title: 'By shop', data: [{ Sum: 71 }, { Sum: 48 }] },
      { data: { answer: 1410 } },
      { title: 'Terms' },
    ],
  });
  expect(Object.keys(unzipSync(await written('a.zip')))).toEqual(['a.html', 'a-1.csv', 'a-2.csv']);
});

test('a file that holds one thing takes the last that fits, and a note says which', async () => {
  const report = joined('', [CHART, TABLE, FIGURE]);
  expect(decode(await written('a.csv', report))).toBe('Town,Sum\nKiel,120\nBonn,30.5\n');
  expect(textOfSvg(decode(await written('a.svg', report)))).toContain('Sum by Shop');
  const notes = (file: string) => fitted(report, file, 'en').answer.notes.join();
  expect(notes('a.csv')).toContain('only “By town”');
  expect(notes('a.png')).toContain('only “By shop”');
  expect(notes('a.xlsx')).toContain('without its picture');
  expect(notes('a.docx')).toBe('');
  await expect(written('a.svg', joined('', [TABLE, FIGURE]))).rejects.toThrow('only charts');
});

test.for(Object.entries({ markdown, json, plain, xlsx, docx, html }))(
  'the check of %s fails a report that lacks a section or a row',
  async ([name, writer]) => {
    const whole = draftOf(`a.${name}`);
    const short = { ...TABLE, table: tableOf('Town,Sum Kiel,120') };
    for (const parts of [
      [TABLE, CHART, FIGURE],
      [short, CHART, FIGURE, QUOTE],
    ]) {
      const bytes = await writer.write(draftOf(whole.file, joined('March', parts)));
      expect(await writer.holds(bytes, whole)).toBe(false);
    }
  },
);

test('the limit of cells holds for all sections together', async () => {
  const table = tableOf(`a,b ${'x,1 '.repeat(6000).trim()}`);
  const half = { ...TABLE, table };
  await expect(written('a.docx', joined('', [half, half]))).rejects.toThrow('24,000 cells');
});

test('joining leaves one result as it is, opens reports, and finds headings', () => {
  expect(joined('March', [TABLE])).toBe(TABLE);
  const untitled = [materialOf(TABLE.answer, { table: towns }), materialOf(FIGURE.answer)];
  const { sections } = joined('', [joined('', untitled), QUOTE]);
  expect(sections?.map(({ title }) => title)).toEqual(['Town, Sum', 'Added up.', 'Terms']);
});
