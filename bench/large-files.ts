/** What the harness costs on large files, with a scripted model that takes no time. Linux only. */
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { withNewApp, type DrivenApp } from '../cli/driver.ts';
import { resolveEngine } from '../cli/engine-options.ts';
import { payloadsOf, type LogEvent } from '../workers/contracts/events.ts';
import { Fault } from '../workers/contracts/failure.ts';
import { megabytes } from '../workers/contracts/models.ts';
import { reportOf } from '../workers/contracts/report.ts';
import { gauged } from './gauges.ts';
import { serveOnLoopback } from './loopback-server.ts';
import { madeUpBook, madeUpSales } from './made-up-files.ts';
import { inScratch } from './scratch.ts';
import { median } from './statistics.ts';

const RUNS = 5;
const SUM = ['answer', 'query sales.csv', 'total: SELECT SUM([Amount]) FROM t GROUP BY [Region]'];

/** Keeps the longest gap between two ticks of the page's timer. */
const HEARTBEAT = `{
  let last = performance.now();
  self.longestGap = 0;
  setInterval(() => (longestGap = Math.max(longestGap, -last + (last = performance.now()))), 10);
}`;

type Ask = (task: string, replies: string[]) => Promise<LogEvent[]>;

/** In a new browser, with a runtime on loopback that gives the replies in turn. */
async function inApp<T>(work: (app: DrivenApp, ask: Ask) => Promise<T>): Promise<T> {
  let script: string[] = [];
  const server = await serveOnLoopback(({ url, method }, response) => {
    response.setHeader('Access-Control-Allow-Origin', '*');
    response.setHeader('Access-Control-Allow-Headers', '*');
    if (method === 'OPTIONS' || url === '/v1/models') return response.end('{"data":[{"id":"m"}]}');
    if (url !== '/v1/chat/completions') return response.writeHead(404).end();
    const choice = { delta: { content: script.shift() ?? '' }, finish_reason: 'stop' };
    response.setHeader('Content-Type', 'text/event-stream');
    return response.end(`data: ${JSON.stringify({ choices: [choice] })}\n\ndata: [DONE]\n\n`);
  });
  const engine = await resolveEngine({ engine: 'local', url: `${server.url}/v1` });
  const inBrowser = async (app: DrivenApp) => {
    await app.call('seat', engine.lineup);
    return work(app, (task, replies) => {
      script = [...replies];
      return app.call('run', task, 1, false);
    });
  };
  return withNewApp(engine, inBrowser).finally(server.close);
}

/** Of the text, already in memory, into rows of strings. */
async function papaSeconds(app: DrivenApp, path: string): Promise<number> {
  await app.pick(path);
  await app.page.evaluate(await readFile('node_modules/papaparse/papaparse.min.js', 'utf8'));
  return app.page.evaluate(`document.querySelector('input').files[0].text().then((text) => {
    const start = performance.now();
    Papa.parse(text);
    return (performance.now() - start) / 1000;
  })`);
}

async function summing(app: DrivenApp, ask: Ask, path: string, expected: string) {
  await app.pick(path);
  await app.page.evaluate(HEARTBEAT);
  const figures = await gauged(async () => {
    await app.call('addPicked');
    const { answer } = reportOf(await ask('What is the total amount by region?', SUM));
    if (!answer.includes(expected)) throw new Fault('check-failed', `Wrong sums: ${answer}`);
  });
  return { ...figures, gap: await app.page.evaluate<number>('longestGap') };
}

async function table(path: string, rows: number): Promise<number> {
  const { text, expected } = madeUpSales(rows);
  await writeFile(path, text);
  const runs = [];
  while (runs.length < RUNS) {
    const papa = await inApp((app) => papaSeconds(app, path));
    runs.push({ papa, ...(await inApp((app, ask) => summing(app, ask, path, expected))) });
  }
  const [papa, seconds] = [
    median(runs.map((run) => run.papa)),
    median(runs.map((run) => run.seconds)),
  ];
  const [peak, gap] = [
    Math.max(...runs.map((run) => run.peak)),
    Math.max(...runs.map((run) => run.gap)),
  ];
  console.log(
    `large-files, ${rows} rows (${megabytes(text.length)}): ${seconds.toFixed(2)} s, Papa Parse ${papa.toFixed(2)} s, ratio ${(seconds / papa).toFixed(2)}; peak memory ${megabytes(peak)}; longest gap in the page ${Math.round(gap)} ms`,
  );
  return seconds;
}

/** From the task's start to its first prompt, and the search itself. */
function lookingMs(events: LogEvent[]): number {
  const timeOf = (type: string) =>
    Date.parse(events.find(({ payload }) => payload.type === type)?.time ?? '');
  return (
    timeOf('model.asked') -
    timeOf('task.started') +
    (payloadsOf(events, 'tool.returned')[0]?.ms ?? NaN)
  );
}

async function book(app: DrivenApp, ask: Ask, path: string): Promise<void> {
  const { text, questions } = madeUpBook(1000);
  await writeFile(path, text);
  await app.pick(path);
  const { seconds } = await gauged(() => app.call('addPicked'));
  const times: number[] = [];
  for (const { question, page } of questions) {
    const events = await ask(question, ['answer', 'search notes', 'unknown']);
    const found = payloadsOf(events, 'tool.returned')[0]?.result;
    if (found?.kind !== 'passages' || !found.passages.some((passage) => passage.page === page))
      throw new Fault('check-failed', `Page ${page} was not found for: ${question}`);
    times.push(lookingMs(events));
  }
  console.log(
    `large-files, 1000 pages (${megabytes(text.length)}): added in ${seconds.toFixed(1)} s; candidates for ${times.length} questions in a median of ${median(times)} ms, at most ${Math.max(...times)} ms`,
  );
}

export async function runLargeFiles(): Promise<void> {
  await inScratch(async (folder) => {
    await inApp((app, ask) => book(app, ask, join(folder, 'book.txt')));
    const path = join(folder, 'sales.csv');
    const [tenth, whole] = [await table(path, 100_000), await table(path, 1_000_000)];
    console.log(`large-files, ten times the rows: ${(whole / tenth).toFixed(1)} times the time`);
  });
}
