import { buffer } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { AppPage, launch } from '../support/app-page.ts';
import { Device } from '../support/backup-device.ts';
import { staticHost } from '../support/static-host.ts';

// No test can work the system's picker. A folder of the origin's own has the same interface.
const PICKER = `window.showDirectoryPicker = async () =>
  (await navigator.storage.getDirectory()).getDirectoryHandle('Safe', { create: true });
window.held = async () => {
  const files = await Array.fromAsync((await showDirectoryPicker()).values(), (it) => it.getFile());
  return Promise.all(files.map(async (it) => [it.name, await it.text()]));
};`;

const OVERDUE = `localStorage['loupe/backup'] = JSON.stringify({ unsavedSince: Date.now() - 8 * 864e5 })`;

test('a user is reminded, backs up, restores with a preview, rolls back, and backs up automatically', async (context) => {
  const browser = await launch(context);
  await browser.addInitScript(PICKER);
  const app = await AppPage.open(browser, (await staticHost()).appUrl);
  const { page } = app;
  const choose = async (name: string, content: Buffer) =>
    page
      .locator('loupe-restore [type=file]')
      .setInputFiles({ name, mimeType: '', buffer: content });
  await app.ask('What is 6 * 7?');
  // Only now: a look that finds nothing to back up would clear it.
  await page.evaluate(OVERDUE);
  await page.reload();
  await app.shows('loupe-backup-reminder', 'due for a backup');
  await app.button('Go to backup').click();

  await page.getByLabel('Encrypt with a passphrase').check();
  await page.getByLabel('Passphrase', { exact: true }).fill('blue kettle');
  await page.getByLabel('Passphrase again').fill('blue kittle');
  await app.button('Back up now').click();
  await expect.poll(() => page.locator('loupe-backup-form input:invalid').count()).toBe(1);
  await page.getByLabel('Passphrase again').fill('blue kettle');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    app.button('Back up now').click(),
  ]);
  const saved = await buffer(await download.createReadStream());
  expect(download.suggestedFilename()).toMatch(/^loupe-backup-\d{4}-\d\d-\d\d\.zip$/);
  await app.shows(
    'loupe-backup-form',
    /Last backup[^]*in your downloads[^]*Older backups still hold/,
  );
  expect(await app.textOf('loupe-backup-reminder')).toBe('');

  await choose('half.zip', saved.subarray(0, saved.length >> 1));
  await app.shows('loupe-restore', /half.zip is cut off[^]*Nothing was changed/);

  await choose('mine.zip', saved);
  const passphrase = page.locator('loupe-restore').getByLabel('Passphrase');
  await passphrase.fill('red kettle');
  await passphrase.press('Enter');
  await app.shows('loupe-restore', 'Wrong passphrase');
  await passphrase.fill('blue kettle');
  await passphrase.press('Enter');
  await app.shows('loupe-restore', 'Nothing would change');
  await app.button('Cancel').click();

  const other = new Device();
  await other.tell('<b>tea</b> is at five');
  await choose('other.json', Buffer.from(await (await other.backUp('json')).arrayBuffer()));
  await app.shows('loupe-changes', 'Chats 1 – –');
  await page.getByRole('radio', { name: /Replace/ }).click();
  await app.shows('loupe-changes', 'Chats 1 – 1');
  await app.button('Replace').click();
  await app.shows('loupe-memory', '<b>tea</b> is at five');
  await app.button('Roll back…').click();
  await app.button('Roll back').click();
  await app.shows('loupe-restore', 'Rolled back');
  expect(await app.textOf('loupe-memory')).not.toContain('is at five');

  await page.getByRole('radio', { name: /Memory only/ }).check();
  await app.button('Back up automatically…').click();
  await app.shows(
    'loupe-backup-folder',
    /Automatic backups to “Safe”[^]*Memory only · encrypted · \d+ \w+/,
  );
  const [[name, text] = ['', '']] = await page.evaluate<[string, string][]>('held()');
  const copy = new Device();
  await copy.restore(new File([text], name), 'replace', 'blue kettle');
  expect(await copy.requestsIn(await copy.log.currentSession())).toEqual(['What is 6 * 7?']);
  expect(app.problems).toEqual([]);
});
