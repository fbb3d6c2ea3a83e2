/** Plans through the built command, in a real browser with its own storage. */
import { readdir, readFile, readlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { firstBrokenLink } from '../../workers/agent/aams/event-log.ts';
import { payloadsOf } from '../../workers/contracts/events.ts';
import { loupe, reportIn } from '../support/command-line.ts';
import { fakeRuntime, saying } from '../support/fake-runtime.ts';
import { listen } from '../support/loopback.ts';
import { needBrowser } from '../support/needs.ts';
import { BY_TOWN, SHOP } from '../support/planning-agent.ts';
import { scratchFolder } from '../support/scratch.ts';

beforeEach((context) => void needBrowser(context));

async function desk() {
  const folder = await scratchFolder();
  const [shop = '', profile = '', out = ''] = ['shop.csv', 'profile', 'out'].map((it) =>
    join(folder, it),
  );
  await writeFile(shop, SHOP);
  return { folder, shop, profile, out, kept: ['--profile', profile, '--out', out, '--json'] };
}

async function killBrowserOf(profile: string): Promise<void> {
  const entries = await readdir(profile, { recursive: true });
  const lock = entries.find((name) => name.endsWith('SingletonLock')) ?? '';
  process.kill(-Number((await readlink(join(profile, lock))).split('-').at(-1)), 'SIGKILL');
}

test('a task whose browser is killed goes on with --resume, and writes each file once', async () => {
  const { shop, profile, out, kept } = await desk();
  const planning = ['save', 'count', 'answer', 'answer'];
  const count = ['answer', 'query shop.csv', 'count: SELECT COUNT(*) FROM t'];
  const replies = saying(...planning, 'answer', 'query shop.csv', BY_TOWN, ...count);
  let asked = 0;
  const { url } = await listen(
    fakeRuntime((response, body) =>
      ++asked === 9 ? killBrowserOf(profile) : replies(response, body),
    ),
  );
  const engine = ['--url', `${url}/v1`, ...kept];
  const task = 'Total the price by town, save it as towns.csv, then count the rows of shop.csv';
  const first = reportIn(await loupe(['run', task, '--file', shop, ...engine]));
  expect(first.error?.code).toBe('worker-died');

  const second = reportIn(await loupe(['run', '--resume', ...engine]));
  expect(second).toMatchObject({ status: 'done', value: 4, artifacts: ['towns.csv'] });
  expect(payloadsOf(second.events, 'tool.called').map(({ tool }) => tool)).toEqual([
    'query',
    'write',
    'query',
  ]);
  expect(await readFile(join(out, 'towns.csv'), 'utf8')).toContain('Kiel,245');
  expect(await firstBrokenLink(second.events)).toBeNull();
  expect((await loupe(['run', '--resume', ...engine])).status).toBe(2);
});

test('without a terminal an overwrite is declined, and --yes allows it', async () => {
  const { kept } = await desk();
  const write = async (text: string, ...more: string[]) =>
    loupe([
      'run',
      `Write "${text}" to a.txt`,
      '--engine',
      'demo',
      '--profile',
      kept[1] ?? '',
      '--json',
      ...more,
    ]);
  await write('one');
  const declined = await write('two');
  expect(declined.stderr).toMatch(/Overwrite a\.txt\?[^]*one[^]*two[^]*Declined/);
  expect(reportIn(declined).artifacts).toEqual(['a-2.txt']);
  expect(reportIn(await write('three', '--yes')).artifacts).toEqual(['a.txt']);
});

test('a saved skill makes next month’s Word report', async () => {
  const { folder, shop, kept } = await desk();
  const demo = ['--engine', 'demo', ...kept];
  const task = 'Chart the price by town, then put it in a Word report';
  const first = reportIn(
    await loupe(['run', task, '--file', shop, '--save-skill', 'town report', ...demo]),
  );
  expect(first).toMatchObject({ status: 'done', artifacts: ['report.docx'] });
  await writeFile(join(folder, 'may.csv'), SHOP.replace('200', '900'));
  const next = reportIn(
    await loupe([
      'run',
      'Do the town report for may.csv',
      '--file',
      join(folder, 'may.csv'),
      ...demo,
    ]),
  );
  expect(next).toMatchObject({
    plan: { by: 'skill' },
    artifacts: ['report-2.docx'],
    usage: { modelCalls: 1 },
  });
  expect(next.answer).toContain('945');
});

test.each([
  [['run', '--resume'], '--profile'],
  [['run', 'x', '--resume', '--profile', 'p'], 'no new one'],
  [['run', 'x', '--save-skill', 'y'], '--profile'],
])('%j is refused', async (values, cause) => {
  expect(await loupe(values)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(cause) as string,
  });
});
