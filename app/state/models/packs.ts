import { abortable } from '../../../workers/contracts/abort.ts';
import { Fault } from '../../../workers/contracts/failure.ts';
import { installedFile, installedManifest } from '../../../workers/contracts/installed.ts';
import { PACKS, type PackId } from '../../../workers/contracts/packs.ts';
import type { Models } from './models.ts';

async function installedPack(id: PackId): Promise<Map<string, Blob> | null> {
  const manifest = await installedManifest(id);
  if (!manifest) return null;
  const files = new Map<string, Blob>();
  for (const file of manifest.files) {
    const blob = await installedFile(manifest, file);
    if (!blob) return null;
    files.set(file.name, blob);
  }
  return files;
}

/**
 * A pack's files. One that is not installed comes from the app's own server now, ahead of the
 * queue, where a large model may be in the way. "Only on Wi-Fi" holds for it too.
 */
export async function packFiles(
  models: Models,
  id: PackId,
  signal: AbortSignal,
): Promise<Map<string, Blob>> {
  const installed = await installedPack(id);
  if (installed) return installed;
  if (models.connection.clearance === 'go') {
    const order = { id, hub: models.hub, revision: 'newest' } as const;
    const fetched = await abortable(
      models.fetch(order, () => undefined, signal),
      signal,
    );
    if (!fetched.ok && fetched.error.code === 'storage-full')
      throw new Fault('storage-full', fetched.error.message);
    void models.library.refresh();
  }
  const pack = await installedPack(id);
  if (pack) return pack;
  throw new Fault(
    'no-pack',
    `The pack “${PACKS[id].name}” is not installed, and cannot be fetched now. Download it under Models.`,
  );
}
