import { cacheNames } from 'workbox-core';

/** Some hosts answer for a missing file with their front page and status 200. */
export function isGenuine(url: string, response: Response): boolean {
  const isPage = response.headers.get('Content-Type')?.includes('text/html');
  return response.ok && (!isPage || new URL(url).pathname.endsWith('.html'));
}

/** These are most of the bytes, and of no use until a model is there. */
const isForModels = (url: string) => /\.(gguf|wasm)$/.test(url);

/** Stores what the precache lacks, given each file's key by its URL. Says whether it is whole. */
export async function storeMissing(keys: Map<string, string>): Promise<boolean> {
  const cache = await caches.open(cacheNames.precache);
  const stored = new Set((await cache.keys()).map(({ url }) => url));
  const missing = [...keys]
    .filter(([, key]) => !stored.has(key))
    .sort(([a], [b]) => Number(isForModels(a)) - Number(isForModels(b)));
  for (const [url, key] of missing) {
    // Where the key holds a revision, the URL does not, and the browser's own cache may be stale.
    const response = await fetch(url, { cache: key === url ? 'default' : 'reload' });
    if (!isGenuine(url, response)) return false;
    await cache.put(key, response);
  }
  return true;
}
