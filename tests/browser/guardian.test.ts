/** The real SmolLM2-135M with the adapter that ships, through the built command. */
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import type { Comparison } from '../../bench/comparison.ts';
import type { Scorecard } from '../../bench/scorecard.ts';
import { SHIPPED, shippedAdapters } from '../../bench/tuning/adapter-file.ts';
import type { Captured } from '../../workers/contracts/capture.ts';
import { payloadsOf } from '../../workers/contracts/events.ts';
import { loupe, reportIn } from '../support/command-line.ts';
import { needBrowser } from '../support/needs.ts';
import { llamaServer, MODEL, pulledModel } from '../support/real-model.ts';
import { scratchFolder } from '../support/scratch.ts';

const adapter = (await shippedAdapters()).find(({ model }) => model === MODEL)?.file ?? '';

beforeEach((context) => void needBrowser(context));

test('a pulled model runs tuned, and its decisions are captured on request', async (context) => {
  const { models } = await pulledModel(context);
  const folder = await scratchFolder();
  const file = join(folder, 'stalls.csv');
  await writeFile(file, 'Stall,Goods,Fee\nAbel,fruit,12\nBrix,fish,30\nCole,fruit,9.5\n');
  const kept = ['--models', models, '--profile', join(folder, 'profile')];
  const task = ['run', 'What do the fruit stalls pay in all?', '--file', file, '--engine', 'cpu'];
  const report = reportIn(await loupe([...task, ...kept, '--json']));
  expect(report).toMatchObject({ status: 'done', value: 21.5 });
  const asked = payloadsOf(report.events, 'model.asked');
  expect(new Set(asked.map(({ training }) => training))).toEqual(new Set(['tuned']));

  const lines = (await loupe(['capture', ...kept])).stdout.trim().split('\n');
  expect(lines.map((line) => JSON.parse(line) as Captured)).toMatchObject(
    asked.map(({ decision, messages }) => ({ decision, messages, training: 'tuned' })),
  );
});

test('the adapter gives the same replies in the browser as in llama-server', async (context) => {
  const { models } = await pulledModel(context);
  const url = await llamaServer(context, '--lora', join(SHIPPED, adapter));
  // Queries, since a quote's span may end a word sooner or later on rounding alone.
  const bench = ['bench', '--suite', 'ledger', '--limit', '2', '--models', models, '--json'];
  const served = await loupe([...bench, '--url', url]);
  expect(JSON.parse(served.stdout) as Scorecard).toMatchObject({
    model: { engine: 'local', adapter },
    suites: { ledger: { score: 100 } },
  });

  const earlier = join(await scratchFolder(), 'served.json');
  await writeFile(earlier, served.stdout);
  const own = await loupe([...bench, '--engine', 'cpu', '--against', earlier]);
  expect(JSON.parse(own.stdout) as Scorecard & { against: Comparison }).toMatchObject({
    model: { engine: 'cpu', adapter, revision: expect.stringMatching(/^\w{40}$/) as string },
    against: { ledger: { items: 2, sameReplies: 2 } },
  });
});

test('a fact that it is told survives a backup, and is recalled in an empty profile', async (context) => {
  const { models } = await pulledModel(context);
  const folder = await scratchFolder();
  const [backup = '', home = '', laptop = ''] = ['b.json', 'home', 'laptop'].map((it) =>
    join(folder, it),
  );
  const ask = async (task: string, profile: string) =>
    reportIn(
      await loupe([
        'run',
        task,
        '--engine',
        'cpu',
        '--models',
        models,
        '--profile',
        profile,
        '--json',
      ]),
    );
  await ask('Remember that my locker has the number 58', home);
  await loupe(['backup', backup, '--profile', home]);
  await loupe(['restore', backup, '--profile', laptop]);
  expect((await ask('Which number has my locker?', laptop)).value).toBe(
    'my locker has the number 58',
  );
});
