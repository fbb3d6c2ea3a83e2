import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import type { LadderRun } from '../../workers/contracts/ladder.ts';
import { AppPage } from '../support/app-page.ts';
import { fakeRuntime, saying, type Behaviour } from '../support/fake-runtime.ts';
import { listen, withCors } from '../support/loopback.ts';

test('a level runs, is stopped and continued after a reload, and shows its trace and report', async (context) => {
  const app = await AppPage.fresh(context);
  const { page } = app;
  await app.button('Benchmark').click();
  await app.shows(
    'loupe-benchmark',
    /demo responder is never measured[^]*"Start 5 runs" \[disabled/,
  );

  let behaviour = saying(JSON.stringify({ reply: 'C:\\temp [1]' }));
  const runtime = await listen(withCors(fakeRuntime((...call) => behaviour(...call))));
  await app.button('Go to Models').click();
  await app.testRuntime(runtime.url);
  const babbling = saying('no idea');
  let isHanging = false;
  const hangingInThirdRun: Behaviour = async (...call) => {
    isHanging ||= await page.getByText('Run 3 of 5').isVisible();
    if (!isHanging) babbling(...call);
  };
  behaviour = hangingInThirdRun;
  await app.button('Benchmark').click();
  await app.button('Start 5 runs').click();
  await expect.poll(() => isHanging).toBe(true);
  await app.shows('loupe-climb', /Research L1 · Run 3[^]*left[^]*Task started/);

  await app.openChat();
  await app.send('Take 6 times 7');
  await app.shows('loupe-notices', /run 3 of 5[^]*The benchmark is running/);
  expect(await page.locator('loupe-composer textarea').inputValue()).toBe('Take 6 times 7');
  await app.button('Show it').click();
  await app.button('Stop').click();
  await app.shows('loupe-benchmark', /Stopped[^]*2 of 5 runs/);

  behaviour = babbling;
  await page.reload();
  await app.button('Continue (3 left)').click();
  await app.shows('loupe-benchmark', /series is complete[^]*Ceiling: L1, unstable/);

  await app.button('Research L1 · Run 3: 0, failed').click();
  await app.shows('loupe-ladder-run', /not met[^]*VRAM \(estimate\)[^]*Pass 1[^]*no idea/);
  await page.keyboard.press('Escape');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    app.button('Save the report').click(),
  ]);
  const report = await readFile(await download.path(), 'utf8');
  const runs = JSON.parse(/id="runs">(.*?)<\/script>/.exec(report)?.[1] ?? '') as LadderRun[];
  expect(runs.map(({ set, turn }) => `${set} ${turn}`)).toEqual(
    [0, 1, 2, 3, 4].map((turn) => `development ${turn}`),
  );
  expect(report).toContain('On local runtime');

  page.once('dialog', (dialog) => void dialog.accept());
  await app.button('Delete the series').click();
  await app.shows('loupe-benchmark', 'Nothing measured yet');
  expect(app.problems).toEqual([]);
});
