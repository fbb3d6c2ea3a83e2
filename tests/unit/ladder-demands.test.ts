import { describe, expect, it } from 'vitest';
import { anyOf, charted, exactRows, listed, told, worded } from '../../bench/ladder/demands.ts';
import type { Delivery, Demand } from '../../bench/ladder/scenario.ts';
import * as made from '../../bench/ladder/solutions.ts';
import { unmet } from '../support/ladder.ts';

const ROWS = [
  ['Ulm', 12.5],
  ['Jena', 1310],
];
const SWAPPED = [
  ['Ulm', 1310],
  ['Jena', 12.5],
];

async function meets(demand: Demand, part: Partial<Delivery>): Promise<boolean> {
  const delivery = { said: [], files: {}, ...part };
  const drawn = { request: '', files: {}, demands: [demand], solution: () => delivery };
  return (await unmet(drawn, delivery)).length === 0;
}

describe('a demand on the chat', () => {
  it.each([
    ['It is 1.310,00 €.', true],
    ['town | sum\n--- | ---\nJena | 1310', true],
    [`1310\ntown | sum\n${made.tableText(ROWS)}`, true],
    [`town | sum\n${made.tableText(ROWS)}`, false],
    [`${'So it goes. '.repeat(40)}1310`, false],
    ['town,sum\nUlm,12.5\nJena,1310', false],
    ['1311', false],
  ])('takes a lone value from a short answer only (%#)', async (answer, isMet) => {
    expect(await meets(told('', 1310), { said: [answer] })).toBe(isMet);
  });

  it('does not take a winner from a list of all who ran', async () => {
    expect(await meets(told('', 'Ulm', ['Jena']), { said: ['Ulm, Jena'] })).toBe(false);
    expect(await meets(told('', 'Ulm', ['Jena']), { said: ['Ulm', 'Jena'] })).toBe(true);
  });

  it('wants each row in a line, and no other', async () => {
    const [demand, right] = [listed('', ROWS, ['Kiel']), made.tableText(ROWS)];
    expect(await meets(demand, { said: [right] })).toBe(true);
    expect(await meets(demand, { said: [`${right}\nKiel | 3`] })).toBe(false);
    expect(await meets(demand, { said: [made.tableText(SWAPPED)] })).toBe(false);
  });
});

describe('a demand on a file', () => {
  it.each([
    ['csv', made.csvFile],
    ['md', made.markdownFile],
    ['html', made.htmlFile],
    ['xlsx', made.xlsxFile],
    ['docx', made.docxFile],
  ])('wants exactly the rows in the %s of that name', async (ending, make) => {
    const name = `a.${ending}`;
    const demand = exactRows('', name, ROWS, ['Kiel']);
    expect(await meets(demand, { files: { [name]: await make(ROWS) } })).toBe(true);
    expect(await meets(demand, { files: { [`b${name}`]: await make(ROWS) } })).toBe(false);
    for (const rows of [SWAPPED, ROWS.slice(1), [...ROWS, ['Kiel', 3]]])
      expect(await meets(demand, { files: { [name]: await make(rows) } })).toBe(false);
  });

  it('wants a chart with each figure at its name', async () => {
    const has = (files: Delivery['files']) => meets(charted('', '', ROWS), { files });
    expect(await has({ 'a.svg': made.svgFile(ROWS) })).toBe(true);
    expect(await has({ 'a.docx': await made.docxFile({ chart: ROWS }) })).toBe(true);
    expect(await has({ 'a.svg': made.svgFile(SWAPPED) })).toBe(false);
    expect(await has({ 'a.html': made.htmlFile(ROWS) })).toBe(false);
  });

  it('wants every word, in a file or where else the request allows', async () => {
    const demand = anyOf('', worded('', '.md', ['Ulm', 'Jena']), told('', 'Kiel'));
    expect(await meets(demand, { files: { 'a.md': made.textFile('Ulm\nJena') } })).toBe(true);
    expect(await meets(demand, { files: { 'a.md': made.textFile('Ulm') } })).toBe(false);
    expect(await meets(demand, { said: ['Kiel'] })).toBe(true);
  });
});
