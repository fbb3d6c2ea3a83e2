import { installedFile, installedManifest } from '../workers/contracts/installed.ts';
import { MANIFEST_FILE, modelFolder } from '../workers/contracts/models.ts';

/** A browser compiles WebAssembly as it streams only under this type. Nothing may run as a page. */
const typeOf = (path: string) =>
  path.endsWith('.wasm') ? 'application/wasm' : 'application/octet-stream';

async function bodyAt(path: string): Promise<Blob | null> {
  const manifest = await installedManifest(path.split('/')[0] ?? '');
  if (!manifest) return null;
  if (path === `${manifest.id}/${MANIFEST_FILE}`) return new Blob([JSON.stringify(manifest)]);
  const file = manifest.files.find(({ name }) => path === modelFolder(manifest) + name);
  return file ? installedFile(manifest, file) : null;
}

/** Serves what is installed as a models folder would hold it. It never asks the network. */
export async function serveInstalled(path: string): Promise<Response> {
  const body = await bodyAt(path);
  if (!body) return new Response(null, { status: 404 });
  const headers = {
    'Content-Type': typeOf(path),
    'Content-Length': String(body.size),
    'X-Content-Type-Options': 'nosniff',
  };
  return new Response(body, { headers });
}
