/** Reads and fills the app's database from outside, as no user could in the time of a test. */
import { EventLog } from '../../workers/agent/aams/event-log.ts';
import type { LogEvent } from '../../workers/contracts/events.ts';
import type { StoredEntry } from '../../workers/contracts/memory.ts';
import type { Session } from '../../workers/contracts/sessions.ts';
import type { AppPage } from './app-page.ts';
import { scripted } from './scripted-model.ts';
import { freshDatabase, perform } from './tasks.ts';

interface Records {
  entries?: StoredEntry[];
  sessions?: Session[];
  events?: LogEvent[];
}

/** Stores the records, and reloads the app. */
export async function store({ page }: AppPage, records: Records): Promise<void> {
  await page.evaluate(async (json) => {
    const tables = Object.entries(JSON.parse(json) as Record<string, object[]>);
    const opening = indexedDB.open('loupe');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const names = tables.map(([name]) => name);
    const transaction = opening.result.transaction(names, 'readwrite');
    for (const [name, rows] of tables)
      for (const row of rows) transaction.objectStore(name).put(row);
    await new Promise((resolve) => (transaction.oncomplete = resolve));
    opening.result.close();
  }, JSON.stringify(records));
  await page.reload();
  await page.locator('loupe-composer').waitFor({ state: 'attached' });
}

/** Every record of every database of the origin, as one text. */
export function allStored({ page }: AppPage): Promise<string> {
  return page.evaluate(async () => {
    const records: unknown[] = [];
    for (const { name = '' } of await indexedDB.databases()) {
      const opening = indexedDB.open(name);
      await new Promise((resolve) => (opening.onsuccess = resolve));
      for (const table of opening.result.objectStoreNames) {
        const reading = opening.result.transaction(table).objectStore(table).getAll();
        await new Promise((resolve) => (reading.onsuccess = resolve));
        records.push(reading.result);
      }
      opening.result.close();
    }
    return JSON.stringify(records);
  });
}

/** A session with a valid chain, in which a scripted model worked out 6 × 7 for each request. */
export async function sessionOf(
  number: number,
  requests: string[],
): Promise<{ sessions: Session[]; events: LogEvent[] }> {
  const id = crypto.randomUUID();
  const log = new EventLog(freshDatabase());
  const sample = await perform('Take 6 times 7', scripted(['answer', 'calculate', '6 * 7']));
  const events: LogEvent[] = [];
  for (const text of requests) {
    const task = crypto.randomUUID();
    for (const { payload } of sample.events) {
      const worded = payload.type === 'task.started' ? { ...payload, text } : payload;
      events.push(await log.append(id, task, worded));
    }
  }
  return { sessions: [{ id, number, started: new Date().toISOString() }], events };
}
