import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { judgeBaseline } from '../../bench/baselines/baselines.ts';
import { pasted } from '../../bench/baselines/pasted.ts';
import { toolLoop } from '../../bench/baselines/tool-loop.ts';
import { compared, earlierRun, type Run } from '../../bench/comparison.ts';
import type { Result } from '../../bench/runner.ts';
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

/** Of its items, the first `right` pass. */
function runOf(count: number, right: number): Run {
  const usage = { promptTokens: 9, cachedTokens: 4, completionTokens: 2, modelCalls: 1 };
  const items = Array.from({ length: count }, (_, at): Result => ({
    ...{ id: String(at), passed: at < right, declined: false, output: at < right ? 7 : 0 },
    ...{ rightTool: null, rightInput: null, retries: 0, untuned: [], error: null, seconds: 1 },
    replies: [String(at < right)],
    usage: { ...usage, estimated: false },
  }));
  return { suites: { tables: { items, peakMemoryBytes: null } } };
}

test.for<[number, string, number]>([
  [59, 'within the interval', 91],
  [60, 'better', 90],
  [40, 'worse', 90],
])('%i of 100 against 50 of the same 100 is %s', ([right, verdict, same]) => {
  expect(compared(runOf(100, right), runOf(200, 50))['tables']).toMatchObject({
    ...{ items: 100, verdict, sameOutput: same, sameReplies: same },
    before: { score: 50, meanNewPromptTokens: 5 },
  });
});

test('an item is compared with itself, and not with its translation', () => {
  const items = (runOf(2, 1).suites['tables']?.items ?? []).map((item, at) => ({
    ...item,
    id: 'q',
    part: ['en', 'de'][at],
  }));
  const run = { suites: { documents: { items, peakMemoryBytes: null } } };
  expect(compared(run, run)['documents']).toMatchObject({ items: 2, sameOutput: 2 });
});

test.for<[string, string]>([
  ['{"suites": ', 'is not what `loupe bench --json` prints'],
  ['[]', 'is not what `loupe bench --json` prints'],
  [JSON.stringify(runOf(2, 1)), "has none of this run's items"],
])('an earlier run that cannot be compared is refused: %#', async ([text, cause]) => {
  const path = join(await scratchFolder(), 'earlier.json');
  await writeFile(path, text);
  await expect(earlierRun(path, new Map([['tables', [item('x')]]]))).rejects.toThrow(cause);
});
