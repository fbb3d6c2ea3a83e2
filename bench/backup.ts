/** How the start, a backup and a restore grow with the log. */
import { stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { downloadBackup } from '../cli/backup/download.ts';
import { targetAt, writeWhole } from '../cli/backup/target.ts';
import { withProfile, type DrivenApp } from '../cli/driver.ts';
import type { BackupForm } from '../workers/contracts/backup.ts';
import { Fault } from '../workers/contracts/failure.ts';
import { megabytes } from '../workers/contracts/models.ts';
import { appStored } from './app-stored.ts';
import { gauged, secondsOf } from './gauges.ts';
import { madeUpBackup } from './made-up-memory.ts';
import { inScratch } from './scratch.ts';
import { median } from './statistics.ts';

const [FEW, MANY] = [10_000, 100_000];
const STARTS = 7;
const TARGETS = { start: 1.5, growth: 12 };
const SHAPES = { 'one session': Infinity, 'sessions of 100 events': 100 };

function check(what: string, found: number, wanted: number): void {
  if (found !== wanted) throw new Fault('check-failed', `${what}: ${found} events, not ${wanted}.`);
}

const verdict = (ratio: number, target: number) =>
  `${ratio.toFixed(2)} times (target ${target}: ${ratio <= target ? 'met' : 'MISSED'})`;

/** From the request for the page to the frame that shows it. The first start, which caches the app, does not count. */
function startSeconds(profile: string, hasTurns: boolean): Promise<number> {
  return withProfile(profile, async (app) => {
    const address = new URL('./', app.page.url()).href;
    const browser = app.page.context();
    await app.page.goto('about:blank');
    await browser.addInitScript(`new MutationObserver(() => {
      if (!document.querySelector('loupe-app')) return;
      requestAnimationFrame(() => setTimeout(() => (self.shownAt ??= performance.now())));
    }).observe(document, { childList: true, subtree: true })`);
    const times: number[] = [];
    while (times.length <= STARTS) {
      const page = await browser.newPage();
      await page.goto(address);
      await page
        .locator(hasTurns ? 'loupe-turn' : 'loupe-composer')
        .last()
        .waitFor();
      await appStored(page);
      times.push((await page.evaluate<number>('self.shownAt')) / 1000);
      await page.close();
    }
    return median(times.slice(1));
  });
}

async function restore(app: DrivenApp, path: string, mode: 'replace' | 'merge') {
  await app.pick(path);
  return (await app.call('restorePicked', { mode, passphrase: null, isDryRun: false })).changes;
}

/** Restores into a new profile, backs that up, and proves the backup by merging it back. */
async function roundTrip(profile: string, count: number, eventsASession: number) {
  const pathOf = (form: BackupForm) => `${profile}.${form}`;
  await writeFile(pathOf('json'), await madeUpBackup(count, eventsASession));
  const figures = await withProfile(profile, async (app) => {
    const backUp = (form: BackupForm) =>
      secondsOf(async () => {
        const { summary, content } = await downloadBackup(app, form, null);
        await writeWhole(await targetAt(pathOf(form)), content);
        check('Backed up', summary.counts.events, count);
      });
    const { seconds, peak } = await gauged(async () =>
      check('Restored', (await restore(app, pathOf('json'), 'replace')).events.added, count),
    );
    const [json, zip] = [await backUp('json'), await backUp('zip')];
    const merge = await secondsOf(async () => {
      if ((await restore(app, pathOf('zip'), 'merge')).isAny)
        throw new Fault('check-failed', 'The backup differs from the profile.');
    });
    return { peak, seconds: { restore: seconds, 'JSON backup': json, 'ZIP backup': zip, merge } };
  });
  return { ...figures, size: (await stat(pathOf('json'))).size };
}

export async function runBackup(): Promise<void> {
  await inScratch(async (folder) => {
    for (const [shape, eventsASession] of Object.entries(SHAPES)) {
      const profileOf = (count: number) => join(folder, `${count} in ${shape}`);
      const few = await roundTrip(profileOf(FEW), FEW, eventsASession);
      const many = await roundTrip(profileOf(MANY), MANY, eventsASession);
      const say = (line: string) => console.log(`backup, ${shape}: ${line}`);
      say(
        `${MANY} events are ${megabytes(many.size)} of JSON; peak memory in a restore ${megabytes(many.peak)}`,
      );
      for (const work of Object.keys(many.seconds) as (keyof typeof many.seconds)[]) {
        const [small, large] = [few.seconds[work], many.seconds[work]];
        say(
          `${work} ${small.toFixed(1)} s at ${FEW} events, ${large.toFixed(1)} s at ${MANY}: ${verdict(large / small, TARGETS.growth)}`,
        );
      }
      const empty = await startSeconds(profileOf(0), false);
      const full = await startSeconds(profileOf(MANY), true);
      say(
        `start ${empty.toFixed(2)} s empty, ${full.toFixed(2)} s at ${MANY} events: ${verdict(full / empty, TARGETS.start)}`,
      );
    }
  });
}
