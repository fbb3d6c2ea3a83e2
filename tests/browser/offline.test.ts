import { expect, test } from 'vitest';
import { ModelsPage } from '../support/models-page.ts';
import { needBrowser } from '../support/needs.ts';
import { MODEL, realCheckpoint } from '../support/real-model.ts';
import { stubbornModel } from '../support/tiny-checkpoint.ts';
import { MADE_UP } from '../../bench/made-up-models.ts';

const READ = 'Was steht in messung.csv?';

const builds = ({ app }: ModelsPage) =>
  app.page.evaluate(async () => {
    const [name = ''] = (await caches.keys()).filter((key) => key.includes('precache'));
    const keys = await (await caches.open(name)).keys();
    return new Set(keys.flatMap(({ url }) => /assets\/(\w+)/.exec(url)?.[1] ?? [])).size;
  });

test('the real SmolLM2-135M, downloaded and never loaded, finishes a task in a restarted browser with no network', async (context) => {
  needBrowser(context);
  const online = await ModelsPage.fresh(context, await realCheckpoint(context));
  expect(await online.app.page.evaluate(() => crossOriginIsolated)).toBe(true);
  const devtools = await online.browser.newCDPSession(online.app.page);
  expect(await devtools.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  expect(online.host.server.paths).toEqual([]);
  await online.download(MODEL);
  await online.shows('loupe-header', 'Demo responder');

  const models = await online.restartOffline();
  const { app, browser, world } = models;
  const requested: string[] = [];
  browser.on('request', (request) => requested.push(request.url()));
  await models.useAsGuardian(MODEL);
  await models.shows('loupe-readiness', 'Ready for offline');
  await app.openChat();
  expect(await app.ask(READ)).toMatch(/3.31[^]*29.7[^]*SmolLM2 135M/);
  expect(await app.textOf('loupe-pass')).toMatch(/[^≈] \d+ tokens in/);
  expect(await app.page.evaluate(() => crossOriginIsolated)).toBe(true);
  expect(requested.some((url) => url.endsWith('wllama.wasm'))).toBe(true);
  expect(requested.filter((url) => new URL(url).origin !== world.site.url)).toEqual([]);
  await app.openModels();
  await models.shows('loupe-machine', /reads \d.*writes \d/);
  expect(app.problems).toEqual([]);
});

test('the first screen gets the recommended model with one click', async (context) => {
  const models = await ModelsPage.fresh(context, stubbornModel());
  const { app } = models;
  await app.openChat();
  await app.button(/^(Download \d+ MB|Guardian only)$/).click();
  await models.shows('loupe-header', /SmolLM2 360M.*CPU/);
  expect(await app.ask(READ)).toMatch(/29.7[^]*SmolLM2 360M/);
  expect(await app.page.locator('loupe-offer:visible').count()).toBe(0);

  await app.page.evaluate(`dispatchEvent(new Event('beforeinstallprompt'))`);
  await app.shows('loupe-notices', 'Install it');
  await app.button('Not now').click();
  await expect.poll(() => app.textOf('loupe-notices')).toBe('');
  expect(await app.button('Install app').count()).toBe(1);
});

test('an update of the app keeps every model, and an open tab goes on with the old version', async (context) => {
  const mlc = MADE_UP.mlc(400_000);
  const models = await ModelsPage.fresh(context, { ...mlc.files, ...stubbornModel() });
  for (const id of [MODEL, mlc.id]) await models.download(id);
  const hashes = () => Promise.all([MODEL, mlc.id].map((id) => models.servedHashes(id)));
  const before = await hashes();
  const old = await models.secondTab();

  const { app, world } = models;
  await world.site.release();
  await app.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await Promise.all([app.page.waitForEvent('load'), app.button('Reload').click()]);
  await models.installed(MODEL);
  const [newer, older] = [await app.worker('agent'), await old.app.worker('agent')];
  expect(newer.url()).not.toBe(older.url());
  expect(await hashes()).toEqual(before);

  // The old tab has yet to load its engine and its download worker, which the host no longer has.
  await old.useAsGuardian(MODEL);
  expect(await old.ask(READ)).toMatch(/29.7[^]*SmolLM2 135M/);
  await old.download('smollm2-360m');
  await old.shows('loupe-notices', 'new version');
  expect(await builds(models)).toBe(2);
  expect(old.app.problems).toEqual([]);

  await old.app.page.close();
  await app.page.reload();
  await expect.poll(() => builds(models)).toBe(1);
  const offline = await models.restartOffline();
  expect(await offline.ask(READ)).toMatch(/29.7[^]*SmolLM2 135M/);
  expect(await offline.servedHashes(mlc.id)).toEqual(before[1]);
});

test('an evicted model is noticed, no longer counts as ready, and can be fetched again', async (context) => {
  const models = await ModelsPage.fresh(context, stubbornModel());
  await models.download(MODEL);
  await models.useAsGuardian(MODEL);
  for (const lost of ['model.gguf', MODEL]) {
    await models.shows('loupe-readiness', 'Ready for offline');
    await models.tamper(lost, 'evict');
    await models.app.page.reload();
    await models.shows('loupe-notices', 'SmolLM2 135M is no longer whole');
    await models.shows('loupe-readiness', 'Not ready for offline');
    await models.app.button('Get it again').click();
    await models.installed(MODEL);
  }
  expect(await models.ask(READ)).toMatch(/29.7[^]*SmolLM2 135M/);

  await models.press(MODEL, 'Remove');
  await models.shows('loupe-readiness', 'No model in this browser');
  await models.emptied();
  expect(await models.app.textOf('loupe-notices')).toBe('');
});
