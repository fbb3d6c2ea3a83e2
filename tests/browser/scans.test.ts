import { readFile } from 'node:fs/promises';
import type { BrowserContext } from 'playwright-core';
import { expect, test } from 'vitest';
import { AppPage, launch } from '../support/app-page.ts';
import { staticHost } from '../support/static-host.ts';

const LINES = [
  'Quittung der Gärtnerei Süß',
  'Der Betrag ist 148,20 Euro.',
  'Thank you for your order.',
];

async function photo(browser: BrowserContext, type: 'png' | 'jpeg', degrees = 0): Promise<Buffer> {
  const page = await browser.newPage();
  const style = `font: 28px/1.7 sans-serif; margin: 200px; width: 450px; rotate: ${degrees}deg`;
  await page.setContent(`<p style="${style}">${LINES.join('<br>')}</p>`);
  return page.screenshot({ type }).finally(() => page.close());
}

test('scans are read offline once their pack is stored, and only once', async (context) => {
  const [browser, site] = [await launch(context), await staticHost()];
  const [upright, sideways] = [await photo(browser, 'png'), await photo(browser, 'jpeg', 92)];
  const app = await AppPage.open(browser, `${site.appUrl}#files`);
  const { page } = app;

  await app.openModels();
  const pack = page.getByRole('group', { name: 'OCR (Tesseract)' });
  await pack.getByRole('button', { name: 'Download' }).click();
  await pack.getByText('installed').waitFor();
  await Promise.all([site.close(), browser.setOffline(true)]);
  await app.button('Files').click();

  for (const [name, bytes] of [
    ['a.png', upright],
    ['b.jpg', sideways],
  ] as const) {
    await app.add(name, bytes);
    await app.button(new RegExp(`^${name}`)).click();
    await app.shows('loupe-preview', new RegExp(`${name}[^]*${LINES.join('\\s+- paragraph: ')}`));
    await app.shows('loupe-preview', 'Read by text recognition');
  }
  await app.add('fax.pdf', await readFile('tests/fixtures/files/fax.pdf'));
  await app.openChat();
  expect(await app.ask('When is the boiler serviced?')).toMatch(/14 May[^]*fax.pdf, page 2/);
  await expect.poll(() => page.locator('body > iframe').count()).toBe(0);

  await page.evaluate(() => caches.delete('loupe/models'));
  await page.reload();
  await app.shows('loupe-turn', '14 May');
  expect(await app.ask('Wie hoch ist der Betrag in a.png?')).toContain('148,20');
  await app.add('c.jpg', Buffer.concat([sideways, Buffer.alloc(1)]));
  await app.shows('loupe-intake', /c.jpg needs text recognition.*Download it under Models/);
  await app.add('d.png', upright.subarray(0, 30));
  await app.shows('loupe-intake', 'd.png is damaged');
  expect(app.problems).toEqual([]);
});
