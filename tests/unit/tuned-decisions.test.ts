import { FINGERPRINTS } from '#tuning';
import { describe, expect, test } from 'vitest';
import { capturedIn } from '../../workers/contracts/capture.ts';
import { payloadsOf } from '../../workers/contracts/events.ts';
import { scripted } from '../support/scripted-model.ts';
import { perform, workspaceWith } from '../support/tasks.ts';
import { tuned } from '../support/tuned-model.ts';

const RACE = `Place,Rower,Club,Time,Result,Born,Note
1,Ada Brandt,Elbe,6:59.5,W 3-1,2001-04-02,record
T2,Bo Chen,Spree,7:05.0,L 0-2,1998-11-30,
T2,Cy Dorn,Elbe,7:05.0,W 2-0,2003-01-15,
4,Di Eze,Spree,10:01.2,W 1-0,1995-06-08,late
5,Ed Fink,Main,11:30.0,L 1-4,1999-09-09,
6,Flo Gerg,Elbe,12:00.0,L 0-1,2000-02-20,
`;

const ask = async (request: string, query: string, more: Record<string, string> = {}) =>
  perform(request, tuned(['query', query, 'unknown']), {
    workspace: await workspaceWith({ 't.csv': RACE, ...more }),
  });

const COUNT = 'count: SELECT COUNT(*) FROM t WHERE';
const WHO = 'find: SELECT [Rower] FROM t WHERE';

describe('a tuned table query', () => {
  test.for<[request: string, query: string, value: number | string]>([
    ['How many victories?', `${COUNT} [Result] LIKE '%W%'`, 3],
    ['How many did not win?', `${COUNT} [Result] NOT LIKE '%W%'`, 3],
    ['How many are from Hamburg’s river?', `${COUNT} [Club] = 'Elbe'`, 3],
    ['How many have a remark?', `${COUNT} [Note] IS NOT NULL`, 2],
    ['How many have none?', `${COUNT} [Note] IS NULL`, 4],
    ['How many came second?', `${COUNT} [Place] = 2`, 2],
    ['How many made the top four?', `${COUNT} [Place] <= 4`, 4],
    ['How many are listed above Di Eze?', `${COUNT} ROW < ([Rower] = 'Di Eze')`, 3],
    ['Who was slowest?', 'highest: SELECT [Rower] FROM t ORDER BY [Time] DESC', 'Flo Gerg'],
    ['Who was faster than Bo Chen?', `${WHO} [Time] < ([Rower] = 'Bo Chen')`, 'Ada Brandt'],
    ['Who is older than Bo Chen?', `${WHO} [Born] < ([Rower] = 'Bo Chen')`, 'Di Eze'],
    ['Who rows with Bo Chen?', `${WHO} [Club] = ([Rower] = 'Bo Chen')`, 'Di Eze'],
    ['The rarest club?', 'least common: SELECT [Club] FROM t ORDER BY COUNT(*) ASC', 'Main'],
    ['Is anyone from Main?', "whether: SELECT * FROM t WHERE [Club] = 'Main'", 'yes'],
    ['Ist jemand nach 2010 geboren?', "whether: SELECT * FROM t WHERE [Born] > '2010'", 'nein'],
  ])('answers "%s"', async ([request, query, value]) => {
    expect(await ask(request, query)).toMatchObject({ status: 'done', value });
  });

  test('says when it took text for numbers', async () => {
    const { notes } = await ask(
      'Who was slowest?',
      'highest: SELECT [Rower] FROM t ORDER BY [Time] DESC',
    );
    expect(notes.join()).toContain('“Time” holds text');
  });

  test('cannot spell a value that neither the request nor the prompt shows', async () => {
    const { events } = await ask(
      'What is her time?',
      "find: SELECT [Time] FROM t WHERE [Rower] = 'Ed Fink'",
    );
    expect(payloadsOf(events, 'reply.rejected')).toHaveLength(1);
  });

  test.for([
    ['What does Bo Chen weigh?', 'unknown'],
    ['What is the note on Bo Chen?', "find: SELECT [Note] FROM t WHERE [Rower] = 'Bo Chen'"],
  ])('says that the files do not say: %s', async ([request = '', query = '']) => {
    const report = await ask(request, query);
    expect(report).toMatchObject({ status: 'done', value: null, usage: { modelCalls: 2 } });
    expect(report.answer).toMatch(/^The files do not say/);
  });

  test('looks in the documents for what the table lacks', async () => {
    const { events } = await ask('What does Bo Chen weigh?', 'unknown', {
      'a.txt': 'Bo Chen weighs 70 kg.',
    });
    expect(payloadsOf(events, 'tool.called').map(({ tool }) => tool)).toEqual(['search']);
  });
});

describe('a model with an adapter', () => {
  const lines = ['answer', 'calculate', '6 * 7'];

  test('gets the name of a decision in place of its examples', async () => {
    const model = tuned(lines.slice(1));
    await perform('Take 6 times 7', model);
    expect(
      model.requests.map(({ tuned, messages }) => [tuned, messages.length, messages[0]?.content]),
    ).toEqual([
      [true, 2, 'route'],
      [true, 2, 'calculation'],
    ]);
  });

  test('takes a new or drifted decision on its untuned prompt, and says so', async () => {
    const model = tuned(lines, { goal: FINGERPRINTS['goal'] ?? '', route: 'an older one' });
    const plain = scripted(lines);
    const { events, notes, value } = await perform('Take 6 times 7', model);
    await perform('Take 6 times 7', plain);
    expect(payloadsOf(events, 'model.asked').map(({ training }) => training)).toEqual([
      'drifted',
      'drifted',
      'untrained',
    ]);
    expect(model.requests).toEqual(plain.requests);
    expect(notes.join()).toMatch(/"route".*untuned.*"calculation"/);
    expect(value).toBe(42);
  });

  test.for<[string, string[], string[]]>([
    ['How many rowers?', ['query', 'count: SELECT COUNT(*) FROM t'], ['goal', 'table-query']],
    ['Plot the clubs', ['chart', 'bar: COUNT(*) BY [Club]'], ['goal', 'chart']],
  ])('names goal and route in one call: %s', async ([request, replies, decisions]) => {
    const workspace = await workspaceWith({ 't.csv': 'Name,Club\nAl,Elbe\nBo,Spree\nCy,Elbe' });
    const { status, events } = await perform(request, tuned(replies), { workspace });
    const asked = payloadsOf(events, 'model.asked').map(({ decision }) => decision);
    expect([status, asked]).toEqual(['done', decisions]);
  });

  test('writes free text without it', async () => {
    const model = tuned(['chat', 'greet', 'Good morning!']);
    const { notes } = await perform('Morning', model, { hasPlanner: true });
    expect(model.requests.map((request) => request.tuned)).toEqual([true, true, false]);
    expect(notes.join()).not.toContain('untuned');
  });
});

describe('the capture', () => {
  test('holds the replies that were accepted, with their prompts', async () => {
    const model = tuned(['no such tool', 'calculate', '6 * 7']);
    const lines = capturedIn((await perform('Take 6 times 7', model)).events);
    expect(lines.map(({ decision, reply }) => [decision, reply])).toEqual([
      ['goal', 'calculate'],
      ['calculation', '6 * 7'],
    ]);
    expect(lines.at(-1)?.messages).toEqual(model.requests.at(-1)?.messages);
  });

  test('holds nothing of a task that failed', async () => {
    const report = await perform('Take 6 times 7', tuned(['no such tool']));
    expect([report.status, capturedIn(report.events)]).toEqual(['failed', []]);
  });
});
