import { describe, expect, test } from 'vitest';
import { canWrite } from '../../workers/agent/writing/capable.ts';
import type { Plan } from '../../workers/contracts/plan.ts';
import { scripted } from '../support/scripted-model.ts';
import { perform, workspaceWith } from '../support/tasks.ts';
import { tuned, withAdapter } from '../support/tuned-model.ts';
import { answerIn, decisionsIn, habitual, small } from '../support/writing-model.ts';

test.for([
  ['SmolLM2 360M', false],
  ['qwen2.5:0.5b', false],
  ['smollm2-135m-instruct-q8_0.gguf', false],
  ['Qwen2.5 1.5B', true],
  ['llama3.2:3b', true],
  ['mistral', true],
] as const)('%s may write: %s', ([name, may]) => {
  expect(canWrite(false, { ...scripted([]).info, name })).toBe(may);
  expect(canWrite(true, { ...scripted([]).info, name })).toBe(true);
});

describe('with the guardian alone', () => {
  test.for([
    ['Hallo, wie geht es dir', 'greet', /^Hallo! Ich bin Loupe/, undefined],
    ['Thank you', 'thank', /^You are welcome/, undefined],
    ['Was kannst du?', 'help', /Dokumenten und Tabellen/, undefined],
    ['Why do cats purr?', 'encyclopedia', /needs a larger model/, 'larger-model'],
    ['Erzähl mir einen Witz', 'write', /größeres Modell/, 'larger-model'],
    ['do the thing', 'none', /What shall I do.*\?$/, 'reply'],
    ['begin', 'begin', /^No plan is waiting|^Es wartet kein Plan/, 'reply'],
    ['What is the status', 'status', /^No task has run/, undefined],
  ] as const)('"%s" gets words that code wrote', async ([text, kind, reply, wants]) => {
    const model = small('chat', kind);
    const report = await perform(text, model);
    expect(report.answer).toMatch(reply);
    expect(answerIn(report)?.wants).toBe(wants);
    expect(model.requests.every(({ grammar }) => grammar !== null)).toBe(true);
  });

  test('general knowledge that the route sent to the files ends in the same limit', async () => {
    const report = await perform('Who wrote Faust?', small('search', 'encyclopedia'));
    expect(report.answer).toMatch(/^I found nothing on that in the files\. General knowledge/);
    expect(answerIn(report)?.wants).toBe('larger-model');
  });
});

test('a word in common with a file leads to the limit, but never to an invented answer', async () => {
  const workspace = await workspaceWith({ 'a.txt': 'The fair needs a tent.' });
  const [question, likes] = ['Who invented the tent peg?', ['search', 'encyclopedia', 'unknown']];
  const alone = await perform(question, small(...likes), { workspace });
  expect(answerIn(alone)?.wants).toBe('larger-model');
  const writer = await perform(question, habitual({ likes }), { workspace });
  expect(writer.answer).toBe('I found nothing on that in the files.');
});

describe('a tuned model', () => {
  test.for([
    ['Long time!', 'greet', /^Hello! I am Loupe/],
    ['A lifesaver, truly', 'thank', /^You are welcome/],
    ['Any news on that?', 'status', /^No task has run/],
  ] as const)(
    'may take "%s" for any kind, with no set phrase in it',
    async ([text, kind, reply]) => {
      expect((await perform(text, withAdapter(small('chat', kind)))).answer).toMatch(reply);
      expect((await perform(text, small('chat', kind))).answer).not.toMatch(reply);
    },
  );

  test('may send a question that the route took for talk on to the table', async () => {
    const workspace = await workspaceWith({ 'boats.csv': 'Name,Length\nAda,7\nBea,9' });
    const model = tuned(['answer', 'chat', 'my_records', 'count: SELECT COUNT(*) FROM t']);
    expect((await perform('Wie viele sind es?', model, { workspace })).value).toBe(2);
  });

  test('is not left to imagine the answer to a personal question', async () => {
    const model = withAdapter(habitual({ likes: ['chat', 'encyclopedia', 'my_'] }));
    expect((await perform('Who is my dentist?', model)).answer).toMatch(/^I do not know/);
  });
});

describe('with a model that can write', () => {
  const writing = (...likes: string[]) => habitual({ likes, writes: () => 'It is Dr. Smith.' });

  test.for(['chat', 'search'])(
    'general knowledge is answered after %s, as its own words',
    async (route) => {
      const report = await perform('Who wrote Faust?', writing(route, 'encyclopedia'));
      expect(answerIn(report)).toMatchObject({ text: 'It is Dr. Smith.', grounded: false });
    },
  );

  test.for(['chat', 'search'])('a personal question is not left to it after %s', async (route) => {
    const report = await perform('Who is my dentist?', writing(route, 'encyclopedia', 'my_'));
    expect(decisionsIn(report)).not.toContain('converse');
    expect(report.answer).toMatch(/^I (do not know|found nothing)/);
  });

  test('a personal question is looked up where a file may say', async () => {
    const workspace = await workspaceWith({ 'a.txt': 'The dentist is Dr. Ames.' });
    const model = writing('chat', 'my_records', 'Dr. Ames');
    expect((await perform('Who is my dentist?', model, { workspace })).value).toContain('Dr. Ames');
  });
});

describe('status', () => {
  const status = (earlier: Awaited<ReturnType<typeof perform>>['events']) =>
    perform('How is it going', small('chat', 'status'), { earlier });

  test('tells of the last task, past any small talk', async () => {
    const task = await perform('Put "hi" in a.txt', small('create', 'write'));
    const thanks = await perform('Thanks', small('chat', 'thank'), { earlier: task.events });
    expect((await status([...task.events, ...thanks.events])).answer).toBe(
      '“Put "hi" in a.txt” is done.\nFiles: a.txt',
    );
  });

  test('tells why it failed', async () => {
    const { events } = await perform('Show gone.txt', small('open'));
    expect((await status(events)).answer).toMatch(/failed\.\nThere is no file named gone\.txt/);
  });

  test('tells of each step of a plan', async () => {
    const subtasks: Plan['subtasks'] = [
      { id: 1, text: 'Show readme.txt', needs: [], check: 'answer' },
      { id: 2, text: 'Show gone.txt', needs: [], check: 'answer' },
    ];
    const plan = { understood: 'Both', subtasks, decisions: [], open: [] };
    const { events } = await perform('Both', small('open', 'read'), { plan });
    expect((await status(events)).answer).toMatch(
      /^“Both” failed\.[^]*1\. Show readme\.txt: passed\n2\. Show gone\.txt: failed$/,
    );
  });

  test('tells of a waiting plan, and "begin" runs it', async () => {
    const request = '1. Show readme.txt\n2. Show notizen.md';
    const { events } = await perform(request, small('read'), { review: true });
    const told = await status(events);
    expect(told.answer).toMatch(/is waiting\. Say “begin”/);
    const earlier = [...events, ...told.events];
    const begun = await perform('go ahead', small('begin', 'chat', 'read'), { earlier });
    expect(begun.plan?.steps.map((step) => step.status)).toEqual(['passed', 'passed']);
  });
});
