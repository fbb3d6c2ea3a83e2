import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { has, sharesOut, type Fact } from '../../bench/checks/facts.ts';
import { faultsOfReply, type Reply } from '../../bench/checks/reply.ts';
import { faultsOf, type Wanted } from '../../bench/checks/results.ts';
import { madeUpPdf } from '../../bench/made-up-pdf.ts';
import { Records } from '../../bench/scenarios/plans/records.ts';
import { drawn, file, kept, saved, told } from '../../bench/scenarios/plans/wanted.ts';
import { OWN } from '../../bench/suites/suites.ts';
import type { Figure } from '../../workers/agent/artifacts/charts/chart.ts';
import { joined, materialOf, type Material } from '../../workers/agent/artifacts/material.ts';
import { render } from '../../workers/agent/artifacts/writers/writers.ts';
import { typedTable } from '../../workers/agent/tables/grid.ts';
import { answerFrom, type Answer, type Language } from '../../workers/contracts/answer.ts';
import type { LogEvent, Payload } from '../../workers/contracts/events.ts';
import { reportOf } from '../../workers/contracts/report.ts';
import { readParts, readTable, textIn } from '../support/reading.ts';
import { scripted } from '../support/scripted-model.ts';
import { perform } from '../support/tasks.ts';

const said = (text: string, more: Partial<Answer> = {}) => answerFrom({ text, basis: '', ...more });

function endedWith(answer: Answer, ...before: Payload[]) {
  const end: Payload = { type: 'task.ended', outcome: { status: 'done', answer }, artifacts: [] };
  return reportOf([...before, end].map((payload) => ({ payload }) as LogEvent));
}

const DONE = endedWith(said('Done.'));

function tableOf(facts: Fact[], type?: Figure['type']): Material {
  const rows = facts.map((fact) => fact.map((term) => String(term).split('|')[0] ?? ''));
  const table = typedTable(['Name', 'Sum'], rows, { usualMark: '.' });
  const query = { operation: 'sum', column: 'Sum', group: 'Name' } as const;
  const charts = type && { rows: table, figures: [{ type, title: 'Sum by Name', query }] };
  return materialOf(said(''), { table, ...(charts && { charts }) });
}

const filed = async (name: string, material: Material, language: Language = 'en') => ({
  [name]: await render({ title: 'Result', ...material, file: name, language }),
});

const passes = async (wanted: Wanted, files: Record<string, Uint8Array>, report = DONE) =>
  (await faultsOf([wanted], report, files)).length === 0;

const totals = (kiel: number, bonn: number): Fact[] => [
  ['Kiel', kiel],
  ['Bonn', bonn],
  ['Ulm', 7],
];
const RIGHT = totals(1204.5, 30.25);
const WRONG = {
  'a cent off': totals(1204.51, 30.25),
  swapped: totals(30.25, 1204.5),
  short: RIGHT.slice(1),
};

test.for<[string, string | number, boolean]>([
  ['Kiel | 1.204,50', 1204.5, true],
  ['Kiel | -1,204.50', 1204.5, true],
  ['≈ 33.333333', 100 / 3, true],
  ['11204.5', 1204.5, false],
  ['2025-03-14 and 14.03.2025', 14, false],
  ['A-17, B17', 17, false],
  ['A-170', 'A-17', false],
  ['Westport', 'West', false],
  ['am 14.03.2025', '2025-03-14|14.03.2025', true],
])('"%s" has %s: %s', ([line, term, isThere]) => {
  expect(has(line, term)).toBe(isThere);
});

test.for(['csv', 'tsv', 'xlsx', 'docx', 'md', 'html', 'zip'])(
  'a table in a real %s file passes only with every true figure in its row',
  async (ending) => {
    const [name, wanted] = [`a.${ending}`, saved(`.${ending}`, ...RIGHT)];
    expect(await passes(wanted, await filed(name, tableOf(RIGHT)))).toBe(true);
    for (const wrong of Object.values(WRONG))
      expect(await passes(wanted, await filed(name, tableOf(wrong)))).toBe(false);
  },
);

const CHARTS = (['bar', 'line', 'pie'] as const).flatMap((type) =>
  ['svg', 'html', 'docx'].map((ending) => [type, ending] as const),
);

test.for(CHARTS)(
  'a %s chart in a real %s file passes only with the true figures',
  async ([type, ending]) => {
    const name = `a.${ending}`;
    for (const language of ['en', 'de'] as const)
      expect(await passes(drawn(RIGHT), await filed(name, tableOf(RIGHT, type), language))).toBe(
        true,
      );
    for (const wrong of Object.values(WRONG))
      expect(await passes(drawn(RIGHT), await filed(name, tableOf(wrong, type)))).toBe(false);
  },
);

test.for(['docx', 'html'])('a table in a %s file is no chart', async (ending) => {
  expect(await passes(drawn(RIGHT), await filed(`a.${ending}`, tableOf(RIGHT)))).toBe(false);
});

test('a missing file, another name and a file that only bears the ending all fail', async () => {
  const text = new TextEncoder().encode('Kiel,1204.5\nBonn,30.25\nUlm,7');
  expect(await passes(saved('a.csv', ...RIGHT), { 'a.csv': text })).toBe(true);
  expect(await passes(saved('a.csv', ...RIGHT), {})).toBe(false);
  expect(await passes(saved('a.csv', ...RIGHT), { 'data.csv': text })).toBe(false);
  expect(await passes(saved('.docx', ...RIGHT), { 'a.docx': text })).toBe(false);
  expect(
    await passes(saved('.zip', 'a.csv', ...RIGHT), { 'a.zip': zipSync({ 'a.csv': text }) }),
  ).toBe(true);
});

test('a filtered list fails with a row too many', async () => {
  const towns = new Records(RIGHT.map(([Name = '', Sum = 0]) => ({ Name, Sum: Number(Sum) })));
  const wanted = file(
    'a.csv',
    towns.only('Name', ({ Sum }) => Sum > 10),
  );
  expect(await passes(wanted, await filed('a.csv', tableOf(RIGHT.slice(0, 2))))).toBe(true);
  expect(await passes(wanted, await filed('a.csv', tableOf(RIGHT)))).toBe(false);
});

test.for<[string[], boolean]>([
  [['Home 700', 'Food 81.5', 'Travel 40', 'Fun 13'], true],
  [['Home 700', 'Food 81.5', 'Other 53'], true],
  [['Home 700', 'Other 134.5'], false],
  [['Home 700', 'Food 81.5', 'Travel 40'], false],
  [['Home 700', 'Food 60', 'Travel 40', 'Fun 34.5'], false],
])("categories of the agent's own choosing: %j passes: %s", ([lines, isRight]) => {
  expect(sharesOut(lines, [700, 81.5, 40, 13])).toBe(isRight);
});

test('right files do not save a task that failed', async () => {
  const files = await filed('a.csv', tableOf(RIGHT));
  const faults = await faultsOf([saved('a.csv', ...RIGHT)], { ...DONE, status: 'failed' }, files);
  expect(faults).toEqual(['ended as failed']);
});

test("a value counts in a step's answer, and not in the model's own words or a whole table", async () => {
  const subtasks = [{ id: 1, text: 'Add', needs: [], check: 'answer' as const }];
  const plan = { understood: '', subtasks, decisions: [], open: [] };
  const outcome = { status: 'done', answer: said('1,204.5', { value: 1204.5 }) } as const;
  const planned = endedWith(
    said('1 of 1 done.'),
    { type: 'plan.made', plan, by: 'guardian', reopened: [] },
    { type: 'step.started', step: 1, role: 'guardian', reason: null },
    { type: 'step.ended', step: 1, outcome, artifacts: [], checked: '' },
  );
  expect(await passes(told(1204.5), {}, planned)).toBe(true);
  expect(await passes(told(1204.5, 7), {}, planned)).toBe(false);
  expect(await passes(told(7), {}, endedWith(said('7', { grounded: false })))).toBe(false);
  const listing = await perform('Show messung.csv', scripted(['read messung.csv']));
  expect(listing.answer).toContain('Nord');
  expect(await passes(told('Nord'), {}, listing)).toBe(false);
});

test('a fact is kept only if it went into the memory', async () => {
  const text = 'Remember that the van is due in May';
  const report = await perform(text, scripted(['remember', 'fact: the van ... in May']));
  expect(await passes(kept('van', 'May'), {}, report)).toBe(true);
  expect(await passes(kept('van', 'June'), {}, report)).toBe(false);
  expect(await passes(kept('van', 'May'), {}, endedWith(said(text)))).toBe(false);
});

const ROME: Reply = { language: 'en', about: ['rome'], mayWant: ['larger-model'] };

test.for<[string, Partial<Answer>, string[]]>([
  ['The capital is Rome.', {}, []],
  ['That needs a larger model.', { wants: 'larger-model' }, []],
  ['Which file do you mean?', { wants: 'reply' }, ['is neither useful nor a stated limit']],
  ['The capital is Milan.', {}, ['is neither useful nor a stated limit']],
  ['Das ist die Stadt Rome.', {}, ['is in the other language']],
  ['Rome is the city. '.repeat(4), {}, ['goes in circles']],
  ['Rome<|endoftext|>', {}, ['holds debris']],
  ['Rome 罗马', {}, ['holds debris']],
  ['', { wants: 'larger-model' }, ['is empty']],
])('the reply "%s" with %j has the faults %j', ([text, more, faults]) => {
  expect(faultsOfReply(ROME, endedWith(said(text, more)))).toEqual(faults);
});

test('a made-up PDF reads as its lines', async () => {
  expect(textIn(await readParts('a.pdf', madeUpPdf(['Grüße (alle)'])))).toContain('Grüße (alle)');
});

test.for<[string, number]>([
  ['plans-development', 16],
  ['plans', 40],
  ['first-messages', 30],
])('%s has %i tasks, half in each language', ([name, count]) => {
  const parts = OWN[name]?.map(({ part }) => part).sort();
  expect(parts).toEqual(['de', 'en'].flatMap((it) => Array<string>(count / 2).fill(it)));
});

/** By number only, so that a failure shows nothing of a sealed task. */
const PLANNED = ['plans-development', 'plans'].flatMap((name) =>
  (OWN[name] ?? []).map((scenario, at) => ({ id: `${name}-${at + 1}`, scenario })),
);

/** A file that holds what is wanted, from the agent's own writers. */
function answering(wanted: Extract<Wanted, { in: 'file' }>, language: Language) {
  const { name, facts = [], grouped } = wanted;
  const chart = wanted.chart ?? grouped?.map((amount, at) => [`Group ${'abcdefg'[at]}`, amount]);
  const parts = [
    ...(facts.length > 0
      ? [tableOf(facts.map((fact) => (fact.length > 1 ? fact : ['It', ...fact])))]
      : []),
    ...(chart ? [tableOf(chart, 'bar')] : []),
  ];
  return filed(/^\w/.test(name) ? name : `a${name || '.svg'}`, joined('', parts), language);
}

test.for(PLANNED)(
  '$id can be passed, and not by doing nothing or by copying its input',
  async ({ scenario }) => {
    if (scenario.expect.kind !== 'results') throw new Error('It names no results.');
    const inputs = Object.values(scenario.files).join('\n');
    for (const wanted of scenario.expect.results) {
      expect(await passes(wanted, {})).toBe(false);
      expect(
        JSON.stringify(wanted).includes('null') || JSON.stringify(wanted).includes('"facts":[]'),
      ).toBe(false);
      if (wanted.in !== 'file') continue;
      expect(await passes(wanted, await answering(wanted, scenario.part as Language))).toBe(true);
      const copy = { 'a.txt': new TextEncoder().encode(inputs) };
      const isListing =
        wanted.facts?.every(([term]) => typeof term === 'string') && wanted.name === '.html';
      if (!isListing) expect(await passes({ ...wanted, name: '' }, copy)).toBe(false);
    }
    for (const [name, text] of Object.entries(scenario.files))
      if (name.endsWith('.csv')) expect((await readTable(text)).warnings).toEqual([]);
  },
);
