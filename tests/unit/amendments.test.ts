import { describe, expect, test } from 'vitest';
import { payloadsOf, type Entry } from '../../workers/contracts/events.ts';
import type { Report } from '../../workers/contracts/report.ts';
import { scripted } from '../support/scripted-model.ts';
import { perform, workspaceWith } from '../support/tasks.ts';
import { toTable, tuned } from '../support/tuned-model.ts';

const SALES = `Date,City,Item,Units,Revenue
2024-03-04,Berlin,Lamp,1,1000
2025-02-10,Berlin,Lamp,2,100
2025-02-20,Berlin,Desk,3,300
2025-03-05,Berlin,Desk,4,50
2025-02-11,Kiel,Lamp,5,20
2025-03-12,Kiel,Chair,9,8
2025-05-12,Ulm,Chair,7,4
`;

type Turn = [request: string, ...replies: string[]];

const TO_TABLE = 'whatever leads to the table';
const asking = (request: string, query: string): Turn => [request, TO_TABLE, query];
const where = (conditions: string) => `show: SELECT * FROM t WHERE ${conditions}`;

const FEBRUARY = asking(
  'Total revenue of Berlin in February 2025?',
  "total: SELECT SUM([Revenue]) FROM t WHERE [City] = 'Berlin' AND [Date] = 'February 2025'",
);
const LARGE = asking(
  'How many have a revenue over 200?',
  'count: SELECT COUNT(*) FROM t WHERE [Revenue] > 200',
);
const BEST = asking(
  'Which item has the highest revenue?',
  'highest: SELECT [Item] FROM t ORDER BY [Revenue] DESC',
);
const MARCH: Turn = ['and for March?', where("[Date] = 'March'")];

describe.for([scripted, tuned])('untuned and tuned', (modelOf) => {
  async function chat(...turns: Turn[]): Promise<Report> {
    const workspace = await workspaceWith({ 't.csv': SALES });
    const earlier: Entry[] = [];
    let report: Report | undefined;
    for (const [request, ...lines] of turns) {
      const replies = lines.flatMap((it) => (it === TO_TABLE ? toTable(modelOf, 't.csv') : it));
      report = await perform(request, modelOf(replies), { workspace, earlier: [...earlier] });
      earlier.push(...report.events);
    }
    if (!report) throw new Error('There was no turn.');
    return report;
  }

  test.for<[string, string, Turn, number | string]>([
    [...(MARCH as [string, string]), FEBRUARY, 50],
    ['und für Kiel?', where("[City] = 'Kiel'"), FEBRUARY, 20],
    ['Kiel?', where("[City] = 'Kiel'"), FEBRUARY, 20],
    [
      'Wie sieht es mit Kiel im März aus?',
      where("[City] = 'Kiel' AND [Date] = 'März'"),
      FEBRUARY,
      8,
    ],
    ['and without Berlin?', where("[City] != 'Berlin'"), FEBRUARY, 20],
    ['and Q1?', where("[Date] = 'first quarter'"), FEBRUARY, 450],
    ['and just desks?', where("[Item] = 'Desk'"), FEBRUARY, 300],
    ['what about the average?', 'average: SELECT AVG([Revenue]) FROM t', FEBRUARY, 200],
    ['und die Anzahl?', 'count: SELECT COUNT(*) FROM t', FEBRUARY, 2],
    ['and the units?', 'show: SELECT * FROM t', FEBRUARY, 5],
    ['and 30?', where('[Revenue] > 30'), LARGE, 4],
    ['and under 30?', where('[Revenue] < 30'), LARGE, 3],
    ['and the lowest?', 'lowest: SELECT MIN([Revenue]) FROM t', BEST, 'Chair'],
    ['and in 2025?', where("[Date] = '2025'"), BEST, 'Desk'],
  ])('"%s" changes a part of the last question', async ([request, reply, first, value]) => {
    const report = await chat(first, [request, reply]);
    // Where the fragment allows only one change, the model is not even asked.
    const decisions = payloadsOf(report.events, 'decision.made');
    expect([report.value, decisions.length]).toEqual([value, 1]);
  });

  test('changes build on each other, and a new year keeps the month', async () => {
    const { value, notes } = await chat(FEBRUARY, MARCH, ['and 2024?', where("[Date] = '2024'")]);
    expect(value).toBe(1000);
    expect(notes[0]).toContain('“City” is Berlin and “Date” is in March 2024');
  });

  test('a new grouping keeps the figure and the conditions', async () => {
    const { answer } = await chat(FEBRUARY, [
      'and by item?',
      'total: SELECT SUM([Revenue]) FROM t GROUP BY [Item]',
    ]);
    expect(answer.split('\n').slice(2)).toEqual(['Desk | 300', 'Lamp | 100']);
  });

  test('a chart is drawn again', async () => {
    const chart: Turn = [
      'Chart the revenue by item for Berlin',
      'chart',
      "bar: SUM([Revenue]) BY [Item] WHERE [City] = 'Berlin'",
    ];
    const { answer, artifacts } = await chat(chart, ['and for Kiel?', where("[City] = 'Kiel'")]);
    expect(artifacts).toHaveLength(1);
    expect(answer).toContain('Chair | 8\nLamp | 20');
  });

  test.for(['Ulm', 'Paris'])('a change to %s, which leaves no row, says so', async (city) => {
    const { status, answer, notes } = await chat(FEBRUARY, [
      `and for ${city}?`,
      where(`[City] = '${city}'`),
    ]);
    expect([status, answer]).toEqual(['done', expect.stringContaining('no row fits')]);
    expect(notes[0]).toContain(`“City” is ${city}`);
  });

  test.for([
    'What is the total revenue?',
    'Revenue by city',
    'How many in Kiel?',
    'And how many of those had more than 2 units?',
    'Which items did Kiel buy?',
    'And what is the capital of France?',
    'Remember Berlin',
    'ok thanks',
    'And 19% of it?',
    'and 3 * 4?',
    'and 5?',
    'What is in Berlin?',
  ])('"%s" is no fragment', async (request) => {
    const { events } = await chat(FEBRUARY, [request, 'none']);
    expect(payloadsOf(events, 'model.asked')[0]?.decision).toBe('follow-up');
  });

  test('with no question before it, a fragment is an ordinary request', async () => {
    expect(payloadsOf((await chat(MARCH)).events, 'model.asked')[0]?.decision).toBe('goal');
  });
});
