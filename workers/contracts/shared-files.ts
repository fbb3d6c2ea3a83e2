/** Files that another app has shared with Loupe. The service worker keeps them for the page. */
import { CACHES } from './caches.ts';

/** As `share_target` in the manifest has them. */
export const SHARE_TARGET = { action: 'share', field: 'files' } as const;

/** In the page's address, where a share brought no file, or one that could not be kept. */
export const SHARE_FAILED = 'share-failed';

export interface SharedFile {
  key: string;
  file: File;
}

export async function keepShared(file: File): Promise<void> {
  const query = new URLSearchParams({ id: crypto.randomUUID(), name: file.name });
  await (
    await caches.open(CACHES.shared)
  ).put(`${SHARE_TARGET.action}?${query}`, new Response(file));
}

export async function sharedFiles(): Promise<SharedFile[]> {
  if (!(await caches.has(CACHES.shared))) return [];
  const cache = await caches.open(CACHES.shared);
  const found = (await cache.keys()).map(async ({ url: key }) => {
    const bytes = await (await cache.match(key))?.blob();
    return bytes
      ? { key, file: new File([bytes], new URL(key).searchParams.get('name') ?? '') }
      : [];
  });
  return (await Promise.all(found)).flat();
}

export async function dropShared(shared: SharedFile[]): Promise<void> {
  const cache = await caches.open(CACHES.shared);
  await Promise.all(shared.map(({ key }) => cache.delete(key)));
}
