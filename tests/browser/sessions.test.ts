import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { AppPage } from '../support/app-page.ts';
import { sessionOf, store } from '../support/stored.ts';

const press = (app: AppPage, title: string, name: string | RegExp) =>
  app.page.locator('loupe-session', { hasText: title }).getByRole('button', { name }).click();

async function saved(app: AppPage, button: string): Promise<string> {
  const [download] = await Promise.all([
    app.page.waitForEvent('download'),
    app.button(button).click(),
  ]);
  return readFile(await download.path(), 'utf8');
}

test('a chat is closed, found, renamed, read, archived and continued, on a phone', async (context) => {
  const app = await AppPage.fresh(context, { viewport: { width: 360, height: 700 } });
  const decision = 'we decided on <b>oak</b> from https://wood.example/a_b & [more](x)';
  await app.ask('What is in messung.csv?');
  await app.ask(`Remember that ${decision}`);
  await app.button('New chat').click();
  await app.shows('loupe-passing', /2 tasks[^]*1 decision recorded. A note on it went/);
  await app.shows('loupe-highlights', 'we decided on <b>oak</b>');

  await app.button('All chats').click();
  await app.shows('loupe-sessions', /Untitled chat[^]*Current[^]*What is in messung.csv/);
  await app.page.getByRole('searchbox').fill('oak');
  await app.shows('loupe-sessions', /1 chat\b[^]*messung.csv\? Remember that we decided/);
  await press(app, 'messung.csv', 'Rename');
  await app.page.keyboard.type('Fence');
  await app.page.keyboard.press('Enter');

  await press(app, 'Fence', 'Workpaper');
  await app.shows('loupe-workpaper', /heading "Fence"[^]*messung.csv \(read\)/);
  const paper = app.page.locator('loupe-workpaper article');
  expect(await paper.getByText(decision, { exact: true }).count()).toBe(1);
  expect(await paper.locator('a, b').count()).toBe(0);
  expect(await saved(app, 'Save as Markdown')).toMatch(/^# Fence\n[^]*STATUS: CLOSED/);

  await app.page.locator('loupe-workpaper').getByRole('button', { name: 'All chats' }).click();
  await press(app, 'Fence', /^Archive$/);
  await app.shows('loupe-sessions', 'Archived (1)');
  await press(app, 'Fence', 'Unarchive');
  await expect.poll(() => app.textOf('loupe-sessions')).not.toContain('Archived');
  await press(app, 'Fence', /^Fence/);
  await app.shows('loupe-chat', /29.7[^]*I will remember/);
  await expect.poll(() => app.page.locator('loupe-dialog').count()).toBe(0);
  expect(app.problems).toEqual([]);
});

test('a long chat opens at its end, shows earlier tasks in place, and exports them all', async (context) => {
  const app = await AppPage.fresh(context);
  const requests = Array.from({ length: 40 }, (_, at) => `Task number ${at + 1}`);
  await store(app, await sessionOf(2, requests));
  await app.shows('loupe-turn', 'Task number 40');
  const turns = app.page.locator('loupe-turn');
  await app.button('Show earlier').waitFor();
  const count = await turns.count();
  expect(count).toBeLessThan(40);

  await app.page.getByText('Export this chat’s decisions').click();
  expect((await saved(app, 'Save decisions.jsonl')).trim().split('\n')).toHaveLength(40 * 3);

  const first = turns.filter({ hasText: `Task number ${41 - count}` });
  await app.page.locator('loupe-chat .scroller').evaluate((it) => it.scrollTo({ top: 0 }));
  const before = await first.boundingBox();
  await app.button('Show earlier').click();
  await expect.poll(() => turns.count()).toBe(40);
  await app.page.evaluate(() => new Promise(requestAnimationFrame));
  expect((await first.boundingBox())?.y).toBeCloseTo(before?.y ?? NaN, -0.5);
  expect(await app.button('Show earlier').count()).toBe(0);
});
