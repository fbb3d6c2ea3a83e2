/** Time and memory of a 2 GB download from a throttled host, beside curl's time. Linux only. */
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { withApp } from '../cli/driver.ts';
import { resolveEngine } from '../cli/engine-options.ts';
import { LoopbackHub, sendSlowly } from './loopback-hub.ts';
import { MADE_UP, type MadeUpModel } from './made-up-models.ts';

const MODEL_BYTES = Number(process.env['LOUPE_BENCH_BYTES'] ?? 2e9);
const BYTES_PER_SECOND = 25e6;

function processFile(pid: string, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'utf8');
  } catch {
    // It has ended.
    return '';
  }
}

/** Of all the browser's processes: their own memory and what they share, without mapped files. */
function browserBytes(): number {
  const statuses = readdirSync('/proc').map((pid) => ({ pid, text: processFile(pid, 'status') }));
  const field = (text: string, name: string) =>
    Number(new RegExp(`${name}:\\s+(\\d+)`).exec(text)?.[1] ?? 0);
  const below = (parent: number): number =>
    statuses
      .filter(({ text }) => field(text, 'PPid') === parent)
      .reduce(
        (sum, { pid, text }) =>
          sum + field(text, 'RssAnon') + field(text, 'RssShmem') + below(Number(pid)),
        0,
      );
  return below(process.pid) * 1024;
}

async function secondsOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

async function measure({ id, files }: MadeUpModel): Promise<string> {
  const hub = new LoopbackHub(files);
  hub.send = (request) => sendSlowly(request, BYTES_PER_SECOND);
  const server = createServer(hub.handle).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const folder = await mkdtemp(join(tmpdir(), 'loupe-bench-'));
  try {
    const urls = Object.keys(files).map((name) => `${url}/${name}`);
    const curl = await secondsOf(() =>
      promisify(execFile)('curl', ['-fsS', '--remote-name-all', ...urls], { cwd: folder }),
    );
    // With no model in its folder, the app's own server offers none.
    const engine = await resolveEngine({ engine: 'demo', models: folder });
    return await withApp(
      engine,
      undefined,
      () => undefined,
      async (app) => {
        await app.call('capabilities');
        const idle = browserBytes();
        let peak = idle;
        const sampling = setInterval(() => (peak = Math.max(peak, browserBytes())), 250);
        const loupe = await secondsOf(() => app.call('install', id, url)).finally(() =>
          clearInterval(sampling),
        );
        const megabytes = (bytes: number) => `${Math.round(bytes / 1e6)} MB`;
        const ratio = (loupe / curl).toFixed(2);
        return `${loupe.toFixed(1)} s, curl ${curl.toFixed(1)} s, ratio ${ratio}; peak memory ${megabytes(peak - idle)} above the idle browser's ${megabytes(idle)}`;
      },
    );
  } finally {
    server.close().closeAllConnections();
    await rm(folder, { recursive: true });
  }
}

export async function runDownloads(): Promise<void> {
  for (const [layout, make] of Object.entries(MADE_UP)) {
    console.log(`download, ${layout}: ${await measure(make(MODEL_BYTES))}`);
  }
}
