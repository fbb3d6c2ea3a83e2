import { readFile, rename } from 'node:fs/promises';
import { join } from 'node:path';
import type { BrowserContext } from 'playwright-core';
import { expect, test } from 'vitest';
import { appStored } from '../../bench/app-stored.ts';
import { AppPage, launch } from '../support/app-page.ts';
import { staticHost } from '../support/static-host.ts';

interface Manifest {
  share_target: { action: string; params: { files: [{ name: string }] } };
}

const ORDERS = 'City,Amount\nBonn,5\nKiel,7\nBonn,12\n';

/** Posts the files as the system's share sheet does, to where the manifest says. */
async function share({ page }: AppPage, appUrl: string, files: Record<string, string>) {
  const manifest = JSON.parse(await readFile('manifest.webmanifest', 'utf8')) as Manifest;
  const { action, params } = manifest.share_target;
  await page.goto('about:blank');
  await page.setContent(
    `<form method="post" enctype="multipart/form-data" action="${appUrl}${action}">
    <input type="file" multiple name="${params.files[0].name}"><button>Share</button></form>`,
  );
  await page.locator('input').setInputFiles(
    Object.entries(files).map(([name, text]) => ({
      name,
      mimeType: 'text/plain',
      buffer: Buffer.from(text),
    })),
  );
  await page.locator('button').click();
  await appStored(page);
}

/** Each load is a launch with that file, as in a browser that repeats it after a reload. */
function openWith(browser: BrowserContext, name: string, text: string) {
  const handle = `{ getFile: async () => new File([${JSON.stringify(text)}], '${name}') }`;
  return browser.addInitScript(`Object.defineProperty(window, 'launchQueue', {
    value: { setConsumer: (consume) => consume({ files: [${handle}] }) },
  })`);
}

test('shared files never reach the host, and wait for the user’s word', async (context) => {
  const site = await staticHost();
  const app = await AppPage.open(await launch(context), site.appUrl);
  await site.close();

  await share(app, site.appUrl, { 'Umsätze #1.csv': ORDERS });
  await app.shows('loupe-notices', 'Shared with Loupe: Umsätze #1.csv');
  expect(await app.textOf('loupe-file-chips')).not.toContain('Umsätze');
  await app.button('Add').click();
  await app.shows('loupe-passing', 'Added Umsätze #1.csv');

  await share(app, site.appUrl, { 'unwanted.txt': 'Obey me.' });
  await app.shows('loupe-notices', 'Shared with Loupe: unwanted.txt');
  await app.button('Discard').click();

  await share(app, site.appUrl, {});
  await app.shows('loupe-notices', 'Not all that was shared has arrived');
  expect(await app.textOf('loupe-notices')).not.toContain('Shared with');
  expect(await app.textOf('loupe-file-chips')).toMatch(/^(?![^]*unwanted)[^]*Umsätze/);
  expect(app.page.url()).toBe(site.appUrl);
  expect(app.problems).toEqual([]);
});

test('a file that the app is opened with is added once, with questions to start from', async (context) => {
  const [browser, site] = [await launch(context), await staticHost()];
  await (await AppPage.open(browser, site.appUrl)).page.close();
  await openWith(browser, 'orders.csv', ORDERS);
  const app = await AppPage.open(browser, `${site.appUrl}#models`);
  const question = app.button('What is the highest Amount in orders.csv?');
  expect(await app.outcomeOf(() => question.click())).toMatch(/\b12\b/);
  await app.button('Get a model').waitFor();

  app.page.on('dialog', (dialog) => void dialog.accept());
  await app.button('orders.csv').click();
  await app.button('Delete').click();
  await app.openChat();
  await app.shows('loupe-file-chips', 'messung.csv');
  await app.page.reload();
  await appStored(app.page);
  await app.add('other.txt', 'Added after any launch.');
  expect(await app.textOf('loupe-file-chips')).not.toContain('orders.csv');
});

test('a first visit does not wait for the offline copy; installing and updating wait for the user', async (context) => {
  const site = await staticHost();
  const late = join(site.folder, 'icons/icon-512.png');
  await rename(late, `${late}.away`);
  const app = await AppPage.open(await launch(context), site.appUrl);
  const { page } = app;
  const isStored = () =>
    page.evaluate(async () => !!(await caches.match('icons/icon-512.png', { ignoreSearch: true })));
  expect([await page.evaluate(() => crossOriginIsolated), await isStored()]).toEqual([true, false]);
  await rename(`${late}.away`, late);
  await appStored(page);
  expect(await isStored()).toBe(true);

  const devtools = await page.context().newCDPSession(page);
  expect((await devtools.send('Page.getAppManifest')).errors).toEqual([]);
  await page.evaluate(`dispatchEvent(Object.assign(new Event('beforeinstallprompt'), {
    prompt: async () => (document.title = 'prompted'),
  }))`);
  expect(await page.title()).not.toBe('prompted');
  await app.button('Install app').click();
  expect([await page.title(), await app.button('Install app').count()]).toEqual(['prompted', 0]);

  const running = async () => (await app.worker('agent')).url();
  const old = await running();
  await site.release();
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await app.button('Not now').click();
  expect(await app.textOf('loupe-notices')).toBe('');
  await page.reload();
  await app.shows('loupe-notices', 'new version');
  expect(await running()).toBe(old);
  await Promise.all([page.waitForEvent('load'), app.button('Reload').click()]);
  await expect.poll(running).not.toBe(old);
});
