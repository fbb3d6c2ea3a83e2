import { expect, test } from 'vitest';
import { CACHES } from '../../workers/contracts/caches.ts';
import { AppPage, launch, staticHost } from '../support/app-page.ts';
import { fakeHub } from '../support/fake-hub.ts';
import { listen } from '../support/loopback.ts';
import { needBrowser } from '../support/needs.ts';
import { realCheckpoint } from '../support/real-model.ts';
import { scratchFolder } from '../support/scratch.ts';
import { TINY_CHECKPOINT } from '../support/tiny-checkpoint.ts';

const cachedModelFiles = (app: AppPage) =>
  app.page.evaluate(async (name) => (await (await caches.open(name)).keys()).length, CACHES.models);

test('the real SmolLM2-135M, installed once, finishes a task in a restarted browser with no network', async (context) => {
  needBrowser(context);
  const hub = await listen(fakeHub(await realCheckpoint(context)));
  const host = await staticHost();
  const profile = await scratchFolder();

  const online = await launch(context, {}, profile);
  const first = await AppPage.open(online, `${host.appUrl}?hub=${hub.url}`);
  expect(await first.page.evaluate(() => crossOriginIsolated)).toBe(true);
  const devtools = await online.newCDPSession(first.page);
  expect(await devtools.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  expect(hub.paths).toEqual([]);
  await first.openModels();
  await first.button('Download: SmolLM2 135M').click();
  await first.page
    .getByRole('listitem')
    .filter({ hasText: 'ready offline' })
    .getByText('In use')
    .waitFor();
  await Promise.all([online.close(), host.close(), hub.close()]);

  const offline = await launch(context, { offline: true }, profile);
  const requested: string[] = [];
  offline.on('request', (request) => requested.push(request.url()));
  const app = await AppPage.open(offline, host.appUrl);
  const outcome = await app.outcomeOf(async () => {
    await app.send('Was steht in messung.csv?');
    await app.page.locator('loupe-turn progress').waitFor();
  });
  expect(outcome).toMatch(/3.31[^]*29.7[^]*SmolLM2 135M/);
  expect(await app.textOf('loupe-pass')).toMatch(/[^≈] \d+ tokens in/);
  expect(await app.page.evaluate(() => crossOriginIsolated)).toBe(true);
  expect(requested.some((url) => url.endsWith('wllama.wasm'))).toBe(true);
  expect(requested.filter((url) => new URL(url).origin !== host.url)).toEqual([]);
  expect(app.problems).toEqual([]);
});

test('a damaged download is refused, and leaves nothing in the browser', async (context) => {
  const hub = await listen(
    fakeHub(TINY_CHECKPOINT, {
      send: (name, bytes, response) =>
        response.end(name === 'model.safetensors' ? bytes.with(-1, 1) : bytes),
    }),
  );
  const app = await AppPage.fresh(context, {}, `?hub=${hub.url}`);
  await app.button('Download').click();
  await expect
    .poll(() => app.textOf('loupe-welcome'))
    .toContain('does not match its published hash');
  expect(await cachedModelFiles(app)).toBe(0);
});

test('a download can be cancelled', async (context) => {
  const hub = await listen(
    fakeHub(TINY_CHECKPOINT, {
      send: (name, bytes, response) =>
        name === 'model.safetensors' ? response.write(bytes.subarray(0, 999)) : response.end(bytes),
    }),
  );
  const app = await AppPage.fresh(context, {}, `?hub=${hub.url}`);
  await app.button('Download').click();
  await expect.poll(() => hub.paths.at(-1)).toMatch(/safetensors$/);
  await app.button('Cancel').click();
  await app.button('Download').waitFor();
  expect(await cachedModelFiles(app)).toBe(0);
  await expect
    .poll(() => app.page.workers().filter((worker) => worker.url().endsWith('download.js')))
    .toEqual([]);
});

test('a model that will not load says so, outlasts an update, and can be removed', async (context) => {
  const hub = await listen(fakeHub(TINY_CHECKPOINT));
  const host = await staticHost();
  const app = await AppPage.open(await launch(context), `${host.appUrl}?hub=${hub.url}`);
  await app.button('Download').click();
  await expect.poll(() => app.textOf('loupe-notices')).toContain('The model cannot be loaded');
  const stored = await cachedModelFiles(app);
  expect(stored).toBeGreaterThan(0);

  host.release();
  await app.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await Promise.all([app.page.waitForEvent('load'), app.button('Reload').click()]);
  expect(await app.ask('What is in messung.csv?')).toContain('29.7');
  expect(await app.textOf('loupe-notices')).not.toContain('new version');
  expect(await cachedModelFiles(app)).toBe(stored);

  app.page.on('dialog', (dialog) => void dialog.accept());
  await app.openModels();
  await app.button('Remove SmolLM2 360M').click();
  await expect.poll(() => cachedModelFiles(app)).toBe(0);
});
