const PROBE_FILE = 'space-probe';
const PRECISION_BYTES = 1e6;

function largestSize(file: FileSystemSyncAccessHandle, wanted: number): number {
  let [fits, fails] = [0, wanted];
  for (let size = wanted; fails - fits > PRECISION_BYTES; size = Math.floor((fits + fails) / 2)) {
    try {
      file.truncate(size);
      fits = size;
    } catch (thrown) {
      if (!(thrown instanceof DOMException && thrown.name === 'QuotaExceededError')) throw thrown;
      fails = size;
    }
  }
  return fits;
}

async function reservable(wanted: number): Promise<number> {
  const root = await navigator.storage.getDirectory();
  const handle = await root.getFileHandle(PROBE_FILE, { create: true });
  const file = await handle.createSyncAccessHandle();
  try {
    return largestSize(file, wanted);
  } finally {
    file.close();
    await root.removeEntry(PROBE_FILE);
  }
}

/**
 * Chromium's estimate is the same however full the disk is, to keep sites from recognising a
 * device. Growing an empty file writes nothing, and is held to the true quota.
 */
export async function freeBytes(wanted: number): Promise<number> {
  const { quota = Infinity, usage = 0 } = await navigator.storage.estimate();
  return reservable(wanted).catch(() => Math.max(quota - usage, 0));
}
