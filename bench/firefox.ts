/** A first visit in Firefox: it gets the guardian, and answers a table question on the CPU engine. */
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { ElementHandle, Page } from 'puppeteer-core';
import which from 'which';
import { ModelsFolder } from '../cli/models-folder.ts';
import { serveApp } from '../cli/server.ts';
import { Fault, messageOf } from '../workers/contracts/failure.ts';
import { secondsOf } from './gauges.ts';
import { inScratch } from './scratch.ts';

const MODEL = { id: 'smollm2-135m', name: 'SmolLM2 135M' };
const PATIENCE_MS = 5 * 60_000;
const REGIONS = ['North', 'South', 'East'];
const SALES = Array.from({ length: 30 }, (_, at) => ({
  region: REGIONS[at % REGIONS.length],
  units: 11 + ((at * 37) % 53),
}));
const QUESTION = 'What is the total of units for the region South?';
const RIGHT = String(
  SALES.reduce((sum, { region, units }) => sum + (region === 'South' ? units : 0), 0),
);
const VIEWS = ['Work', 'Audit', 'Files', 'Memory', 'Models', 'Benchmark', 'Bridge', 'Chat'];

function findFirefox(): string {
  const chosen = process.env['LOUPE_FIREFOX'];
  const names = chosen ? [chosen] : ['firefox', 'firefox-esr'];
  const found = names.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  if (found) return found;
  throw new Fault('bad-input', 'Found no Firefox. Install one, or name it in LOUPE_FIREFOX.');
}

/** Waits for an element with that text in the app's shadow roots, unless the app shows a failure. */
async function find(page: Page, selector: string, text = ''): Promise<ElementHandle> {
  const deadline = Date.now() + PATIENCE_MS;
  while (Date.now() < deadline) {
    for (const element of await page.$$(`loupe-app >>> ${selector}`))
      if ((await textOf(element)).includes(text)) return element;
    const failure = await page.$('loupe-app >>> loupe-failure >>> div');
    if (failure) throw new Fault('check-failed', `The app says: ${await textOf(failure)}`);
    await setTimeout(500);
  }
  throw new Fault('timeout', `The app never showed "${text}" in ${selector}.`);
}

const textOf = (element: ElementHandle) =>
  element.evaluate(({ textContent }: { textContent: string }) =>
    textContent.trim().replace(/\s+/g, ' '),
  );
const press = async (page: Page, within: string, label: string) =>
  (await find(page, `${within} button`, label)).click();
const show = (page: Page, view: string) => press(page, 'loupe-header >>> nav', view);

async function seatGuardian(page: Page): Promise<void> {
  await show(page, 'Models');
  const row = `[role=group][aria-label^="${MODEL.name} GGUF"]`;
  await press(page, row, 'Download');
  await press(page, row, 'Use as guardian');
  await find(page, 'loupe-roles >>> p', 'Loaded · CPU');
}

async function addTable(page: Page, folder: string): Promise<void> {
  const path = join(folder, 'sales.csv');
  const rows = SALES.map(({ region, units }) => `${region},${units}`);
  await writeFile(path, ['region,units', ...rows].join('\n'));
  await show(page, 'Chat');
  const picker = await find(page, 'loupe-composer >>> input');
  await (await picker.toElement('input')).uploadFile(path);
  await find(page, 'loupe-file-chips >>> button', 'sales.csv');
}

async function ask(page: Page): Promise<void> {
  await (await find(page, 'loupe-composer >>> textarea')).type(QUESTION);
  await page.keyboard.press('Enter');
  const answer = await textOf(await find(page, 'loupe-turn >>> .answer'));
  if (answer !== RIGHT) throw new Fault('check-failed', `The answer is not ${RIGHT}: ${answer}`);
}

async function visit(page: Page, folder: string, pictures?: string): Promise<string> {
  const loading = await secondsOf(() => seatGuardian(page));
  await addTable(page, folder);
  const asking = await secondsOf(() => ask(page));
  if (pictures) await mkdir(pictures, { recursive: true });
  for (const view of VIEWS) {
    await show(page, view);
    await find(page, `loupe-${view.toLowerCase()} >>> button`);
    if (pictures) await page.screenshot({ path: `${join(pictures, view.toLowerCase())}.png` });
  }
  return `installed and loaded in ${loading.toFixed(0)} s; right answer in ${asking.toFixed(0)} s`;
}

/** With `pictures`, a screenshot of each view goes into that folder. */
export async function runFirefox(options: { models?: string; pictures?: string }): Promise<void> {
  const executablePath = findFirefox();
  const models = new ModelsFolder(options.models);
  if (!(await models.wholeModels()).some(({ id }) => id === MODEL.id))
    throw new Fault('bad-input', `Run \`loupe models pull ${MODEL.id}\` first.`);
  // Playwright drives only its own build of Firefox reliably. This drives an ordinary one.
  const { launch } = await import('puppeteer-core');
  const server = await serveApp(0, models);
  try {
    const browser = await launch({
      browser: 'firefox',
      executablePath,
      defaultViewport: { width: 1280, height: 800 },
      extraPrefsFirefox: { 'intl.accept_languages': 'en', 'dom.webgpu.enabled': false },
    });
    try {
      const page = await browser.newPage();
      const errors: string[] = [];
      page.on('pageerror', (error) => errors.push(messageOf(error)));
      await page.goto(server.url);
      const result = await inScratch((folder) => visit(page, folder, options.pictures));
      if (errors.length > 0) throw new Fault('internal', `Uncaught errors: ${errors.join('; ')}`);
      console.log(`${await browser.version()}, ${MODEL.name} on the CPU engine: ${result}`);
    } finally {
      await browser.close();
    }
  } finally {
    await server.close();
  }
}
