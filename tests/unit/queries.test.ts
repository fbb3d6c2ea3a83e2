import { describe, expect, test } from 'vitest';
import { periodsIn } from '../../workers/agent/tables/periods.ts';
import { scripted } from '../support/scripted-model.ts';
import { perform, workspaceWith } from '../support/tasks.ts';

const TRIPS = `Day;Driver;Fare
30.12.2025;Ann;0,10
05.03.2026;Bo;9,00
31.03.2026;ann;0,20
01.04.2026;Cy;9,00
;;4,00
02.04.2026;Di;
`;

const ask = async (request: string, query: string) =>
  perform(request, scripted(['query t.csv', query]), {
    workspace: await workspaceWith({ 't.csv': TRIPS }),
  });

const bodyOf = async (request: string, query: string) =>
  (await ask(request, query)).answer.split('\n').slice(2);

test.for<[string, string[]]>([
  ['im März 2026 oder im Mai', ['2026-03', '--05']],
  ['vom 1.3.2026 bis 15. April, ab 24.12.', ['2026-03-01', '--04-15', '--12-24']],
  ['on March 5th, 2026 and 2025-12-30, or in 2024', ['2026-03-05', '2025-12-30', '2024']],
  ['may I see 3.5 or 2026.50 or 12345 in Mainz?', []],
])('"%s" names the periods %j', ([request, periods]) => {
  expect(periodsIn(request, 'de').map(({ iso }) => iso)).toEqual(periods);
});

describe('a condition on dates', () => {
  test.for<[string, string, number]>([
    ['What was the fare in March?', "[Day] = 'March'", 9.2],
    ['What was the fare in 2025?', "[Day] = '2025'", 0.1],
    ['What was the fare after March 2026?', "[Day] > 'March 2026'", 9],
    ['The fare from 31.03.2026 until April', "[Day] >= '31.03.2026' AND [Day] <= 'April'", 9.2],
    ['The fare of Ann in 2026, under 5', "[Driver] = 'Ann' AND [Day] = '2026' AND [Fare] < 5", 0.2],
  ])('%s', async ([request, where, value]) => {
    expect((await ask(request, `total: SELECT SUM([Fare]) FROM t WHERE ${where}`)).value).toBe(
      value,
    );
  });

  test('is told in words', async () => {
    const { notes } = await ask(
      'How many were before March 2026?',
      "count: SELECT COUNT(*) FROM t WHERE [Day] < 'March 2026'",
    );
    expect(notes[0]).toBe(
      'Counted the rows where “Day” is before March 2026 (1 of 6 rows in t.csv).',
    );
  });
});

describe('groups', () => {
  test('add up exactly, and keep the rows that have no value', async () => {
    const { answer, notes } = await ask(
      'What is the fare per driver?',
      'total: SELECT SUM([Fare]) FROM t GROUP BY [Driver]',
    );
    expect(answer).toBe('4 groups:\nDriver | Total Fare\nAnn | 0.3\nBo | 9\nCy | 9\n(empty) | 4');
    expect(notes).toEqual([
      'Added up “Fare” for each “Driver” (5 of 6 rows in t.csv).',
      'Left out 1 row without a number.',
    ]);
  });

  test('cannot stand in for a condition on a value that the request names', async () => {
    const query = (where: string) =>
      `total: SELECT SUM([Fare]) FROM t${where} GROUP BY YEAR([Day])`;
    expect((await ask('What did Ann take per year?', query(''))).status).toBe('failed');
    expect(await bodyOf('What did Ann take per year?', query(" WHERE [Driver] = 'Ann'"))).toEqual([
      '2025 | 0.1',
      '2026 | 0.2',
    ]);
  });

  test('go by month and by year, in the order of time', async () => {
    expect(
      await bodyOf('How many per month?', 'count: SELECT COUNT(*) FROM t GROUP BY MONTH([Day])'),
    ).toEqual(['2025-12 | 1', '2026-03 | 2', '2026-04 | 2', '(empty) | 1']);
    expect(
      await bodyOf(
        'What is the most per year?',
        'highest: SELECT MAX([Fare]) FROM t GROUP BY YEAR([Day])',
      ),
    ).toEqual(['2025 | 0.1', '2026 | 9', '(empty) | 4']);
  });
});

describe('an order', () => {
  test('goes by value, not by spelling, with the gaps last', async () => {
    const rows = await bodyOf('Sort by day', 'sorted: SELECT * FROM t ORDER BY [Day] DESC');
    expect(rows.map((row) => row.slice(0, 5))).toEqual([
      '02.04',
      '01.04',
      '31.03',
      '05.03',
      '30.12',
      ' | | ',
    ]);
  });

  test('gives the top few, the latest, and every row of a tie', async () => {
    const driver = async (request: string, ending: string) =>
      (await ask(request, `highest: SELECT [Driver] FROM t ORDER BY ${ending}`)).value;
    expect(await driver('Who drove on the last 2 days?', '[Day] DESC LIMIT 2')).toBe('Di|Cy');
    expect(await driver('Who had the highest fare?', '[Fare] DESC')).toBe('Bo|Cy');
  });
});
