import { describe, expect, test, type TestContext } from 'vitest';
import { sendSlowly } from '../../bench/loopback-hub.ts';
import { GGUF_NAME, MADE_UP, type MadeUpModel } from '../../bench/made-up-models.ts';
import { sizeOf } from '../../workers/contracts/models.ts';
import { RANGE_BYTES } from '../../workers/inference/downloads/remote-file.ts';
import { MISHAPS, sha256Of, stallingAt } from '../support/model-host.ts';
import { ModelsPage } from '../support/models-page.ts';

const SMALL = 400_000;
/** Its weights take three ranges. */
const LARGE = 190e6;
const STALL = 135e6;

/** Every published file is there, under its true hash, and only once. */
async function expectWhole(models: ModelsPage, { id, files }: MadeUpModel): Promise<void> {
  await models.installed(id);
  const published = Object.entries(files).map(([name, bytes]) => ({
    name: name === GGUF_NAME ? 'model.gguf' : name,
    size: bytes.length,
    sha256: sha256Of(bytes),
  }));
  expect(await models.servedHashes(id)).toEqual(
    Object.fromEntries(published.map(({ name, sha256 }) => [name, sha256])),
  );
  // The rest is the manifest.
  expect((await models.storedBytes()) - sizeOf(published)).toBeLessThan(3000);
  expect(models.app.problems).toEqual([]);
}

async function expectRefused(models: ModelsPage, id: string, cause: RegExp): Promise<void> {
  await models.shows('loupe-queue', cause);
  expect(await models.row(id).ariaSnapshot()).not.toContain('Installed');
  expect(await models.servedHashes(id)).toBeNull();
}

/** A download that has got as far as `STALL`, where the host falls silent. */
async function stalled(context: TestContext, model: MadeUpModel): Promise<ModelsPage> {
  const models = await ModelsPage.fresh(context, model.files);
  models.host.mistreat(model.weights, stallingAt(STALL));
  await models.press(model.id, 'Download');
  await expect.poll(() => models.host.asked.at(-1)?.from).toBe(2 * RANGE_BYTES);
  return models;
}

function expectResumed({ host }: ModelsPage, { weights }: MadeUpModel): void {
  const [first] = host.asked.filter(({ name }) => name === weights);
  expect(STALL - (first?.from ?? 0)).toBeLessThanOrEqual(RANGE_BYTES);
}

async function setQuota({ app, browser, world }: ModelsPage, quotaSize?: number): Promise<void> {
  const devtools = await browser.newCDPSession(app.page);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin: world.site.url, quotaSize });
}

describe.for(['gguf', 'mlc'] as const)('a download in the %s layout', (layout) => {
  test('ends in a clear message while a mishap lasts, and in a verified model once it passes', async (context) => {
    const model = MADE_UP[layout](SMALL);
    const models = await ModelsPage.fresh(context, model.files);
    for (const [, mishap, cause] of MISHAPS) {
      models.host.mistreat(model.weights, mishap);
      await models.press(model.id, 'Download');
      await expectRefused(models, model.id, cause);

      models.host.mistreat(model.weights, mishap, 1);
      await models.app.button(/^Resume/).click();
      await expectWhole(models, model);

      await models.press(model.id, 'Remove');
      await models.emptied();
    }
  });

  test('goes on by itself after the browser was killed, within one range', async (context) => {
    const model = MADE_UP[layout](LARGE);
    const killed = await stalled(context, model);
    await killed.kill();
    killed.host.recover();
    const models = await killed.restart();
    await expectWhole(models, model);
    expectResumed(models, model);
  });

  test('says so when the disk fills up, and goes on once there is room', async (context) => {
    const model = MADE_UP[layout](LARGE);
    const models = await ModelsPage.fresh(context, model.files);
    models.host.mistreat(model.weights, async ({ from, bytes, response }) => {
      if (from === RANGE_BYTES) await setQuota(models, STALL);
      response.end(bytes);
    });
    await models.press(model.id, 'Download');
    await expectRefused(models, model.id, /The storage is full/);

    await setQuota(models);
    models.host.recover();
    await models.app.button(/^Resume/).click();
    await expectWhole(models, model);
    expectResumed(models, model);
  });

  test('is verified, and repaired by fetching only the bad file', async (context) => {
    const model = MADE_UP[layout](SMALL);
    const models = await ModelsPage.fresh(context, model.files);
    await models.download(model.id);
    await models.press(model.id, 'Verify');
    await models.row(model.id).getByText('Every file matches its hash').waitFor();

    await models.tamper(layout === 'mlc' ? model.weights : 'model.gguf', 'zero');
    await models.press(model.id, 'Verify');
    await models.row(model.id).getByText('1 file missing or damaged').waitFor();
    expect(await models.row(model.id).ariaSnapshot()).toContain('Damaged');
    // The repair keeps to the installed revision, though there is a newer one.
    models.host.publish(MADE_UP[layout](2 * SMALL).files);
    models.host.recover();
    await models.press(model.id, 'Repair');
    await expectWhole(models, model);
    expect(models.host.askedNames.filter((name) => name !== 'tensor-cache.json')).toEqual([
      model.weights,
    ]);
  });

  test('is updated only on request, and stays whole while the update fails', async (context) => {
    const [old, next] = [MADE_UP[layout](SMALL), MADE_UP[layout](2 * SMALL)];
    const models = await ModelsPage.fresh(context, old.files);
    await models.download(old.id);
    await models.app.button('Check for updates').click();
    await models.shows('loupe-model-sources', 'Your models are up to date');
    const hashes = await models.servedHashes(old.id);

    models.host.publish(next.files);
    models.host.mistreat(next.weights, ({ bytes, response }) => response.end(bytes.toReversed()));
    await models.app.button('Check for updates').click();
    await models.press(old.id, /^Update/);
    await models.shows('loupe-queue', /does not match/);
    expect(await models.servedHashes(old.id)).toEqual(hashes);

    models.host.recover();
    await models.app.button(/^Resume/).click();
    await expectWhole(models, next);
  });
});

describe('the queue', () => {
  test('checks the free space before it fetches', async (context) => {
    const model = MADE_UP.gguf(LARGE);
    const models = await ModelsPage.fresh(context, model.files);
    await setQuota(models, 100e6);
    await models.press(model.id, 'Download');
    await expectRefused(models, model.id, /needs \d+ MB of storage, and \d+ MB are free/);
    expect(models.host.asked).toEqual([]);
  });

  test('keeps a pause over a reload, and a cancel leaves nothing behind', async (context) => {
    const model = MADE_UP.gguf(LARGE);
    const models = await stalled(context, model);
    const { app, host } = models;
    await app.button(/^Pause/).click();
    await models.shows('loupe-queue', /1\d\d MB of 190 MB · Paused/);
    host.asked.length = 0;
    await app.page.reload();
    await models.shows('loupe-queue', /1\d\d MB of 190 MB · Paused/);
    expect(host.asked).toEqual([]);

    await app.button(/^Resume/).click();
    await expect.poll(() => host.asked).not.toEqual([]);
    expectResumed(models, model);
    await app.button(/^Cancel/).click();
    await models.emptied();
    await expect
      .poll(() => app.page.workers().filter((worker) => worker.url().endsWith('download.js')))
      .toEqual([]);
  });

  test('shows in every tab, and moves on to another when its own closes', async (context) => {
    const model = MADE_UP.gguf(LARGE);
    const first = await stalled(context, model);
    const second = await first.secondTab();
    await second.shows('loupe-queue', 'Qwen2.5 0.5B');
    first.host.recover();
    await first.app.page.close();
    await expectWhole(second, model);
    expectResumed(second, model);
  });

  test('on a phone asks about Wi-Fi, shows its pace, and keeps the screen awake', async (context) => {
    const model = MADE_UP.gguf(4e6);
    const phone = { viewport: { width: 360, height: 700 }, isMobile: true, hasTouch: true };
    const models = await ModelsPage.fresh(context, model.files, phone);
    const { page } = models.app;
    const locks = await page.evaluateHandle(() => {
      const log: string[] = [];
      const lock = { release: async () => void log.push('release') } as WakeLockSentinel;
      navigator.wakeLock.request = async () => (log.push('hold'), lock);
      return log;
    });
    models.host.send = (request) => sendSlowly(request, 1e6);
    await models.press(model.id, 'Download');
    await models.shows('loupe-queue', 'does not tell whether you are on Wi-Fi');
    expect(models.host.server.paths).toEqual([]);

    await models.app.button('Yes, I am on Wi-Fi').click();
    await models.shows('loupe-queue', /of 4 MB · .*B\/s · .* left/);
    expect(await locks.jsonValue()).toEqual(['hold']);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await expectWhole(models, model);
    await expect.poll(() => locks.jsonValue()).toEqual(['hold', 'release']);
  });
});
