/** Time and memory of a 2 GB download from a throttled host, beside curl's time. Linux only. */
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { withNewApp } from '../cli/driver.ts';
import { resolveEngine } from '../cli/engine-options.ts';
import { megabytes } from '../workers/contracts/models.ts';
import { browserBytes, gauged, secondsOf } from './gauges.ts';
import { LoopbackHub, sendSlowly } from './loopback-hub.ts';
import { serveOnLoopback } from './loopback-server.ts';
import { MADE_UP, type MadeUpModel } from './made-up-models.ts';
import { inScratch } from './scratch.ts';

const MODEL_BYTES = Number(process.env['LOUPE_BENCH_BYTES'] ?? 2e9);
const BYTES_PER_SECOND = 25e6;

async function measure({ id, files }: MadeUpModel, folder: string): Promise<string> {
  const hub = new LoopbackHub(files);
  hub.send = (request) => sendSlowly(request, BYTES_PER_SECOND);
  const { url, close } = await serveOnLoopback(hub.handle);
  try {
    const urls = Object.keys(files).map((name) => `${url}/${name}`);
    const curl = await secondsOf(() =>
      promisify(execFile)('curl', ['-fsS', '--remote-name-all', ...urls], { cwd: folder }),
    );
    // With no model in its folder, the app's own server offers none.
    const engine = await resolveEngine({ engine: 'demo', models: folder });
    return await withNewApp(engine, async (app) => {
      await app.call('capabilities');
      const idle = browserBytes();
      const { seconds: loupe, peak } = await gauged(() => app.call('install', id, url));
      const ratio = (loupe / curl).toFixed(2);
      return `${loupe.toFixed(1)} s, curl ${curl.toFixed(1)} s, ratio ${ratio}; peak memory ${megabytes(peak - idle)} above the idle browser's ${megabytes(idle)}`;
    });
  } finally {
    close();
  }
}

export async function runDownloads(): Promise<void> {
  for (const [layout, make] of Object.entries(MADE_UP)) {
    const figures = await inScratch((folder) => measure(make(MODEL_BYTES), folder));
    console.log(`download, ${layout}: ${figures}`);
  }
}
