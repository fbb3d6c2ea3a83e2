/** How long the page's main thread was held, from a Chromium trace. */
import type { Page } from 'playwright-core';
import { Fault } from '../workers/contracts/failure.ts';

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** Microseconds by the clock, and on a processor. */
  dur?: number;
  tdur?: number;
}

export interface Holds {
  tasks: number;
  /** Of the longest task. On a busy machine the clock also counts the wait for a processor. */
  cpuMs: number;
  wallMs: number;
}

const MARK = 'loupe-main-thread';

export async function holdsDuring(page: Page, work: () => Promise<unknown>): Promise<Holds> {
  const browser = page.context().browser();
  if (!browser) throw new Fault('internal', 'This browser cannot be traced.');
  const categories = ['disabled-by-default-devtools.timeline', 'blink.user_timing'];
  await browser.startTracing(page, { categories });
  await work();
  // Tells the page's thread from those of frames and workers.
  await page.evaluate(`performance.mark('${MARK}').name`);
  const trace = JSON.parse((await browser.stopTracing()).toString()) as {
    traceEvents: TraceEvent[];
  };
  const mark = trace.traceEvents.find(({ name }) => name === MARK);
  const tasks = trace.traceEvents.filter(
    ({ name, pid, tid }) => name === 'RunTask' && pid === mark?.pid && tid === mark.tid,
  );
  const longest = (field: 'dur' | 'tdur') =>
    tasks.reduce((most, task) => Math.max(most, task[field] ?? 0), 0) / 1000;
  if (longest('tdur') === 0) throw new Fault('internal', 'The trace holds no task of the page.');
  return { tasks: tasks.length, cpuMs: longest('tdur'), wallMs: longest('dur') };
}
