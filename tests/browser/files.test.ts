import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { AppPage, launch } from '../support/app-page.ts';
import { loupe } from '../support/command-line.ts';
import { needBrowser } from '../support/needs.ts';
import { scratchFolder } from '../support/scratch.ts';
import { staticHost } from '../support/static-host.ts';
import { zipOf } from '../support/zip.ts';

const fixture = (name: string) => `tests/fixtures/files/${name}`;

test('with no network, a ZIP of every format is read, and a quote leads to its place', async (context) => {
  const [browser, site] = [await launch(context), await staticHost()];
  const app = await AppPage.open(browser, `${site.appUrl}#files`);
  await Promise.all([site.close(), browser.setOffline(true)]);
  const files: Record<string, Buffer | string> = { 'hours.html': '<p>Open daily.' };
  for (const name of ['garden.xlsx', 'lease.pdf', 'locked.pdf'])
    files[name] = await readFile(fixture(name));
  await app.add('club.zip', await zipOf(files));
  await app.shows('loupe-intake', 'club/locked.pdf is protected by a password');

  await app.button(/^garden.xlsx/).click();
  await app.shows('loupe-preview', /Left out as a total[^]*2026-02-28[^]*=1\+1/);
  await app.button('Dienst').click();
  await app.shows('loupe-preview', '<img src=x onerror=alert(1)>');
  expect(await app.page.locator('loupe-preview img').count()).toBe(0);

  await app.openChat();
  expect(await app.ask('Wo liegt der Schlüssel?')).toContain('club/lease.pdf, Seite 2');
  await app.page.getByText('Show the passages').click();
  await app.button('club/lease.pdf · page 2').click();
  expect(await app.page.locator('loupe-document mark').textContent()).toBe(
    'Der Schlüssel liegt beim Kassenwart.',
  );

  app.page.once('dialog', (dialog) => void dialog.accept());
  await app.button('Delete').click();
  await app.openChat();
  await app.shows('loupe-turn', /text: club\/lease.pdf · page 2/);
  await app.button('Files').click();

  await app.add('lease.docx', await readFile(fixture('lease.docx')));
  await app.button(/^lease.docx/).click();
  await app.shows('loupe-preview', 'Jahrespacht | 312,50 €');
  expect(app.problems).toEqual([]);
});

test('a file is corrected, renamed, overwritten, brought back, downloaded and deleted', async (context) => {
  const app = await AppPage.fresh(context, {}, '#files');
  const { page } = app;
  page.on('dialog', (dialog) => void dialog.accept());
  const folder = join(await scratchFolder(), 'tax');
  const first = 'what;fee\nTea;1.500\n';
  await mkdir(folder);
  await writeFile(join(folder, 'fees.csv'), first);
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    app.button('Add a folder').click(),
  ]);
  await chooser.setFiles(folder);
  await app.button(/^fees.csv/).click();
  await app.shows('loupe-preview', /1.500 is ambiguous[^]*cell "1500"/);
  await page.getByText('Read it differently').click();
  await page.getByLabel('Numbers').selectOption('.');
  await app.shows('loupe-preview', 'cell "1.5"');

  await app.button('Rename').click();
  await page.getByLabel('New name').fill('mine.csv');
  await page.keyboard.press('Enter');
  await page.getByRole('heading', { name: 'mine.csv' }).waitFor();
  await app.add('mine.csv', 'what;fee\nRice;7\n');
  await app.shows('loupe-preview', 'Rice');
  await page.reload();
  await app.button(/^mine.csv/).click();
  await app.button('Undo overwrite').click();
  await app.shows('loupe-preview', /Tea[^]*cell "1.5"/);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    app.button('Download').click(),
  ]);
  expect(await readFile(await download.path(), 'utf8')).toBe(first);

  await app.button('Delete').click();
  await app.shows('loupe-file-list', 'A sample project stands in');
  const stored = await page.evaluate(async () => {
    const workspace = await (
      await navigator.storage.getDirectory()
    ).getDirectoryHandle('workspace');
    return (await workspace.keys().next()).value;
  });
  expect(stored).toBeUndefined();
});

test('loupe inspect prints a table, every sheet, a document, and a cause', async (context) => {
  needBrowser(context);
  const inspected = async (path: string) =>
    JSON.parse((await loupe(['inspect', path, '--json'])).stdout) as unknown;
  const path = join(await scratchFolder(), 'many.jsonl');
  await writeFile(
    path,
    '{"day": "28.12.2026", "fee": "1,50 €", "id": 12345678901234567891, "note": null}\n'.repeat(
      1001,
    ),
  );
  expect(await inspected(path)).toMatchObject({
    kind: 'table',
    columns: [{ name: 'day', type: 'date' }, { type: 'number', unit: '€' }, { type: 'text' }, {}],
    rowCount: 1001,
    rows: Array<unknown>(1000).fill(['2026-12-28', 1.5, '12345678901234567891', null]),
    warnings: [],
  });
  expect(await inspected(fixture('garden.xlsx'))).toMatchObject({
    rowCount: 3,
    parts: [{ part: 'Ausgaben' }, { part: 'Ernte' }, { part: 'Dienst' }],
  });
  expect(await inspected(fixture('lease.pdf'))).toMatchObject({
    kind: 'document',
    text: expect.stringContaining('drei Monate') as string,
  });
  expect(await loupe(['inspect', fixture('locked.pdf'), '--json'])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('password') as string,
  });
});
