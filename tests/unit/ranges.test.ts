import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { rangesIn } from '../../workers/agent/tables/ranges.ts';
import { payloadsOf } from '../../workers/contracts/events.ts';
import { scripted } from '../support/scripted-model.ts';
import { perform, workspaceWith } from '../support/tasks.ts';
import { toTable, tuned } from '../support/tuned-model.ts';

const TODAY = new Date(2026, 1, 18);
const EVERY_DAY = Array.from({ length: 900 }, (_, back) =>
  new Date(Date.UTC(2026, 1, 18 - back)).toISOString().slice(0, 10),
);

const datings = (request: string, dates = EVERY_DAY) =>
  rangesIn(request).map((range) => range.among(dates, TODAY));

test.for<[string, ...string[]]>([
  ['sales in Q2', '2025-04-01/2025-06-30'],
  ['q1', '2026-01-01/2026-03-31'],
  ['Q3 2024 or 2025-Q4', '2024-07-01/2024-09-30', '2025-10-01/2025-12-31'],
  ['the second quarter of 2024', '2024-04-01/2024-06-30'],
  ['im 3. Quartal 2024', '2024-07-01/2024-09-30'],
  ['des ersten Quartals', '2026-01-01/2026-03-31'],
  ['Q1 last year', '2025-01-01/2025-03-31'],
  ['im zweiten Quartal des Vorjahres', '2025-04-01/2025-06-30'],
  ['the last quarter of 2024', '2024-10-01/2024-12-31'],
  ['first half of 2024, 2. Halbjahr', '2024-01-01/2024-06-30', '2025-07-01/2025-12-31'],
  ["last quarter's spending", '2025-10-01/2025-12-31'],
  ['letzten Monat und im Vormonat', '2026-01', '2026-01'],
  ['im vorletzten Monat', '2025-12'],
  ['this year or next month', '2026', '2026-03'],
  ['im März letzten Jahres', '2025-03'],
  ['letzte Woche', '2026-02-09/2026-02-15'],
  ['the last 30 days', '2026-01-20/2026-02-18'],
  ['in den letzten drei Monaten', '2025-11-19/2026-02-18'],
  ['over the past year', '2025-02-19/2026-02-18'],
  ['year to date', '2026-01-01/2026-02-18'],
  ['What was the last year with a win?'],
  ['a quarter of Q5, FAQ1, the first half of the list, the last 3 rows'],
  ['vor Jahren, vor Monaten'],
])('on 18 February 2026, "%s" has its days', ([request, ...periods]) => {
  expect(datings(request).map(({ value }) => value)).toEqual(periods);
});

test.for<[string, string[], string, string | undefined]>([
  ['last quarter', ['2024-05-03', '2024-08-09'], '2024-04-01/2024-06-30', '2024-08-09'],
  ['this year', ['2023-05-03', '2024-08-09T10:00'], '2024', '2024-08-09'],
  ['last month', ['2024-08-01', '2024-08-30'], '2024-08', '2024-08-30'],
  ['last month', ['2025-11-03', '2026-02-02'], '2026-01', undefined],
  ['last month', ['2026-02-02'], '2026-01', undefined],
  ['last month', ['2027-05-05'], '2026-01', undefined],
  ['next month', ['2024-08-09'], '2026-03', undefined],
  ['Q2', ['2023-05-03', '2024-01-09'], '2023-04-01/2023-06-30', undefined],
])('"%s" in a table of %j is %s, seen from %s', ([request, dates, value, asOf]) => {
  expect(datings(request, dates).map((it) => [it.value, it.asOf])).toEqual([[value, asOf]]);
});

describe.for([scripted, tuned])('in a question, untuned and tuned', (modelOf) => {
  beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'], now: TODAY }));
  afterEach(() => void vi.useRealTimers());

  const FEES = 'Day,Fee\n2025-03-31,1\n2025-04-01,2\n2025-06-30,4\n2025-07-01,8\n';
  const ask = async (request: string, rest: string, table = FEES) =>
    perform(
      request,
      modelOf([...toTable(modelOf, 't.csv'), `total: SELECT SUM([Fee]) FROM t ${rest}`]),
      {
        workspace: await workspaceWith({ 't.csv': table }),
      },
    );

  test('a quarter that is named cannot be left out', async () => {
    const { events } = await ask('Total fee in Q2 2025?', '');
    expect(payloadsOf(events, 'tool.called')).toEqual([]);
    expect((await ask('Total fee?', '')).value).toBe(15);
  });

  test('a quarter has its first and its last day, and the answer names them', async () => {
    const { value, notes } = await ask(
      'Total fee in Q2 2025?',
      "WHERE [Day] = 'second quarter 2025'",
    );
    expect(value).toBe(6);
    expect(notes[0]).toBe(
      'Added up “Fee” where “Day” is in the period 1 April 2025 to 30 June 2025 (2 of 4 rows in t.csv).',
    );
    expect((await ask('Total fee after Q2?', "WHERE [Day] > 'second quarter'")).value).toBe(8);
  });

  test("the answer says when the table's latest date stood in for today", async () => {
    const { value, notes } = await ask(
      'Wie hoch ist Fee im letzten Quartal?',
      "WHERE [Day] = 'letzten Quartal'",
    );
    expect(value).toBe(6);
    expect(notes[0]).toMatch(
      /im Zeitraum 1\. April 2025 bis 30\. Juni 2025.*letzten Datum der Tabelle aus, dem 1\. Juli 2025/,
    );
  });

  test('figures are grouped by quarter', async () => {
    const { answer } = await ask('Total fee per quarter', 'GROUP BY QUARTER([Day])');
    expect(answer.split('\n').slice(2)).toEqual(['2025-Q1 | 1', '2025-Q2 | 6', '2025-Q3 | 8']);
  });

  test("a table's own quarters are cells, and no dates", async () => {
    const table = 'Day,Term,Fee\n2025-01-05,Q2,1\n2025-04-05,Q3,2\n';
    expect((await ask('Total fee in Q2?', "WHERE [Term] = 'Q2'", table)).value).toBe(1);
    expect((await ask('Total fee in Q2?', "WHERE [Day] = 'second quarter'", table)).status).toBe(
      'failed',
    );
  });
});
