import type { Locator } from 'playwright-core';
import { expect, test } from 'vitest';
import { de } from '../../app/text/de.ts';
import { LADDER_TEXTS } from '../../app/text/ladder.ts';
import type { BenchmarkEntry } from '../../workers/contracts/memory.ts';
import { equip, focusOf, motionsIn, PHONE, unreachedIn, violationsIn } from '../support/access.ts';
import { AppPage } from '../support/app-page.ts';
import { Device } from '../support/backup-device.ts';
import { testBridge } from '../support/bridge.ts';
import { madeUpRun } from '../support/ladder-runs.ts';
import { store } from '../support/stored.ts';

const { header, composer, work, files, memory, backup, sessions, bridge } = de;
const PLAN = 'Total Strom by Sensor in messung.csv, then chart it, then put both in report.docx';

/** Two series, with a run of each score. */
const MEASURED = ['a', 'b'].flatMap((series) =>
  ([0, 1, 2, 3] as const).map((score): BenchmarkEntry => {
    const rung = { set: 'development', track: 'research', level: 1, language: 'de' } as const;
    const run = madeUpRun({ ...rung, series, way: 'loupe', turn: score, seed: 1 }, { score });
    return {
      ...{ id: run.id, kind: 'benchmark', run, title: '', text: '', tags: [], pinned: false },
      ...{ origin: { by: 'user' }, created: run.time, changed: run.time, supersedes: [] },
    };
  }),
);

test('every view works by keyboard, keeps the focus, tells its news, and passes axe', async (context) => {
  const app = await AppPage.fresh(context, { locale: 'de-DE', reducedMotion: 'reduce' });
  const { page } = app;
  const { keyboard } = page;
  await equip(page);
  const focusIs = (what: string | RegExp) => expect.poll(() => focusOf(page)).toMatch(what);
  const press = async (control: string | RegExp | Locator) => {
    const target =
      typeof control === 'object' && 'press' in control ? control : app.button(control);
    await target.and(page.locator(':not(:disabled):visible')).press('Enter');
  };
  const within = (element: string, name: string | RegExp) =>
    page.locator(element).getByRole('button', { name, exact: true }).first();
  /** With `tabs`, it also goes once around with Tab. */
  async function check(state: string, shown: string, tabs = true) {
    await page.locator(shown).first().waitFor();
    expect.soft(await focusOf(page), `the focus in ${state}`).not.toBeNull();
    expect.soft(await violationsIn(page), state).toEqual([]);
    if (tabs) expect.soft(await unreachedIn(page), `Tab in ${state}`).toEqual([]);
  }
  async function visit(view: Exclude<keyof typeof header, 'theme'>) {
    await press(within('loupe-header nav', header[view]));
    await focusIs(`h1: ${header[view]}`);
  }
  async function say(text: string, news: string | RegExp) {
    await page.getByLabel(composer.label).fill(text);
    await keyboard.press('Enter');
    await app.shows('loupe-announcer', news);
    if (!(await page.locator('loupe-approval').count()))
      await page.locator('loupe-composer button.primary').waitFor();
  }

  await keyboard.press('Tab');
  await focusIs(header.skip);
  await keyboard.press('Enter');
  await keyboard.press('Tab');
  await keyboard.press('Enter');
  await focusIs(`textarea: ${composer.label}`);
  await check('the empty chat', 'loupe-offer button');
  for (const [view, shown] of [
    ['work', '.empty'],
    ['audit', '.empty'],
    ['files', 'li'],
    ['memory', '.empty'],
    ['models', 'loupe-model-row'],
    ['benchmark', '.empty'],
    ['bridge', 'loupe-pairing'],
  ] as const) {
    await visit(view);
    await check(`the empty ${view}`, `loupe-${view} ${shown}`, /models|bridge/.test(view));
  }
  expect(await page.evaluate(() => [document.title, document.documentElement.lang])).toEqual([
    'Brücke · Loupe',
    'de',
  ]);
  await press(header.tour);
  await check('the tour', 'loupe-dialog loupe-tour');
  await press(within('loupe-dialog', de.common.close));
  await focusIs(`button: ${header.tour}`);

  const commands = { uptime: { description: 'Uptime', run: [process.execPath, '-v'] } };
  const paired = await testBridge({ commands }, {}, { origins: [new URL(page.url()).origin] });
  await page.getByLabel(bridge.pairing.address).fill(paired.url);
  await page.getByLabel(bridge.pairing.code).fill('AAAA-AAAA');
  await keyboard.press('Enter');
  await app.shows('loupe-pairing', 'Der Code ist falsch, verbraucht oder zu alt.');
  await page.getByLabel(bridge.pairing.code).fill(await paired.newCode());
  await keyboard.press('Enter');
  await focusIs(`h2: ${header.bridge}`);
  await check('the paired bridge', 'loupe-bridge-tools li');

  await visit('chat');
  await say(PLAN, /Schritt 1[^]*134[^]*Schritt 3[^]*Fertig: /);
  await say('Merke dir, dass der Schlüssel im Schuppen liegt', 'Schuppen');
  await say('Was steht in fehlt.csv?', 'Es gibt keine Datei namens fehlt.csv.');
  await app.add('leer.txt', '');
  await app.shows('loupe-notices', 'leer.txt ist leer.');
  await say('Führe `uptime` auf der Workstation aus', work.statuses.asking);

  await page.locator('.pulse').first().waitFor({ state: 'attached' });
  expect.soft(await motionsIn(page)).toBe(0);
  await check('the chat, with answers and an approval', 'loupe-approval');
  await press(work.approval.decline);
  await app.shows('loupe-announcer', /nicht freigegeben/i);
  expect(await focusOf(page)).toMatch(/^div/);

  await page.setViewportSize(PHONE);
  await press(page.getByTitle(de.turn.watchIt).last());
  await focusIs(`h2: ${header.watch}`);
  await press(header.more);
  await check('Watch, and the menu of a phone', 'loupe-tabs :popover-open', false);
  await keyboard.press('Escape');

  await press(work.showInWork);
  await focusIs(`h1: ${header.work}`);
  await page.getByLabel(work.review.setting).press('Space');
  await page.locator('loupe-step summary', { hasText: 'Entscheidung' }).first().press('Enter');
  await press(page.locator('loupe-decisions li button').first());
  await check('a plan in Work', 'loupe-fork-form');

  await visit('audit');
  await page.getByRole('searchbox').fill('fehlt.csv');
  await app.shows('loupe-audit [role=status]', ' von ');
  await press(page.locator('loupe-audit-row summary').first());
  await check('the audit', 'loupe-audit-row pre');

  await visit('chat');
  await press(header.newChat);
  await page.locator('loupe-welcome').waitFor();
  await say(PLAN, work.statuses.waiting);
  await press(work.review.edit);
  await check('the editor of a plan', 'loupe-plan-editor');
  await press(header.sessions);
  await check('the list of chats', 'loupe-session');
  await press(page.getByRole('button', { name: sessions.workpaper.title }).last());
  await app.shows('loupe-workpaper', /VON: Loupe[^]*Es gibt keine Datei[^]*\(erstellt\)/);
  await check('a workpaper', 'loupe-workpaper h4');
  await keyboard.press('Escape');
  await focusIs(`button: ${header.sessions}`);

  await app.add('lager.csv', 'Teil;Zahl\nMutter;3\nBolzen;4\n');
  await visit('files');
  await press(within('loupe-files', /^lager.csv/));
  await press(page.locator('loupe-corrections summary'));
  await check('a table in Files', 'loupe-preview table');
  await press(files.rename);
  await focusIs(`input: ${files.newName}`);
  await keyboard.press('Escape');
  await focusIs(`button: ${files.rename}`);
  page.once('dialog', (dialog) => void dialog.accept());
  await press(files.remove);
  await focusIs(`h1: ${header.files}`);

  await store(app, { entries: MEASURED });
  await equip(page);
  await visit('memory');
  await app.shows('loupe-entry-list', /Entwicklungssatz[^]*Recherche: L1/);
  await page.getByLabel(backup.make.encrypt).press('Space');
  const buffer = Buffer.from(await (await new Device().backUp('json')).arrayBuffer());
  await page
    .locator('loupe-restore [type=file]')
    .setInputFiles({ name: 'b.json', mimeType: '', buffer });
  await page.locator('loupe-restore').getByRole('radio').first().press('ArrowDown');
  await page.locator('loupe-changes table').waitFor();
  await press(within('loupe-entry', memory.edit));
  await press(page.getByRole('button', { name: memory.forget.forget, exact: true }).last());
  await check('the memory and a backup', 'loupe-forgetting');

  await visit('benchmark');
  await check('the results of the benchmark', 'loupe-comparison svg');
  await press(page.locator('button.score').first());
  await check('a run', 'loupe-ladder-run section', false);
  await press(within('loupe-ladder-run', LADDER_TEXTS.de.run.scenario));
  await check('a scenario', 'loupe-scenario h3', false);
  await keyboard.press('Escape');
  await keyboard.press('Escape');
  await focusIs(/^button: Recherche L1/);
  expect(app.problems).toEqual([]);
});
