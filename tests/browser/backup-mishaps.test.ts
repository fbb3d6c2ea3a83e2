/** What only a real browser shows: its transactions, its quota, and the bytes in OPFS. */
import { randomBytes } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test, type TestContext } from 'vitest';
import { madeUpBackup } from '../../bench/made-up-memory.ts';
import { downloadBackup } from '../../cli/backup/download.ts';
import { DrivenApp } from '../../cli/driver.ts';
import { ModelsFolder } from '../../cli/models-folder.ts';
import { serveApp } from '../../cli/server.ts';
import { launch } from '../support/app-page.ts';
import { Device } from '../support/backup-device.ts';
import { scratchFolder } from '../support/scratch.ts';

/** A profile with a fact and a file, which can be opened again. */
async function home(context: TestContext, quotaSize?: number) {
  const folder = await scratchFolder();
  const server = await serveApp(0, new ModelsFolder(folder));
  onTestFinished(() => server.close());
  const newPage = async () => {
    const browser = await launch(context, {}, join(folder, 'profile'));
    return browser.newPage();
  };
  const open = async (page?: Page) =>
    DrivenApp.open(page ?? (await newPage()), server.url, () => undefined);
  const page = await newPage();
  const devtools = await page.context().newCDPSession(page);
  const { origin } = new URL(server.url);
  const setQuota = (quotaSize?: number) =>
    devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize });
  // Before the first write: IndexedDB goes by the room that it found then.
  await setQuota(quotaSize);
  const app = await open(page);
  await app.call('remember', ['The spare key is with Ada.']);
  await app.call('addFile', 'mine.txt', btoa('Mine.'));
  const restore = async (backup: Buffer | File, into = app) => {
    await writeFile(join(folder, 'backup'), backup instanceof File ? backup.stream() : backup);
    await into.pick(join(folder, 'backup'));
    return into.call('restorePicked', { mode: 'replace', passphrase: null, isDryRun: false });
  };
  return { app, open, restore, setQuota };
}

async function heldBy(app: DrivenApp) {
  const { content } = await downloadBackup(app, 'zip', null);
  const copy = new Device();
  await copy.restore(new File([await buffer(content)], 'held.zip'));
  return { ...(await copy.state()), texts: await copy.texts() };
}

const storedBytes = ({ page }: DrivenApp) =>
  page.evaluate<number>(`navigator.storage.getDirectory()
    .then((root) => root.getDirectoryHandle('workspace'))
    .then(async (folder) => (await Array.fromAsync(folder.keys())).length)`);

async function withFile(content: string | Uint8Array): Promise<File> {
  const device = new Device();
  await device.tell('tea is at five');
  await device.put('first.txt', 'This one fits.');
  await device.put('second.txt', content);
  return device.backUp();
}

/** Tells the console, and then stalls, when the restore has written all but its last table. */
const STALL_AT_FILES = `{
  const add = IDBObjectStore.prototype.add;
  IDBObjectStore.prototype.add = function (...values) {
    if (this.name !== 'files') return add.apply(this, values);
    console.log('stalled');
    for (;;);
  };
}`;

test('a browser that is killed in the middle of the transaction keeps the old memory whole', async (context) => {
  const { app, open, restore } = await home(context);
  const before = await heldBy(app);
  const backup = await withFile('Theirs.');
  const browser = app.page.context();
  const devtools = await browser.browser()?.newBrowserCDPSession();
  const { processInfo = [] } = (await devtools?.send('SystemInfo.getProcessInfo')) ?? {};
  await app.page
    .workers()
    .find((worker) => worker.url().endsWith('/agent.js'))
    ?.evaluate(STALL_AT_FILES);
  const stalled = app.page.waitForEvent('console', (message) => message.text() === 'stalled');
  const ended = expect(restore(backup)).rejects.toMatchObject({ code: 'worker-died' });
  await stalled;
  const closed = browser.waitForEvent('close');
  for (const { id } of processInfo) process.kill(id, 'SIGKILL');
  await Promise.all([ended, closed]);

  const again = await open();
  expect(await heldBy(again)).toEqual(before);
  await expect(again.call('rollBack', true)).rejects.toThrow('no safety snapshot');
  await restore(backup, again);
  expect((await heldBy(again)).texts).toEqual({
    'first.txt': ['This one fits.'],
    'second.txt': ['Theirs.'],
  });
});

test('a full disk leaves the old memory whole, and a rollback finds the bytes of replaced files', async (context) => {
  const { app, restore, setQuota } = await home(context, 3_000_000);
  const before = await heldBy(app);
  for (const tooLarge of [await withFile(randomBytes(4_000_000)), await madeUpBackup(4000, 100)]) {
    await expect(restore(tooLarge)).rejects.toMatchObject({ code: 'storage-full' });
    expect(await storedBytes(app)).toBe(1);
    expect(await heldBy(app)).toEqual(before);
  }

  await setQuota();
  await restore(await withFile('Theirs.'));
  // Removing a file sweeps away all bytes that nothing needs.
  await app.call('removeFile', 'second.txt');
  expect(await storedBytes(app)).toBe(2);
  await app.call('rollBack', false);
  expect(await heldBy(app)).toEqual(before);
});
