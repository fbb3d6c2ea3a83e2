import { once } from 'node:events';
import { createReadStream, existsSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pipeline } from 'node:stream/promises';
import { fileURLToPath } from 'node:url';
import parseRange from 'range-parser';
import sirv from 'sirv';
import { Fault, messageOf } from '../workers/contracts/failure.ts';
import { MODEL_INDEX_PATH, modelFolder, type ModelManifest } from '../workers/contracts/models.ts';
import { securityHeaders } from '../workers/contracts/security.ts';
import type { ModelsFolder } from './models-folder.ts';

const SITE = process.env['LOUPE_SITE'] ?? fileURLToPath(new URL('../site', import.meta.url));

/** A model whose files need not lie in the models folder. */
export interface ServedModel {
  manifest: ModelManifest;
  pathOf(name: string): string;
}

export interface AppServer {
  url: string;
  close(): Promise<void>;
}

function sendFile(
  path: string,
  size: number,
  { headers }: IncomingMessage,
  response: ServerResponse,
) {
  const ranges = parseRange(size, headers.range ?? '');
  const range = typeof ranges === 'number' ? undefined : ranges[0];
  response.writeHead(range ? 206 : 200, {
    'Content-Type': 'application/octet-stream',
    'Content-Length': range ? range.end - range.start + 1 : size,
    ...(range && { 'Content-Range': `bytes ${range.start}-${range.end}/${size}` }),
  });
  return pipeline(createReadStream(path, range), response);
}

async function sendModel(path: string, models: ServedModel[], response: ServerResponse) {
  if (path === `/${MODEL_INDEX_PATH}`) {
    response.setHeader('Content-Type', 'application/json');
    return void response.end(JSON.stringify(models.map(({ manifest }) => manifest)));
  }
  // Only what a manifest lists is served, so no path can lead anywhere else.
  for (const model of models) {
    const folder = `/models/${modelFolder(model.manifest)}`;
    const file = model.manifest.files.find(({ name }) => path === folder + name);
    if (file) return sendFile(model.pathOf(file.name), file.size, response.req, response);
  }
  response.writeHead(404).end();
}

/** Serves the built app on loopback, and the models beside it. Port 0 takes any free one. */
export async function serveApp(
  port: number,
  folder: ModelsFolder,
  extra: ServedModel[] = [],
): Promise<AppServer> {
  if (!existsSync(SITE)) throw new Fault('bad-input', 'The app is not built. Run `npm run build`.');
  const site = sirv(SITE, { dev: true, etag: true });

  async function respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    // Another name for this address would be a foreign page, rebinding its DNS.
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(request.headers.host ?? '')) {
      return void response.writeHead(403).end();
    }
    const { pathname } = new URL(request.url ?? '/', 'http://localhost');
    const headers = securityHeaders(pathname, request.headers['user-agent'] ?? '');
    response.setHeaders(new Headers(headers));
    if (!pathname.startsWith('/models/')) return site(request, response);
    const pulled = (await folder.wholeModels()).map((manifest) => ({
      manifest,
      pathOf: (name: string) => folder.pathOf(manifest, name),
    }));
    await sendModel(pathname, [...extra, ...pulled], response);
  }

  const server = createServer((request, response) => {
    respond(request, response).catch(() => response.destroy());
  });
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
  } catch (thrown) {
    const cause = messageOf(thrown).includes('EADDRINUSE')
      ? 'is in use'
      : `cannot be opened (${messageOf(thrown)})`;
    throw new Fault(
      'bad-input',
      `Port ${port} ${cause}. Stop what runs there: the browser keeps Loupe's data by port, so another port starts empty.`,
    );
  }
  const bound = (server.address() as AddressInfo).port;
  return {
    url: `http://127.0.0.1:${bound}/`,

    async close() {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}
