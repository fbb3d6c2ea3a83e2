/** Time and memory of a 2 GB download from a throttled host, beside curl's time. Linux only. */
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { withApp } from '../cli/driver.ts';
import { resolveEngine } from '../cli/engine-options.ts';
import { megabytes } from '../workers/contracts/models.ts';
import { browserBytes, gauged, secondsOf } from './gauges.ts';
import { LoopbackHub, sendSlowly } from './loopback-hub.ts';
import { MADE_UP, type MadeUpModel } from './made-up-models.ts';

const MODEL_BYTES = Number(process.env['LOUPE_BENCH_BYTES'] ?? 2e9);
const BYTES_PER_SECOND = 25e6;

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
        const { seconds: loupe, peak } = await gauged(() => app.call('install', id, url));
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
