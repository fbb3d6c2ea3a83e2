/** Writes an installed model as a models folder, which Loupe can import, serve or run from. */
import { createSHA256 } from 'hash-wasm';
import { Fault } from '../../contracts/failure.ts';
import type { OnTransfer } from '../../contracts/library.ts';
import {
  INDEX_FILE,
  isManifest,
  MANIFEST_FILE,
  modelFolder,
  sizeOf,
  type ModelManifest,
} from '../../contracts/models.ts';
import { readableBlob } from '../install/source.ts';
import { Tally } from '../install/tally.ts';
import type { InstalledModel } from './library.ts';

interface Entry {
  name: string;
  input: ReadableStream<Uint8Array>;
}

const asJson = (value: unknown) => new Blob([`${JSON.stringify(value, null, 2)}\n`]).stream();

function streamOf(chunks: AsyncGenerator<Uint8Array, void>): ReadableStream<Uint8Array> {
  return new ReadableStream({
    async pull(controller) {
      const { done, value } = await chunks.next();
      if (done) controller.close();
      else controller.enqueue(value);
    },
  });
}

/** The manifest comes after the files, so a stick that is pulled out early holds no false one. */
function* entriesOf(
  { manifest, blobs }: InstalledModel,
  onProgress: OnTransfer,
  signal: AbortSignal,
): Generator<Entry> {
  const tally = new Tally(sizeOf(blobs), onProgress);
  async function* checked(blob: Blob, sha256: string) {
    const hasher = await createSHA256();
    for await (const chunk of readableBlob(blob).read(0, blob.size)) {
      signal.throwIfAborted();
      hasher.update(chunk);
      tally.fetched(chunk.length);
      yield chunk;
    }
    if (hasher.digest() === sha256) return;
    throw new Fault('bad-model', `${manifest.name} is damaged. Verify and repair it first.`);
  }
  for (const [at, { name, sha256 }] of manifest.files.entries()) {
    const input = streamOf(checked(blobs[at] ?? new Blob(), sha256));
    yield { name: modelFolder(manifest) + name, input };
  }
  yield { name: `${manifest.id}/${MANIFEST_FILE}`, input: asJson(manifest) };
}

async function write(root: FileSystemDirectoryHandle, { name, input }: Entry): Promise<void> {
  const path = name.split('/');
  let folder = root;
  for (const segment of path.slice(0, -1)) {
    folder = await folder.getDirectoryHandle(segment, { create: true });
  }
  const file = await folder.getFileHandle(path.at(-1) ?? '', { create: true });
  await input.pipeTo(await file.createWritable());
}

/** The models that the folder already lists. Null if its index is another program's. */
async function indexIn(root: FileSystemDirectoryHandle): Promise<ModelManifest[] | null> {
  const handle = await root.getFileHandle(INDEX_FILE).catch(() => null);
  if (!handle) return [];
  try {
    const listed: unknown = JSON.parse(await (await handle.getFile()).text());
    return Array.isArray(listed) && listed.every(isManifest) ? listed : null;
  } catch {
    return null;
  }
}

/** Reading a response hides why its stream failed, so the stream is watched on the way. */
async function zipOf(entries: Entry[]): Promise<Blob> {
  const { makeZip } = await import('client-zip');
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
  const zip = new Response(readable, { headers: { 'Content-Type': 'application/zip' } }).blob();
  zip.catch(() => undefined);
  await makeZip(entries).pipeTo(writable);
  return zip;
}

export async function exportModel(
  model: InstalledModel,
  folder: FileSystemDirectoryHandle | null,
  onProgress: OnTransfer,
  signal: AbortSignal,
): Promise<Blob | null> {
  const { manifest } = model;
  const entries = entriesOf(model, onProgress, signal);
  if (!folder) return zipOf([...entries, { name: INDEX_FILE, input: asJson([manifest]) }]);
  for (const entry of entries) await write(folder, entry);
  const others = (await indexIn(folder))?.filter(({ id }) => id !== manifest.id);
  if (others) await write(folder, { name: INDEX_FILE, input: asJson([...others, manifest]) });
  return null;
}
