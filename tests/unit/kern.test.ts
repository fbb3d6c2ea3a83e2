import { describe, expect, test } from 'vitest';
import { chronicle, PLANTED } from '../../bench/made-up-chronicle.ts';
import { entryOf } from '../../workers/agent/aams/entry.ts';
import { passingMemory } from '../../workers/agent/aams/recall.ts';
import { fitPrompt } from '../../workers/agent/context/prompt.ts';
import type { Decision } from '../../workers/agent/decisions/decision.ts';
import type { Task } from '../../workers/agent/loop/task.ts';
import { runTask } from '../../workers/agent/loop/run-task.ts';
import { payloadsOf, type Entry } from '../../workers/contracts/events.ts';
import type { Plan } from '../../workers/contracts/plan.ts';
import { estimateTokens } from '../../workers/inference/engines/engine.ts';
import { scripted } from '../support/scripted-model.ts';
import { perform, workspaceWith } from '../support/tasks.ts';
import { habitual } from '../support/writing-model.ts';

const WINDOW = 1024;
const TEXT = chronicle(WINDOW * 10 * 3);
const GOAL = 'Summarise club.txt';
const PINNED = 'Call the club the Society';

const writer = (window = WINDOW) =>
  habitual({ likes: ['read', 'summarise'], writes: () => 'Routine matters came up.', window });

async function summarised(more: Partial<Task> = {}) {
  const workspace = await workspaceWith({ 'club.txt': TEXT, 'other.txt': 'Nothing here.' });
  const entry = entryOf({ kind: 'fact', text: PINNED, origin: { by: 'user' }, pinned: true });
  const memory = passingMemory([entry]);
  const model = writer();
  return { workspace, model, report: await perform(GOAL, model, { workspace, memory, ...more }) };
}

describe('material of ten times the window', async () => {
  const { workspace, model, report } = await summarised();
  const flushes = payloadsOf(report.events, 'context.flushed');
  const pieces = payloadsOf(report.events, 'model.asked').filter((it) => it.decision === 'prose');

  test('is read to its end, and no prompt with its reply exceeds the window', async () => {
    expect(estimateTokens(TEXT)).toBeGreaterThanOrEqual(WINDOW * 10);
    expect(report.status).toBe('done');
    const shown = pieces.map(({ messages }) => messages.at(-1)?.content).join('\n');
    for (const paragraph of TEXT.split('\n\n')) expect(shown).toContain(paragraph);
    for (const { messages, maxTokens } of model.requests)
      expect((await model.countTokens(messages)).tokens + maxTokens).toBeLessThanOrEqual(WINDOW);
  });

  test('is flushed at 80%, and not before', () => {
    expect(flushes.length).toBeGreaterThanOrEqual(10);
    for (const { tokens, window } of flushes) expect(tokens / window).toBeGreaterThanOrEqual(0.8);
    for (const { prompt } of pieces) expect(prompt.tokens).toBeLessThan(WINDOW * 0.8);
  });

  test('is stored before it leaves the prompt', () => {
    for (const flush of flushes) {
      const at = report.events.findIndex(({ payload }) => payload === flush);
      const before = payloadsOf(report.events.slice(0, at), 'model.asked').at(-1)?.messages ?? [];
      const held = before.slice(1).map(({ role, content }) => `${role}: ${content}`);
      expect(flush.stored).toEqual([...held, 'assistant: Routine matters came up.']);
      expect(report.events[at + 1]?.payload).toMatchObject({ messages: { length: 2 } });
    }
  });

  test('keeps the goal and the pinned facts word for word', () => {
    for (const { messages } of pieces)
      expect(messages[0]?.content).toContain(`Goal: ${GOAL}\nRemembered: ${PINNED}`);
  });

  test('gives every planted fact back, also without the file', async () => {
    await workspace.remove('club.txt');
    for (const { question, answer, sentence } of PLANTED) {
      const asking = (earlier: Entry[]) =>
        perform(question, habitual({ likes: ['search', answer] }), { workspace, earlier });
      expect((await asking([])).value).toBeNull();
      const found = await asking(report.events);
      expect(String(found.value), question).toContain(sentence);
      expect(found.notes[0]).toContain('an earlier text in this chat');
    }
  });
});

test('summaries as long as they may be come to an end in few rounds', async () => {
  const writes = () => chronicle(0).slice(0, WINDOW / 4);
  const model = habitual({ likes: ['read', 'summarise'], writes, window: WINDOW });
  const workspace = await workspaceWith({ 'club.txt': TEXT });
  const { events, status } = await perform(GOAL, model, { workspace });
  const rounds = payloadsOf(events, 'tool.returned').flatMap(({ result }) =>
    result.kind === 'questions' ? result.questions.length : [],
  );
  expect(status).toBe('done');
  expect(rounds.slice(1)).toEqual(rounds.slice(0, -1).map((count) => Math.ceil(count / 3)));
  expect(rounds.at(-1)).toBeLessThanOrEqual(3);
});

test('the plan stays word for word', async () => {
  const subtasks: Plan['subtasks'] = [
    { id: 1, text: GOAL, needs: [], check: 'answer' },
    { id: 2, text: 'Show other.txt', needs: [], check: 'answer' },
  ];
  const { report } = await summarised({
    plan: { understood: GOAL, subtasks, decisions: [], open: [] },
  });
  const pieces = payloadsOf(report.events, 'model.asked').filter((it) => it.decision === 'prose');
  expect(report.status).toBe('done');
  expect(pieces.length).toBeGreaterThan(30);
  for (const { messages } of pieces)
    expect(messages[0]?.content).toContain(`Plan: 1. ${GOAL} 2. Show other.txt`);
});

test('a task that is cut at any event goes on with the same prompts and flushes', async () => {
  const workspace = await workspaceWith({ 'club.txt': chronicle(3000) });
  const model = writer(512);
  let task: Task | undefined;
  const whole = await perform(GOAL, model, {
    workspace,
    beforeStep() {
      task ??= this as Task;
      return Promise.resolve();
    },
  });
  const traceOf = (events: readonly Entry[]) => ({
    prompts: [
      ...new Set(payloadsOf(events, 'model.asked').map((it) => JSON.stringify(it.messages))),
    ],
    flushes: payloadsOf(events, 'context.flushed'),
    end: payloadsOf(events, 'task.ended'),
  });
  expect(traceOf(whole.events).flushes.length).toBeGreaterThan(1);
  for (let cut = 1; cut < whole.events.length; cut++) {
    const events: Entry[] = [...whole.events.slice(0, cut), { payload: { type: 'task.resumed' } }];
    const record: Task['record'] = async (payload) => void events.push({ payload });
    await runTask({ ...(task as Task), events, record });
    expect(traceOf(events), `cut ${cut}`).toEqual(traceOf(whole.events));
  }
});

test('a pasted text that is longer than the window is summarised, and can be asked about', async () => {
  const text = chronicle(6000);
  const report = await perform(`Summarise this: ${text}`, writer(512));
  expect(report.status).toBe('done');
  const model = habitual({ likes: ['chat', 'my_records', 'Vidal'] });
  const found = await perform('Who got our chess trophy?', model, { earlier: report.events });
  expect(found.value).toContain('Mr Vidal');
});

test('a conversation is flushed once, and begins anew from there', async () => {
  const model = habitual({
    likes: ['chat', 'write'],
    writes: (asked) => `On ${asked}`,
    window: 512,
  });
  const earlier: Entry[] = [];
  for (let turn = 0; turn < 12; turn++)
    earlier.push(...(await perform(`Rhyme ${turn} ${'x'.repeat(60)}`, model, { earlier })).events);
  const stored = payloadsOf(earlier, 'context.flushed').flatMap((flush) => flush.stored);
  expect(stored[0]).toMatch(/^user: Rhyme 0/);
  expect(new Set(stored).size).toBe(stored.length);
  const prompts = payloadsOf(earlier, 'model.asked').filter((it) => it.decision === 'converse');
  expect(JSON.stringify(prompts[1])).toContain('On Rhyme 0');
  expect(JSON.stringify(prompts.at(-1))).not.toContain('On Rhyme 0');
});

test('evidence that has to go is stored too', async () => {
  const evidence = ['first', 'second'].map((word) => `${word} `.repeat(40));
  const decision: Decision = {
    ...{ name: 'any', prompt: { evidence, task: 'Go' }, grammar: null, maxTokens: 10 },
    coaching: { instructions: '', examples: [] },
    parse: () => ({ kind: 'choice', choice: { kind: 'converse' } }),
  };
  const { flush, prompt } = await fitPrompt(decision, [], scripted([], 128));
  expect(flush?.stored).toEqual([`user: ${evidence[1]}`]);
  expect(prompt.tokens).toBeLessThanOrEqual(118);
});
