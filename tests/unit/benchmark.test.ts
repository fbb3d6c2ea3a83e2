import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { judgeBaseline } from '../../bench/baselines/baselines.ts';
import { pasted } from '../../bench/baselines/pasted.ts';
import { toolLoop } from '../../bench/baselines/tool-loop.ts';
import { value } from '../../bench/scenarios/scenario.ts';
import { interval, scoreOf } from '../../bench/statistics.ts';
import { limited, type Item } from '../../bench/suites/item.ts';
import { itemsOf } from '../../bench/suites/suites.ts';
import type { Message } from '../../workers/contracts/completion.ts';
import { scratchFolder } from '../support/scratch.ts';

const item = (id: string, part?: string): Item => ({
  ...{ id, part, kind: 'task' },
  scenario: {
    task: 'Crates in all?',
    files: { 'f.csv': 'Fruit,Crates\nfig,2\nlime,5' },
    expect: value(7),
  },
});

test.for<[number, number, number[]]>([
  [0, 10, [0, 27.8]],
  [50, 100, [40.4, 59.6]],
  [20, 20, [83.9, 100]],
])('%i of %i has the interval %j', ([right, count, ends]) => {
  expect(interval(right, count)).toEqual(ends);
});

test('right, wrong and declined are counted apart', () => {
  const items = [
    [true, false],
    [false, true],
    [false, false],
    [false, false],
  ] as const;
  expect(
    scoreOf(items.map(([passed, declined]) => ({ passed, declined, output: null }))),
  ).toMatchObject({
    ...{ score: 25, right: 1, wrong: 2, declined: 1 },
  });
});

test('a limit takes from every part', () => {
  const items = [item('1', 'a'), item('2', 'a'), item('3', 'a'), item('4', 'b'), item('5', 'b')];
  expect(limited(items, 3).map(({ id }) => id)).toEqual(['1', '2', '4']);
});

test('the tool loop gets real results, and its answer is scored', async () => {
  const replies = ['I will call sum("crates")', 'answer("7")'];
  let heard: Message[] = [];
  const judged = await judgeBaseline(toolLoop, item('1'), async (messages) => {
    heard = [...messages];
    return replies.shift() ?? '';
  });
  expect([heard.at(-1)?.content, judged.passed]).toEqual(['7', true]);
});

test.for<[string | null, boolean]>([
  ['The total is 7.', true],
  ['17', false],
  [null, false],
])('a pasted table answered with %s passes: %s', async ([reply, passed]) => {
  expect(await judgeBaseline(pasted, item('1'), async () => reply)).toMatchObject({
    passed,
    declined: !reply,
  });
});

test('bad data is refused with its place', async () => {
  const data = await scratchFolder();
  await mkdir(join(data, 'tables'));
  await writeFile(join(data, 'tables/questions.jsonl'), '\n{"id": "1"}');
  await expect(itemsOf('tables', data)).rejects.toThrow(
    /Line 2 of .*questions.jsonl.*no "question"/,
  );
  await expect(itemsOf('bfcl', data)).rejects.toThrow('has no simple_python.jsonl');
  await expect(itemsOf('tables', undefined)).rejects.toThrow('needs --data');
  await expect(itemsOf('constructor', data)).rejects.toThrow('no suite named constructor');
});
