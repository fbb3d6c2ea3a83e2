import { describe, expect, test } from 'vitest';
import type { Entry } from '../../workers/contracts/events.ts';
import { scripted } from '../support/scripted-model.ts';
import { perform, workspaceWith } from '../support/tasks.ts';

const BOOKINGS = `Day,Payee,Way,Amount
2026-01-05,Alba,Card,-0.10
2026-01-09,Birk,Cash,-30
2026-02-01,Werft,Wire,500
2026-02-03,Alba,Cash,-19.90
2026-02-20,Cedar,Card,-50
`;

const ask = async (request: string, query: string) =>
  perform(request, scripted(['answer', 'query t.csv', query]), {
    workspace: await workspaceWith({ 't.csv': BOOKINGS }),
  });

const SUM = 'SELECT SUM([Amount]) FROM t';
const PAIR = "WHERE [Payee] = 'Alba' VS [Payee] = 'Birk'";

test.for<[request: string, query: string, value: number | string, text?: string]>([
  ['Who is first?', 'first: SELECT [Payee] FROM t', 'Alba'],
  ['The last by cash?', "last: SELECT [Amount] FROM t WHERE [Way] = 'Cash'", -19.9],
  ['Who follows Birk?', "next: SELECT [Payee] FROM t WHERE [Payee] = 'Birk'", 'Werft'],
  ['Who precedes Cedar?', "previous: SELECT [Payee] FROM t WHERE [Payee] = 'Cedar'", 'Alba'],
  ['The span?', 'range: SELECT MAX([Amount]) - MIN([Amount]) FROM t', 550],
  ['Alba against Birk?', `difference: ${SUM} ${PAIR}`, 10, '10 (Alba: -20; Birk: -30)'],
  ['Alba against Birk, by cash?', `difference: ${SUM} ${PAIR} AND [Way] = 'Cash'`, 10.1],
  ['Who got more, Alba or Birk?', `which more: ${SUM} ${PAIR}`, 'Birk'],
  ['Who is rarer, Alba or Birk?', `which less: SELECT COUNT(*) FROM t ${PAIR}`, 'Birk'],
  [
    'Card or cash?',
    "which more: SELECT COUNT(*) FROM t WHERE [Way] = 'Card' VS [Way] = 'Cash'",
    'Card|Cash',
  ],
  [
    'January or February?',
    `which more: ${SUM} WHERE [Day] = 'January' VS [Day] = 'February'`,
    'February',
  ],
  ['The share of Alba?', `percent: ${SUM} WHERE [Payee] = 'Alba'`, 20, '20 % (-20 of -100)'],
  ['How much of it is cash?', "percent: SELECT COUNT(*) FROM t WHERE [Way] = 'Cash'", 40],
  ['The best month?', 'highest: SELECT MONTH([Day]) FROM t ORDER BY SUM([Amount]) DESC', '2026-02'],
  [
    'The 2 worst ways?',
    'lowest: SELECT [Way] FROM t ORDER BY SUM([Amount]) ASC LIMIT 2',
    'Card|Cash',
  ],
])('%s', async ([request, query, value, text]) => {
  expect(await ask(request, query)).toMatchObject({ value, ...(text && { answer: text }) });
});

test('the last row has no next one, and the task says so', async () => {
  const report = await ask('After Cedar?', "next: SELECT [Payee] FROM t WHERE [Payee] = 'Cedar'");
  expect(report.status).toBe('failed');
  expect(report.answer).toContain('There is no next row.');
});

describe('a join', () => {
  const orders = 'No,Customer,Count,Sum\n1,7,2,40\n2,8,1,25\n3,7,3,10\n4,99,1,1\n';
  const byCity = async (customers: string) =>
    perform(
      'What is the sum by city?',
      scripted([
        'answer',
        'query o.csv + customers.csv',
        'total: SELECT SUM([Sum]) FROM t GROUP BY [City]',
      ]),
      { workspace: await workspaceWith({ 'o.csv': orders, 'customers.csv': customers }) },
    );

  test('goes by the columns that agree in name and values, and keeps the rows without a match', async () => {
    const { answer, notes } = await byCity('Id,City\n1,Ulm\n2,Ulm\n3,Ulm\n7,Kiel\n8,Bonn\n');
    expect(answer).toBe('3 groups:\nCity | Total Sum\nBonn | 25\nKiel | 50\n(empty) | 1');
    expect(notes).toContain(
      'Joined “Customer” in o.csv to “Id” in customers.csv; no match for 1 row.',
    );
  });

  test('is not offered on a key that repeats', async () => {
    expect((await byCity('Id,City\n7,Kiel\n7,Bonn\n8,Bonn\n')).status).toBe('failed');
  });
});

describe('the last result', () => {
  async function session() {
    const workspace = await workspaceWith({ 't.csv': BOOKINGS });
    const earlier: Entry[] = [];
    const run = async (request: string, ...replies: string[]) => {
      const report = await perform(request, scripted(replies), { workspace, earlier });
      earlier.push(...report.events);
      return report;
    };
    await run(
      'Show February',
      'answer',
      'query t.csv',
      "show: SELECT * FROM t WHERE [Day] = 'February'",
    );
    return { run, workspace };
  }
  const ON_IT = ['answer', 'query the last result'];

  test('can be narrowed again and again, and the answer tells each step', async () => {
    const { run } = await session();
    await run('Of those, under 0?', 'those', ...ON_IT, 'show: SELECT * FROM t WHERE [Amount] < 0');
    const { value, notes } = await run('In the last result: the sum?', ...ON_IT, `total: ${SUM}`);
    expect(value).toBe(-69.9);
    expect(notes).toEqual([
      'Added up “Amount” (2 of 2 rows in the last result).',
      'Before that: Took the rows where “Amount” is below 0 (2 of 3 rows in the last result).',
      'Before that: Took the rows where “Day” is in February (3 of 5 rows in t.csv).',
    ]);
  });

  test('is left aside where the model finds nothing that points at it', async () => {
    const { run } = await session();
    expect((await run('The sum?', 'none', 'answer', 'query t.csv', `total: ${SUM}`)).value).toBe(
      400,
    );
  });

  test('is saved whole, and is still there afterwards', async () => {
    const { run, workspace } = await session();
    await run('Save the last result as a.csv', 'create a.csv', 'answer', 'read the last result');
    expect(new TextDecoder().decode(await workspace.bytes('a.csv')).split('\n')).toHaveLength(5);
    expect((await run('The sum of those?', 'those', ...ON_IT, `total: ${SUM}`)).value).toBe(430.1);
  });
});
