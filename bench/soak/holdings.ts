/** What a tab holds once its garbage is collected. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession, Page } from 'playwright-core';
import { Fault } from '../../workers/contracts/failure.ts';
import { browserBytes } from '../gauges.ts';

export type Gauge =
  'page heap' | 'agent heap' | 'inference heap' | 'DOM nodes' | 'listeners' | 'processes';

export type Holdings = Record<Gauge, number>;

type HeapMethod = 'HeapProfiler.collectGarbage' | 'Runtime.getHeapUsage';
type Thread = (method: HeapMethod) => Promise<unknown>;

/** One thread's garbage holds another's ports open, until a message has told that one. */
const COLLECTIONS = 3;
const BETWEEN_COLLECTIONS_MS = 200;

/** Playwright has no session for a worker, so its messages travel inside the page's. */
async function workerOf(page: CDPSession, name: string): Promise<Thread> {
  const { targetInfos } = await page.send('Target.getTargets');
  const { targetId } = targetInfos.find(({ url }) => url.endsWith(`/${name}.js`)) ?? {};
  if (!targetId) throw new Fault('worker-died', `The ${name} worker is not running.`);
  const { sessionId } = await page.send('Target.attachToTarget', { targetId });
  return (method) =>
    new Promise((resolve, reject) => {
      page.once('Target.receivedMessageFromTarget', ({ message }) =>
        resolve((JSON.parse(message) as { result: unknown }).result),
      );
      const message = JSON.stringify({ id: 1, method });
      page.send('Target.sendMessageToTarget', { sessionId, message }).catch(reject);
    });
}

/** JavaScript's objects, the browser's own behind them, and the bytes of buffers. */
async function heapOf(thread: Thread): Promise<number> {
  const usage = (await thread('Runtime.getHeapUsage')) as Partial<Record<string, number>>;
  const { usedSize = NaN, embedderHeapUsedSize = 0, backingStorageSize = 0 } = usage;
  return usedSize + embedderHeapUsedSize + backingStorageSize;
}

export async function holdingsOf(tab: Page): Promise<Holdings> {
  const session = await tab.context().newCDPSession(tab);
  const page: Thread = (method) => session.send(method);
  const agent = await workerOf(session, 'agent');
  const inference = await workerOf(session, 'inference');
  for (let round = 0; round < COLLECTIONS; round++) {
    for (const thread of [inference, agent, page]) await thread('HeapProfiler.collectGarbage');
    await sleep(BETWEEN_COLLECTIONS_MS);
  }
  const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
  const holdings = {
    'page heap': await heapOf(page),
    'agent heap': await heapOf(agent),
    'inference heap': await heapOf(inference),
    'DOM nodes': nodes,
    listeners: jsEventListeners,
    processes: browserBytes(),
  };
  await session.detach();
  return holdings;
}
