import { expect, test } from 'vitest';
import { AppPage, launch } from '../support/app-page.ts';
import { staticHost } from '../support/static-host.ts';

// No test can work the system's picker. A folder of the origin's own has the same interface.
const PICKER = `window.showDirectoryPicker = async () =>
  (await navigator.storage.getDirectory()).getDirectoryHandle('Tax', { create: true });
window.put = async (name, text) => {
  const file = await (await showDirectoryPicker()).getFileHandle(name, { create: true });
  const stream = await file.createWritable();
  await stream.write(text);
  await stream.close();
};
window.held = async () => {
  const files = await Array.fromAsync((await showDirectoryPicker()).values(), (it) => it.getFile());
  return Object.fromEntries(await Promise.all(files.map(async (it) => [it.name, await it.text()])));
};`;

test('a linked folder is followed, and written to only on approval', async (context) => {
  const browser = await launch(context);
  await browser.addInitScript(PICKER);
  const app = await AppPage.open(browser, `${(await staticHost()).appUrl}#files`);
  const { page } = app;
  await page.evaluate(`put('fees.csv', 'Who,Fee\\nAnn,2\\n')`);
  await page.evaluate(`Promise.all([put('old.txt', 'Gone soon.'), put('.hidden', 'x')])`);
  await app.button('Link a folder').click();
  await app.shows('loupe-file-list', /Linked: Tax[^]*fees.csv[^]*old.txt/);
  expect(await app.textOf('loupe-file-list')).not.toContain('hidden');

  await page.reload();
  await app.shows('loupe-file-list', 'Linked: Tax');
  await page.evaluate(`put('fees.csv', 'Who,Fee\\nAnn,2\\nBo,5\\n')`);
  await page.evaluate(`put('a.txt', 'Mine.')`);
  await page.evaluate(`showDirectoryPicker().then((folder) => folder.removeEntry('old.txt'))`);
  await app.openChat();
  expect(await app.ask('What is the total fee?')).toContain('paragraph: "7"');
  expect(await app.textOf('loupe-file-chips')).not.toContain('old.txt');

  await app.ask('Write "Paid." to a.txt');
  const before = await page.evaluate<object>('held()');
  const answer = async (verdict: 'accept' | 'dismiss') => {
    const asked = page.waitForEvent('dialog').then(async (dialog) => {
      await dialog[verdict]();
      return dialog.message();
    });
    await app.button('Save to Tax').click();
    return asked;
  };
  expect(await answer('dismiss')).toBe('Write a-2.txt into your folder Tax?');
  expect(await page.evaluate('held()')).toEqual(before);
  await answer('accept');
  await page.getByText('Saved as Tax/a-2.txt').waitFor();
  expect(await page.evaluate('held()')).toEqual({ ...before, 'a-2.txt': 'Paid.\n' });

  await app.button('Files').click();
  await app.button('Unlink the folder').click();
  await app.shows('loupe-file-list', /Link a folder[^]*fees.csv/);
  expect(app.problems).toEqual([]);
});
