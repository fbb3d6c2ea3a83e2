/** What a first visit fetches before it paints, and whether anything holds the page up. */
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { withProfile, type DrivenApp } from '../cli/driver.ts';
import { Fault } from '../workers/contracts/failure.ts';
import type { Lineup } from '../workers/contracts/pool.ts';
import { appStored } from './app-stored.ts';
import { secondsOf } from './gauges.ts';
import { madeUpBackup } from './made-up-memory.ts';
import { holdsDuring } from './main-thread.ts';
import { inScratch } from './scratch.ts';
import { ShownApp } from './shown-app.ts';

const EVENTS = 10_000;
const TARGETS = { holdMs: 50, shellBytes: 100_000 };
const QUESTION = 'Which sensor had the highest temperature?';

const COMPOSER = 'loupe-chat > loupe-composer > textarea';
const TURNS = 'loupe-chat > loupe-turn';
const ROWS = 'loupe-audit > loupe-audit-row';
const PASSES = 'loupe-watch > loupe-course > loupe-pass';

const verdict = (found: number, target: number) => (found <= target ? 'met' : 'MISSED');
const addressOf = ({ page }: DrivenApp) => new URL('./', page.url()).href;

async function report({ page }: ShownApp, what: string, work: () => Promise<unknown>) {
  const { tasks, cpuMs, wallMs } = await holdsDuring(page, work);
  console.log(
    `shell, ${what}: the longest of ${tasks} tasks took ${cpuMs.toFixed(0)} ms of CPU (target ${TARGETS.holdMs}: ${verdict(cpuMs, TARGETS.holdMs)}); by the clock ${wallMs.toFixed(0)} ms`,
  );
}

/** Notes what the page has asked for by the frame that first shows the app. */
const NOTE_FIRST_PAINT = `new MutationObserver((_, observer) => {
  if (!document.querySelector('loupe-app')) return;
  observer.disconnect();
  requestAnimationFrame(() => (self.firstPaint = performance.now()));
}).observe(document, { childList: true, subtree: true })`;

const BEFORE_PAINT = `performance.getEntriesByType('resource')
  .filter(({ startTime }) => startTime < self.firstPaint).map(({ name }) => name)`;

async function firstVisit(app: DrivenApp): Promise<void> {
  const [shown, address] = [new ShownApp(app.page), addressOf(app)];
  await app.page.addInitScript(NOTE_FIRST_PAINT);
  await report(shown, 'first visit', async () => {
    await app.page.goto(address);
    await shown.shows('loupe-chat > loupe-welcome > loupe-offer > loupe-model-set');
  });
  const asked = await app.page.evaluate<string[]>(BEFORE_PAINT);
  const urls = new Set([address, `${address}sw.js`, ...asked]);
  let bytes = 0;
  for (const url of urls) bytes += gzipSync(await (await fetch(url)).arrayBuffer()).length;
  console.log(
    `shell, before the first paint: ${urls.size} files, ${bytes} bytes gzipped (target ${TARGETS.shellBytes}: ${verdict(bytes, TARGETS.shellBytes)})`,
  );
}

/** Restores the backup, and hands over the app with its copy stored, as on any later visit. */
async function withLog(backup: Buffer, work: (shown: ShownApp) => Promise<void>): Promise<void> {
  await inScratch(async (folder) => {
    const path = join(folder, 'backup.json');
    await writeFile(path, backup);
    await withProfile(undefined, async (app) => {
      await app.pick(path);
      await app.call('restorePicked', { mode: 'replace', passphrase: null, isDryRun: false });
      await app.page.goto(addressOf(app));
      await appStored(app.page);
      await work(new ShownApp(app.page));
    });
  });
}

async function manyTasks(shown: ShownApp): Promise<void> {
  const step = (what: string, work: () => Promise<unknown>) =>
    report(shown, `${EVENTS} events in ${EVENTS / 10} tasks, ${what}`, work);
  await step('start', async () => {
    await shown.page.reload();
    await shown.shows(TURNS, 30);
  });
  await step('Audit opened, paged and searched', async () => {
    await shown.open('audit');
    await shown.act('loupe-audit > .more', 'click');
    await shown.shows(ROWS, 200);
    await shown.type('loupe-audit > input', 'order 4710?');
    await shown.until('what was found', async () => (await shown.count(ROWS)) < 10);
  });
  await step('all brought into the chat', async () => {
    await shown.open('');
    const earlier = 'loupe-chat > .earlier:not([hidden])';
    await shown.until('every task', async () => {
      if (await shown.count(earlier)) {
        const before = await shown.count(TURNS);
        await shown.act(earlier, 'click');
        await shown.shows(TURNS, before + 1);
      }
      return (await shown.count(TURNS)) >= EVENTS / 10;
    });
    await shown.shows(`${TURNS} > article`, EVENTS / 10);
  });
  await step('a question typed and its reply streamed below them', async () => {
    await shown.type(COMPOSER, QUESTION);
    await shown.send();
  });
  await step('Work opened, and back', async () => {
    await shown.open('work');
    await shown.shows('loupe-work > li', 100);
    await shown.open('');
    await shown.shows('main.chat');
  });
}

async function oneTask(shown: ShownApp): Promise<void> {
  const step = (what: string, work: () => Promise<unknown>) =>
    report(shown, `${EVENTS} events in one task, ${what}`, work);
  await step('start, and earlier passes in Watch', async () => {
    await shown.page.reload();
    await shown.act('loupe-watch > loupe-course > .earlier', 'click');
    await shown.shows(PASSES, 120);
  });
  await step('Work', async () => {
    await shown.open('work');
    await shown.shows('loupe-work > loupe-task > loupe-decisions > li', 100);
  });
}

/** The demo responder stands in for the model, since only the page's work is measured. */
export async function runShell(): Promise<void> {
  await withProfile(undefined, firstVisit);
  await withLog(await madeUpBackup(EVENTS, Infinity), manyTasks);
  await withLog(await madeUpBackup(EVENTS, Infinity, (EVENTS - 10) / 3), oneTask);
}

/** Opens the app with that guardian chosen, and types at once. Nothing is sent until it has loaded. */
export async function runShellWithModel(app: DrivenApp, { guardian }: Lineup): Promise<string> {
  const shown = new ShownApp(app.page);
  const chosen = JSON.stringify(JSON.stringify({ engine: guardian }));
  await app.page.evaluate(`localStorage.setItem('loupe/preferences', ${chosen})`);
  await app.page.goto(addressOf(app), { waitUntil: 'commit' });
  await shown.shows(COMPOSER);
  const settled = 'loupe-header > .chip .dot:is(.agent, .bridge, .bad)';
  const wasReady = (await shown.count(settled)) > 0;
  let seconds = 0;
  await report(shown, 'typing while the guardian loads', async () => {
    seconds = await secondsOf(async () => {
      await shown.type(COMPOSER, QUESTION);
      await shown.shows(settled);
    });
  });
  if (await shown.count('loupe-header > .chip .dot.bad'))
    throw new Fault('check-failed', 'The guardian did not load.');
  await report(shown, 'a reply streaming', () => shown.send());
  return wasReady
    ? 'the guardian was ready before the first key'
    : `the user could type at once, and the guardian was ready unasked ${seconds.toFixed(1)} s later`;
}
