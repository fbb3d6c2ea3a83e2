import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { eventAfter } from '../../workers/agent/aams/event-log.ts';
import type { LogEvent, Payload } from '../../workers/contracts/events.ts';
import { AppPage } from '../support/app-page.ts';
import { ModelsPage } from '../support/models-page.ts';
import { sessionOf, store } from '../support/stored.ts';

const TOTAL = 'Total Strom by Sensor in messung.csv';
const REPORT = `${TOTAL}, then chart it, then put both in report.docx`;

async function saved(app: AppPage, button: string): Promise<string> {
  const [download] = await Promise.all([
    app.page.waitForEvent('download'),
    app.button(button).click(),
  ]);
  return readFile(await download.path(), 'utf8');
}

/** A session of one task, with the payloads that `change` makes of a real one's. */
async function sessionWith(change: (payloads: Payload[]) => Payload[][]) {
  const { sessions, events: sample } = await sessionOf(2, ['Take 6 times 7']);
  const events: LogEvent[] = [];
  for (const payloads of change(sample.map(({ payload }) => payload))) {
    const task = crypto.randomUUID();
    for (const payload of payloads) {
      const parts = { ...(sample[0] as LogEvent), id: crypto.randomUUID(), task, payload };
      events.push(await eventAfter(events.at(-1), parts));
    }
  }
  return { sessions, events };
}

test('a plan shows each result and its file, and becomes a skill', async (context) => {
  const app = await AppPage.fresh(context);
  expect(await app.ask(REPORT)).toMatch(
    /3 of 3 steps passed[^]*Passed[^]*134[^]*Passed[^]*Passed[^]*Download report.docx/,
  );
  await app.shows(
    'loupe-watch',
    /Split it into steps[^]*Plan made[^]*Step 3[^]*Settled without the model[^]*report.docx/,
  );

  await app.button('Save as skill').click();
  await app.page.keyboard.type('Sensors');
  await app.page.keyboard.press('Enter');
  await app.shows('loupe-turn', 'Saved as the skill “Sensors”');
  await app.page.reload();
  await app.button('Show in Memory').click();
  await app.shows('loupe-entry', /chart it[^]*Builds on step 1[^]*Made for messung.csv.*Sensor/);
  expect(app.problems).toEqual([]);
});

test('a plan waits, is edited by keyboard, and runs as it was edited, on a phone', async (context) => {
  const app = await AppPage.fresh(context, { viewport: { width: 360, height: 700 } });
  const { page } = app;
  await app.button('Work').click();
  await page.getByLabel('Show plans before they run').check();
  await app.openChat();
  expect(await app.ask(REPORT)).toMatch(/Nothing has run yet[^]*Must give a chart/);

  await app.button('Edit').click();
  const inStep = (number: number, name: string) =>
    page.getByRole('group', { name: `Step ${number}` }).getByRole('button', { name });
  expect(await inStep(2, 'Move up').isDisabled()).toBe(true);
  await inStep(3, 'Remove the step').click();
  await inStep(2, 'Remove the step').click();
  await page.keyboard.press('Enter');
  await app.shows('loupe-plan-review', 'Say what each step is to do');
  expect(await app.button('Begin').isDisabled()).toBe(true);
  await page.keyboard.type('What is 6 * 7?');
  await inStep(2, 'Move up').click();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  const outcome = await app.outcomeOf(() => app.button('Begin').click());
  expect(outcome).toMatch(/2 of 2 steps passed[^]*42[^]*134/);
  expect(await app.textOf('loupe-file-chips')).not.toContain('report.docx');
  expect(await app.button('Begin').count()).toBe(0);
});

test('a plan with a failed step is partial, and cannot become a skill', async (context) => {
  const app = await AppPage.fresh(context);
  const outcome = await app.ask(`${TOTAL}, then find the capital of Peru, then save it to out.csv`);
  expect(outcome).toMatch(/1 of 3 steps passed[^]*Partly done[^]*134[^]*Failed[^]*Skipped/);
  expect(outcome).toContain('only a partial result');
  expect(outcome).not.toMatch(/Save as skill|Download/);
});

test('an overwrite shows its effect, waits across a reload, and happens only if allowed', async (context) => {
  const app = await AppPage.fresh(context);
  await app.add('note.txt', 'old words');
  await app.send('Write "new words" to note.txt');
  await app.shows('loupe-approval', /Overwrite note.txt\?[^]*Now[^]*old words[^]*new words/);
  await app.button('Decline').click();
  await app.shows('loupe-turn', /Declined[^]*Download note.2.*\.txt/);

  await app.send('Write "new words" to note.txt');
  await app.shows('loupe-approval', /old words[^]*new words/);
  await app.page.reload();
  await app.shows('loupe-turn', 'Cut off');
  await app.button('Resume').click();
  await app.button('Allow').click();
  expect(await saved(app, 'Download note.txt')).toBe('new words\n');
  expect(await app.page.locator('loupe-turn').count()).toBe(2);
});

test('a running plan is paused, steered, stopped and resumed', async (context) => {
  const app = await AppPage.fresh(context);
  await app.send(REPORT);
  await app.button('Pause').click();
  await app.shows('loupe-turn', 'Paused before the next step');
  await app.send('Skip the report');
  await app.shows('loupe-turn', /Will be read before the next step.*Skip the report/);
  await app.button('Continue').click();
  await app.shows('loupe-turn', /2 of 2 steps passed[^]*Done[^]*You said.*Skip the report/);
  expect(await app.textOf('loupe-file-chips')).not.toContain('report.docx');

  await app.page.locator('loupe-composer button.primary').waitFor();
  await app.send(REPORT);
  await app.button('Pause').click();
  await app.button('Stop').click();
  await app.shows('loupe-turn', /Stopped[^]*Resume/);
  // The pause has ended with its task.
  const outcome = await app.outcomeOf(() => app.button('Resume').click());
  expect(outcome).toMatch(/3 of 3 steps passed[^]*Download report.docx[^]*Resumed/);
});

test('Work retries a step, forks with an edited reply, and replays; the original stays', async (context) => {
  const app = await AppPage.fresh(context);
  const { page } = app;
  await app.add('stock.csv', 'item,count\nnut,3\nbolt,4\n');
  await app.add('sales.csv', 'region,units,revenue\nNorth,100,7\nSouth,5,8\nNorth,34,9\n');
  await app.ask('Total units by region in sales.csv, then show stock.csv');
  await app.button('Show in Work').click();
  await app.shows('loupe-task', /Understood[^]*Must give an answer[^]*134[^]*Checked[^]*bolt/);
  const step = (at: number) => page.locator('loupe-task loupe-step').nth(at);
  const original = async () => {
    await app.button('Show the original').click();
    await app.shows('loupe-task', /^(?![^]*Taken over)[^]*\b134\b/);
  };

  await step(1).getByRole('button', { name: 'Retry this step' }).click();
  await app.shows('loupe-task', /Done[^]*Retry[^]*Taken over from the original[^]*134[^]*bolt/);
  await original();

  await step(0)
    .getByText(/^\d+ decisions$/)
    .click();
  await step(0)
    .getByRole('button', { name: /^Fork from/ })
    .last()
    .click();
  const reply = page.getByLabel('Reply', { exact: true });
  await reply.fill((await reply.inputValue()).replace('total: SELECT SUM', 'average: SELECT AVG'));
  await app.button('Start the fork').click();
  await app.shows('loupe-task', /Done[^]*Fork.*Edited reply[^]*North 67/);
  await original();

  await app.button('Replay').click();
  await app.shows('loupe-task', 'Replayed without a model: no differences');
  await app.button('Files').click();
  page.on('dialog', (dialog) => void dialog.accept());
  await page
    .locator('loupe-files')
    .getByRole('button', { name: /^stock.csv/ })
    .click();
  await app.button('Delete').click();
  await app.button('Work').click();
  await app.button('Replay').click();
  await app.shows('loupe-task', /Replayed without a model: \d+ difference/);
  expect(app.problems).toEqual([]);
});

test('Audit filters, searches and exports 10,000 events, and follows the log', async (context) => {
  const app = await AppPage.fresh(context);
  const { page } = app;
  const session = await sessionWith(([start, ...rest]) =>
    Array.from({ length: Math.ceil(10_000 / (rest.length + 1)) }, (_, at) => [
      { ...start, text: `Request r${at}r` } as Payload,
      ...rest,
    ]),
  );
  const all = session.events.length.toLocaleString('en');
  await store(app, session);
  await app.button('Audit').click();
  const says = (text: string | RegExp) => app.shows('loupe-audit [role=status]', text);
  await says(`${all} events`);
  const rows = page.locator('loupe-audit-row');
  await expect.poll(() => rows.count()).toBe(100);
  await app.button('Show older events').click();
  await expect.poll(() => rows.count()).toBe(200);

  await page.getByRole('searchbox').fill('r17r');
  await says(`1 of ${all} events`);
  await rows.click();
  await app.shows('loupe-audit-row', /You[^]*Task started[^]*payloadHash/);
  await app.button('Clear the filters').click();

  await page.getByLabel('Kind').selectOption('model.replied');
  await page.getByLabel('Task', { exact: true }).selectOption({ label: '18. Request r17r' });
  await says(/\b3 of .* [1-9][\d,]* tokens in/);
  const task = session.events.find(
    ({ payload }) => 'text' in payload && /r17r/.test(payload.text),
  )?.task;
  const lines = (await saved(app, 'Export as JSON Lines')).trim().split('\n');
  expect(lines.map((line) => JSON.parse(line) as unknown)).toEqual(
    session.events.filter((it) => it.task === task && it.payload.type === 'model.replied'),
  );
  await app.button('Clear the filters').click();
  expect((await saved(app, 'Export as CSV')).split('\n')).toHaveLength(session.events.length + 1);

  await app.openChat();
  await app.send('What is in messung.csv?');
  await app.button('Audit').click();
  await expect.poll(() => rows.first().ariaSnapshot()).toMatch(/Task ended.*messung.csv/);
});

test('an answer that wants a larger model gets one with one click', async (context) => {
  const { app, host } = await ModelsPage.fresh(context, {});
  await app.openChat();
  await app.ask('Draft a reply to Anna about the meeting');
  const button = app.button(/^Get a larger model \([\d.]+\sGB\)$/);
  await button.waitFor();
  const names = await app.page.locator('loupe-larger-model strong').allInnerTexts();
  expect(names).toHaveLength(2);
  await button.click();
  for (const name of names) await app.shows('loupe-turn loupe-queue', name);
  await expect.poll(() => host.server.paths.length).toBeGreaterThan(0);
});
