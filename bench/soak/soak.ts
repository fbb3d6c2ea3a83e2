/** Many tasks in one tab and one chat, typed into the app as a user has it. */
import type { Page } from 'playwright-core';
import { withNewApp } from '../../cli/driver.ts';
import { resolveEngine, type EngineOptions } from '../../cli/engine-options.ts';
import { say } from '../../cli/progress.ts';
import type { PayloadOf } from '../../workers/contracts/events.ts';
import { Fault } from '../../workers/contracts/failure.ts';
import type { Lineup } from '../../workers/contracts/pool.ts';
import { slopeOf } from '../statistics.ts';
import { holdingsOf, type Gauge, type Holdings } from './holdings.ts';
import { FILES, requestsOf, VIEWS } from './round.ts';

export const SOAK_TASKS = 200;

/** Until then the chat fills its window, libraries load and code is compiled. */
const WARM_UP_TASKS = 60;

/** A slope needs two rounds more. */
export const LEAST_SOAK_TASKS = WARM_UP_TASKS + 2 * requestsOf(1).length;

const LONGEST_TASK_MS = 600_000;

const inBytes = (most: number) => ({ most, unit: 'kB', size: 1000 });
const counted = (most: number) => ({ most, unit: '', size: 1 });

/** The most that each may grow in a task. A heap also holds code, which V8 is still compiling. */
const FLAT: Record<Gauge, { most: number; unit: string; size: number }> = {
  'page heap': inBytes(25),
  'agent heap': inBytes(25),
  'inference heap': inBytes(10),
  // Chromium's image cache keeps each chart's picture, of about 80 nodes.
  'DOM nodes': counted(5),
  listeners: counted(0.2),
  processes: inBytes(250),
};

interface Sample {
  tasks: number;
  holdings: Holdings;
}

/** Leaves the page that the command line drives for the app itself, with these models chosen. */
async function enter(page: Page, { guardian, planner }: Lineup): Promise<void> {
  const chosen = JSON.stringify({
    engine: guardian,
    planner: planner && 'model' in planner ? planner.model : null,
    prefersCpu: guardian.engine === 'cpu',
  });
  await page.evaluate(`localStorage.setItem('loupe/preferences', ${JSON.stringify(chosen)})`);
  page.setDefaultTimeout(LONGEST_TASK_MS);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(new URL('/', page.url()).href);
  const picker = page.locator('loupe-composer input[type=file]');
  await picker.setInputFiles(
    Object.entries(FILES).map(([name, text]) => ({
      name,
      mimeType: 'text/plain',
      buffer: Buffer.from(text),
    })),
  );
  while (await picker.inputValue()) await page.waitForTimeout(100);
}

/** Whatever the task asks for is allowed. */
async function ask(page: Page, request: string) {
  const field = page.locator('loupe-composer textarea');
  const send = page.locator('loupe-composer button.primary');
  const allow = page.locator('loupe-chat loupe-approval #allow:enabled');
  // Keystrokes would fill the browser's list of steps to undo, which holds nodes until it has 1,000.
  await field.evaluate((element: EventTarget & { value: string }, text) => {
    element.value = text;
    element.dispatchEvent(new Event('input'));
  }, request);
  await field.press('Enter');
  do {
    await send.or(allow).first().waitFor();
    if (await allow.count()) await allow.click();
  } while (!(await send.count()));

  type Shown = { turn: { start: PayloadOf<'task.started'>; end: PayloadOf<'task.ended'> | null } };
  const { start, end } = await page
    .locator('loupe-turn')
    .last()
    .evaluate((element: Shown) => ({ start: element.turn.start, end: element.turn.end }));
  if (start.text !== request || !end)
    throw new Fault('check-failed', `The app did not run this task: ${request}`);
  return { isDone: end.outcome.status === 'done', model: start.model };
}

async function lookAround(page: Page): Promise<void> {
  for (const view of VIEWS) {
    await page.evaluate(`location.hash = '${view}'`);
    await page.locator(`loupe-${view}`).waitFor();
    await page.waitForTimeout(300);
  }
}

function verdictsOn(samples: Sample[]) {
  const warm = samples.filter(({ tasks }) => tasks >= WARM_UP_TASKS);
  return (Object.keys(FLAT) as Gauge[]).map((gauge) => {
    const { most, unit, size } = FLAT[gauge];
    const points = warm.map(({ tasks, holdings }) => ({ x: tasks, y: holdings[gauge] / size }));
    const slope = slopeOf(points);
    const spelled = (value = NaN, maximumFractionDigits = 0) =>
      `${value.toLocaleString('en', { maximumFractionDigits })} ${unit}`.trim();
    const line = `  ${gauge}: from ${spelled(points[0]?.y)} to ${spelled(points.at(-1)?.y)}; ${spelled(slope, 2)} a task, of at most ${spelled(most, 2)}`;
    return { gauge, line, isFlat: slope <= most };
  });
}

async function soak(page: Page, lineup: Lineup, count: number): Promise<void> {
  await enter(page, lineup);
  const samples: Sample[] = [];
  const models = new Set<string>();
  let [tasks, done] = [0, 0];
  while (tasks < count) {
    for (const request of requestsOf(samples.length + 1)) {
      const { isDone, model } = await ask(page, request);
      models.add(`${model.name} (${model.engine})`);
      tasks++;
      if (isDone) done++;
    }
    // Not right after the views: Chromium's autofill holds the last of them for a while.
    const holdings = await holdingsOf(page);
    samples.push({ tasks, holdings });
    say(`${tasks} tasks, ${done} done: ${JSON.stringify(holdings)}`);
    await lookAround(page);
  }
  const verdicts = verdictsOn(samples);
  console.log(
    `soak: ${tasks} tasks, ${done} done, on ${[...models].join(', ')}; from task ${WARM_UP_TASKS} on:`,
  );
  for (const { line } of verdicts) console.log(line);
  if (done < tasks / 2) throw new Fault('check-failed', 'Most tasks failed, so this says little.');
  const growing = verdicts.filter(({ isFlat }) => !isFlat).map(({ gauge }) => gauge);
  if (growing.length > 0) throw new Fault('check-failed', `Not flat: ${growing.join(', ')}.`);
}

export async function runSoak(options: EngineOptions & { tasks: number }): Promise<void> {
  const engine = await resolveEngine(options);
  await withNewApp(engine, ({ page }) => soak(page, engine.lineup, options.tasks));
}
