import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeEach, describe, expect, test } from 'vitest';
import { firstBrokenLink } from '../../workers/agent/aams/event-log.ts';
import { endingOf, loupe, reportIn, startLoupe } from '../support/command-line.ts';
import { fakeRuntime, saying, streamEvent, type Behaviour } from '../support/fake-runtime.ts';
import { listen } from '../support/loopback.ts';
import { needBrowser } from '../support/needs.ts';
import { scratchFolder } from '../support/scratch.ts';

const onDemo = (task: string, ...more: string[]) => ['run', task, '--engine', 'demo', ...more];

describe('loupe run', () => {
  beforeEach((context) => void needBrowser(context));

  test('prints the answer alone on standard output', async () => {
    expect(await loupe(onDemo('What is 6 * 7?'))).toMatchObject({
      status: 0,
      stdout: '42\n',
      stderr: expect.stringContaining('keyword rules, not a model') as string,
    });
  });

  test('keeps files and the log in a profile, and prints the fixed JSON fields', async () => {
    const folder = await scratchFolder();
    const file = join(folder, 'fees.csv');
    await writeFile(file, 'name;fee\nAda;1,50\nBo;2,25\n');
    const kept = ['--profile', join(folder, 'profile'), '--json'];
    const first = reportIn(await loupe(onDemo('Show fees.csv', '--file', file, ...kept)));
    const second = reportIn(await loupe(onDemo('What is the total fee?', ...kept)));
    expect(second).toMatchObject({
      status: 'done',
      answer: '3.75',
      value: 3.75,
      artifacts: [],
      usage: { modelCalls: 3, cachedTokens: 0 },
    });
    expect(second.usage.promptTokens).toBeGreaterThan(second.usage.completionTokens);
    expect(await firstBrokenLink([...first.events, ...second.events])).toBeNull();
  });

  test('saves artifacts to --out, beside a file of the same name', async () => {
    const out = await scratchFolder();
    await writeFile(join(out, 'a.txt'), 'mine');
    const report = reportIn(await loupe(onDemo('Write "hi" to a.txt', '--out', out, '--json')));
    expect(report.artifacts).toEqual(['a-2.txt']);
    expect(
      await Promise.all(['a.txt', 'a-2.txt'].map((name) => readFile(join(out, name), 'utf8'))),
    ).toEqual(['mine', 'hi\n']);
  });

  test.for<[string, Behaviour, RegExp]>([
    ['prose', saying('Done! I have written report.txt for you.'), /prose/],
    [
      'broken JSON in a reply',
      saying('{"tool": "write", "input": {"file": "report.txt", '),
      /broken JSON/,
    ],
    ['broken JSON as its body', (response) => response.end('{"choices": [{'), /broken JSON/],
    [
      'the same reply for ever',
      saying('{"tool": "read", "input": {"file": "messung.csv"}}'),
      /repeated itself/,
    ],
    ['HTTP 500', (response) => response.writeHead(500).end('boom'), /HTTP 500/],
    ['nothing, and hangs up', (response) => response.destroy(), /dropped/],
    [
      'half a reply, and hangs up',
      (response) =>
        response.write(streamEvent({ delta: { content: 'create' } }), () => response.destroy()),
      /dropped/,
    ],
  ])('ends by itself and names the cause when a server sends %s', async ([, behaviour, cause]) => {
    const runtime = await listen(fakeRuntime(behaviour));
    const cwd = await scratchFolder();
    const ending = await loupe(
      [
        'run',
        'Write a summary to report.txt',
        '--engine',
        'local',
        '--url',
        `${runtime.url}/v1`,
        '--json',
      ],
      { cwd },
    );
    expect(ending.status).toBe(1);
    expect(reportIn(ending)).toMatchObject({ status: 'failed', value: null, artifacts: [] });
    expect(reportIn(ending).answer).toMatch(cause);
    expect(runtime.paths.filter((path) => path.includes('chat')).length).toBeLessThanOrEqual(40);
    expect(await readdir(cwd)).toEqual([]);
  });

  test('still prints its object after Ctrl-C', async () => {
    const runtime = await listen(fakeRuntime(() => child.kill('SIGINT')));
    const child = startLoupe(['run', 'Hello', '--url', runtime.url, '--json']);
    expect(reportIn(await endingOf(child))).toMatchObject({
      status: 'stopped',
      usage: { modelCalls: 1 },
    });
  });

  test('refuses a file that it cannot read, with status 2', async () => {
    const ending = await loupe(onDemo('Show it', '--file', 'public/icons/icon-192.png', '--json'));
    expect(ending.status).toBe(2);
    expect(reportIn(ending).answer).toContain('icon-192.png shows no text');
  });
});

test.for<[string[], RegExp]>([
  [[], /Usage/],
  [['run'], /Give a task/],
  [onDemo(' '), /task is empty/],
  [onDemo('x', '--planner', 'smollm2-1.7b'), /takes no --planner/],
  [['run', 'x', '--engine', 'cloud'], /gpu, cpu, local, demo/],
  [onDemo('x', '--file', 'absent.csv'), /absent.csv: there is no such file/],
  [onDemo('x', '--file', 'public'), /is a folder/],
  [onDemo('x', '--seed', 'many'), /whole number/],
  [['run', 'x', '--url', 'https://runtime.invalid/v1'], /loopback/],
  [['run', 'x', '--model', 'package.json'], /not a GGUF file/],
  [['run', 'x'], /loupe models pull/],
  [['models', 'pull', 'gpt'], /no model gpt/],
  [['serve', '--port', '99999'], /whole number/],
])('%j is bad usage, and says why', async ([values, cause]) => {
  const { status, stdout, stderr } = await loupe(values, {
    env: { LOUPE_MODELS: await scratchFolder() },
  });
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(cause);
});
