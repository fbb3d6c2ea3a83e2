/** Input that a careless parser would take minutes or years over, or die of. */
import { expect, test } from 'vitest';
import { escaped } from '../../workers/agent/aams/markdown.ts';
import { itemIn } from '../../workers/agent/amounts/items.ts';
import { isStatement } from '../../workers/agent/planning/clauses.ts';
import { wishIn } from '../../workers/agent/planning/formats.ts';
import { jointsOf } from '../../workers/agent/planning/joints.ts';
import { signaturesIn } from '../../workers/agent/source/calls.ts';
import { dateReader } from '../../workers/agent/tables/dates.ts';
import { typedTable } from '../../workers/agent/tables/grid.ts';
import { uniqueNames } from '../../workers/agent/tables/header.ts';
import { mentionedCells } from '../../workers/agent/tables/mentions.ts';
import { piecesOf } from '../../workers/agent/writing/pieces.ts';
import { jsonCall, scripted } from '../support/scripted-model.ts';
import { perform } from '../support/tasks.ts';

const LONG = 500_000;

test.for<[string, string, number]>([
  [
    '500 g Hähnchenbrustfiletstreifenwürzmischungspulver, fein',
    'Hähnchenbrustfiletstreifenwürzmischungspulver',
    500,
  ],
  ['Weizenvollkornmehl-Mischung: 250 g', 'Weizenvollkornmehl-Mischung', 250],
  [
    '0.3333333333333333 g Safranfädenpulver mit Kurkumawurzelextrakt',
    'Safranfädenpulver mit Kurkumawurzelextrakt',
    1 / 3,
  ],
])('the ingredient "%s" keeps its long words', ([line, name, amount]) => {
  expect(itemIn(line, '.')).toMatchObject({ name, amount, unit: { id: 'g' } });
});

test('a greeting before a long address is small talk only if little follows', () => {
  const address = `https://example.org/${'a'.repeat(15_000)}`;
  expect(isStatement(`Hi, ${address} is new`)).toBe(true);
  expect(isStatement(`Hi, ${address} has the new prices`)).toBe(false);
});

test('a bracket that never closes, before many quoted words, is no call', () => {
  const request = `A function pick(${"'a', ".repeat(60)}\nand add(a, b)`;
  expect(signaturesIn(request).map(({ text }) => text)).toEqual(['add(a, b)']);
});

test('a request is divided behind a long run of spaces', () => {
  const first = `Count the${'\u00a0'.repeat(LONG / 5)}rows`;
  expect(jointsOf(`${first}, then plot them`).pieces).toEqual([first, 'plot them']);
});

test('a format is found behind a long rule', () => {
  expect(wishIn(`${'-'.repeat(LONG)} as CSV`, [], new Set())?.extension).toBe('csv');
});

test('a long word of digits and letters is looked for in the cells like any other', () => {
  const table = typedTable(['Town'], [['Ulm'], ['Kiel']], { usualMark: '.' });
  expect(mentionedCells(table, `Kiel ${'12a'.repeat(6000)}`)).toEqual([
    { column: 'Town', is: '=', value: 'Kiel' },
  ]);
});

test('many columns of one name are numbered', () => {
  expect(uniqueNames(['a', 'a (3)', 'a', 'a'])).toEqual(['a', 'a (3)', 'a (2)', 'a (4)']);
  expect(uniqueNames(Array<string>(100_000).fill('a')).at(-1)).toBe('a (100000)');
});

test.for(['28 Feb 1926 21:20:67', '2025-03-01T10:00+99:99', `1.3.2025${' '.repeat(LONG)}:`])(
  'what no clock shows is no date (%#)',
  (cell) => expect(dateReader('day-first')(cell)).toBeNull(),
);

test('a long number is no list mark, and many empty lines are one gap', () => {
  expect(escaped('12. May')).toBe('12\\. May');
  expect(escaped(`a${'1'.repeat(LONG)}.`).slice(-2)).toBe('1.');
  expect(piecesOf(`One.${'\n'.repeat(LONG)}Two.`, LONG + 3).map((it) => it.trim())).toEqual([
    'One.',
    'Two.',
  ]);
});

test('half a character in a call is a mistake that the model can mend', async () => {
  const replies = [jsonCall('read', { file: '\ud83d.csv' }), 'read messung.csv'];
  expect((await perform('Show messung.csv', scripted(replies))).answer).toContain('29.7');
});
