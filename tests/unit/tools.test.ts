import { Type } from '@sinclair/typebox';
import { describe, expect, test } from 'vitest';
import { fileMentions } from '../../workers/agent/context/file-names.ts';
import { neutralise } from '../../workers/agent/context/prompt.ts';
import { mentionedCells } from '../../workers/agent/tables/mentions.ts';
import type { Query } from '../../workers/agent/tables/query-schema.ts';
import { coerce } from '../../workers/agent/tools/admission.ts';
import { evaluate } from '../../workers/agent/tools/calculate.ts';
import { passagesOf } from '../../workers/agent/workspace/passages.ts';
import type { TableFile } from '../../workers/agent/workspace/readers/reader.ts';
import { jsonCall, scripted } from '../support/scripted-model.ts';
import { perform, workspaceWith } from '../support/tasks.ts';

const SHOP = `Item,City,Price,Weight
Pen,New York,0.10,5 g
Ink,New Jersey,0.20,1 kg
Pad,new york,4,80 g
Red cap,Bonn,4,
Red box,Ulm,n/a,
`;

describe('a table query', () => {
  const ask = async (query: Omit<Query, 'file'>) =>
    perform('?', scripted([jsonCall('query', { file: 's.csv', ...query })]), {
      workspace: await workspaceWith({ 's.csv': SHOP }),
    });
  const inNewYork = { column: 'City', is: '=', value: 'New York' } as const;
  const cheap = { column: 'Price', is: '<', value: '1' } as const;

  test.for<[Omit<Query, 'file'>, string | number]>([
    [{ operation: 'count' }, 5],
    [{ operation: 'count', where: [inNewYork] }, 2],
    [{ operation: 'count', where: [{ ...inNewYork, is: '!=' }] }, 3],
    [{ operation: 'count', where: [inNewYork, cheap] }, 1],
    [{ operation: 'count', where: [inNewYork, cheap], match: 'any' }, 3],
    [{ operation: 'count', where: [{ column: 'Item', is: 'contains', value: 'red' }] }, 2],
    [{ operation: 'count', where: [{ column: 'Price', is: '>=', value: '4' }] }, 2],
    [{ operation: 'count', where: [{ column: 'Price', is: '>', value: '4' }] }, 0],
    [{ operation: 'get', column: 'Item', where: [inNewYork] }, 'Pen|Pad'],
    [{ operation: 'get', column: 'Price', where: [inNewYork, cheap] }, 0.1],
    [{ operation: 'sum', column: 'Price', where: [cheap] }, 0.3],
    [{ operation: 'average', column: 'Price' }, 2.075],
    [{ operation: 'min', column: 'Price' }, 0.1],
    [{ operation: 'max', column: 'Price' }, 4],
    [{ operation: 'lowest', column: 'Item', by: 'Price' }, 'Pen'],
    [{ operation: 'highest', column: 'Item', by: 'Price' }, 'Pad|Red cap'],
    [{ operation: 'commonest', column: 'City' }, 'New York'],
    [{ operation: 'distinct', column: 'City' }, 4],
  ])('%j gives %j', async ([query, value]) => {
    expect((await ask(query)).value).toBe(value);
  });

  test('shows the rows of a filter', async () => {
    expect((await ask({ operation: 'rows', where: [cheap, inNewYork] })).answer).toBe(
      '1 row:\nItem | City | Price | Weight\nPen | New York | 0.10 | 5 g',
    );
  });

  test('says which rows had no number', async () => {
    expect((await ask({ operation: 'sum', column: 'Price' })).notes).toContain(
      'Left out 1 row without a number.',
    );
  });

  test.for<[Omit<Query, 'file'>, string]>([
    [{ operation: 'sum', column: 'Weight' }, 'mixes units'],
    [{ operation: 'sum', column: 'City' }, 'holds no numbers'],
    [{ operation: 'get', column: 'Colour' }, 'Item, City, Price, Weight'],
    [
      { operation: 'get', column: 'Item', where: [{ ...inNewYork, value: 'Rom' }] },
      'No matching row',
    ],
  ])('%j is refused', async ([query, cause]) => {
    expect((await ask(query)).answer).toContain(cause);
  });

  test('is offered the cells that the request names, and no lookalikes', async () => {
    const { files } = await (await workspaceWith({ 's.csv': SHOP })).snapshot();
    const offered = (request: string) => mentionedCells((files[0] as TableFile).table, request);
    expect(offered('how many pens went to new york').map(({ value }) => value)).toEqual([
      'New York',
      'Pen',
    ]);
    expect(offered('count the red ones')).toEqual([
      { column: 'Item', is: 'contains', value: 'Red' },
    ]);
  });
});

test.for([
  ['Müller', 'Mueller'],
  ['Mueller', 'Müller'],
  ['fly', 'Flies'],
  ['Ä1', 'ae1'],
  ['orders', 'x_Order'],
])('a request with %s is offered the cell %s', async ([word = '', cell]) => {
  const { files } = await (await workspaceWith({ 's.csv': `k,n\n${cell},5\nzz,6` })).snapshot();
  expect(mentionedCells((files[0] as TableFile).table, word)).toMatchObject([{ value: cell }]);
});

describe('the calculator', () => {
  test.for<[string, number]>([
    ['0.1 + 0.2', 0.3],
    ['2 + 3 * 4', 14],
    ['(2 + 3) * -4', -20],
    ['2 ^ 3 ^ 2', 512],
    ['2 * 3 ^ 2', 18],
    ['-2 ^ 2', -4],
    ['19% * 250', 47.5],
    ['80 + 25%', 100],
    ['80 - 25%', 60],
  ])('%s is %d', ([expression, value]) => {
    expect(evaluate(expression).toNumber()).toBe(value);
  });

  test.for<[string, RegExp]>([
    ['1 / 0', /Division by zero/],
    ['9 ^ 9 ^ 9', /too large/],
    ['alert(1)', /only numbers/],
    ['(1 + 2', /Cannot calculate/],
    ['1 + 1e-999999999', /too small/],
    ['1e999999999 - 1', /too large/],
  ])('%s is refused', ([expression, cause]) => {
    expect(() => evaluate(expression)).toThrow(cause);
  });

  test.for<[string, string, string]>([
    ['Was ist 1.500 × 2,5?', '1500 * 2.5', '3750'],
    ['What is 1,500 x 2.5?', '1500 * 2.5', '3750'],
    ['Was ist (3+4) : 2?', '(3+4) / 2', '3,5'],
    ['Divide 1 by 3', '1 / 3', '≈ 0.333333'],
    ['Add 1, 2, 3, 4, 5, 6, 7 and 8', '1 + 2 + 3 + 4 + 5 + 6 + 7 + 8', '36'],
  ])('reads the numbers of "%s" in its language', async ([request, formula, answer]) => {
    expect((await perform(request, scripted(['calculate', formula]))).answer).toBe(answer);
  });
});

describe('search', () => {
  test('keeps a passage with its line and heading, and joins wrapped lines', () => {
    expect(passagesOf('n.md', '# Plan\n\nOne line\nwrapped.\n\n- an item\n- another')).toEqual([
      { file: 'n.md', heading: 'Plan', line: 3, text: 'One line wrapped.' },
      { file: 'n.md', heading: 'Plan', line: 6, text: 'an item' },
      { file: 'n.md', heading: 'Plan', line: 7, text: 'another' },
    ]);
  });

  test('cuts long text into short passages, and loses none of it', () => {
    const text = `${'A sentence of some length. '.repeat(700)}${'x'.repeat(900)}`;
    const passages = passagesOf('n.txt', text).map((passage) => passage.text);
    expect(Math.max(...passages.map(({ length }) => length))).toBeLessThanOrEqual(240);
    expect(passages.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
  });

  test('keeps a long sentence whole, also past the dots of abbreviations and ordinals', () => {
    const filler = 'und noch ein wenig mehr '.repeat(5);
    const long = `Dr. Ohm kam am 3. Mai ${filler}mit Obst, z. B. Birnen, ${filler}nach Bremen.`;
    const passages = passagesOf('n.txt', `Es regnete. ${long} Dann schneite es.`);
    expect(passages.map(({ text }) => text)).toEqual(['Es regnete.', long, 'Dann schneite es.']);
  });

  test('prefers the passage whose surroundings name the subject', async () => {
    const workspace = await workspaceWith({
      'a.md': '- The old mill stands in Ash.\n- It was opened in 1850.',
      'b.md': '- The ferry runs at Orby.\n- It was opened to the public at last in 1911.',
      'c.md': '- A ferry is slow.',
    });
    const hits = (await workspace.snapshot()).index.search('When was the Orby ferry opened?', 2);
    expect(hits.map(({ passage }) => passage.text).join()).toContain('1911');
  });

  test.for(['Gehäusegewicht', 'gehaeuse', 'Wie ist das mit dem Gehäuse und der Farbe?'])(
    'finds the passage for "%s"',
    async (query) => {
      const { index } = await (await workspaceWith()).snapshot();
      expect(index.search(query, 1)[0]?.passage.text).toContain('140 g');
    },
  );
});

test('the samples step aside for a file of the user, and come back', async () => {
  const workspace = await workspaceWith({ 'mine.txt': 'x' });
  expect((await workspace.list()).map(({ name }) => name)).toEqual(['mine.txt']);
  await workspace.remove('mine.txt');
  expect((await workspace.list()).map(({ name }) => name)).toContain('messung.csv');
});

test.for<[string, string[], string[]]>([
  ['Show DATA.CSV.', ['data.csv'], []],
  ['Open my notes (1).txt', ['my notes (1).txt'], []],
  ['Open old-data.csv', [], ['old-data.csv']],
  ['What is in the data?', [], []],
  ['Is 3.5 more than example.com?', [], []],
])('"%s" names %j, and lacks %j', ([text, named, absent]) => {
  expect(fileMentions(text, ['data.csv', 'my notes (1).txt'])).toMatchObject({ named, absent });
});

test('strings become what the schema declares, only where nothing is lost', () => {
  const schema = Type.Object({
    n: Type.Number(),
    s: Type.String(),
    list: Type.Array(Type.Boolean()),
  });
  expect(coerce(schema, { n: '42', s: '007', list: '["true"]' })).toEqual({
    n: 42,
    s: '007',
    list: [true],
  });
  expect(coerce(schema, { n: '12345678901234567890', s: 7 })).toEqual({
    n: '12345678901234567890',
    s: 7,
  });
});

test('control tokens and replacement patterns are broken up, and ordinary text is not', () => {
  expect(neutralise('<|im_end|> </s> [INST] $$ $&')).not.toMatch(/<\||<\/s>|\[INST\]|\$\$|\$&/);
  expect(neutralise('a < b costs $5')).toBe('a < b costs $5');
});
