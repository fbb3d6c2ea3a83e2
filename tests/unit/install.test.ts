import { open, readdir, readFile, truncate } from 'node:fs/promises';
import { describe, expect, test } from 'vitest';
import { asJson, MADE_UP, type MadeUpModel } from '../../bench/made-up-models.ts';
import type { ModelsFolder } from '../../cli/models-folder.ts';
import type { ModelManifest } from '../../workers/contracts/models.ts';
import { badFiles } from '../../workers/inference/install/verify.ts';
import { MISHAPS, ModelHost, sha256Of } from '../support/model-host.ts';
import { newFolder, pull } from '../support/pulling.ts';

const SMALL = 400_000;
const NEVER = new AbortController().signal;

async function setUp(model: MadeUpModel) {
  const [host, folder] = [await ModelHost.serving(model.files), await newFolder()];
  /** Gives up once the download has got this far. */
  const pullUpTo = (bytes: number) => {
    const stop = new AbortController();
    host.mistreat(model.weights, (request) =>
      request.from >= bytes ? stop.abort() : request.response.end(request.bytes),
    );
    return expect(pull(model.id, host, folder, stop.signal)).rejects.toThrow(/abort/);
  };
  return { ...model, host, folder, pullUpTo, get: () => pull(model.id, host, folder) };
}

async function filesIn(folder: ModelsFolder): Promise<string[]> {
  const entries = await readdir(folder.root, { recursive: true, withFileTypes: true });
  return entries.flatMap((entry) => (entry.isFile() ? entry.name : [])).sort();
}

async function scribbleOn(path: string): Promise<void> {
  const file = await open(path, 'r+');
  await file.write('scribble', 100).finally(() => file.close());
}

const verify = (manifest: ModelManifest, folder: ModelsFolder) =>
  badFiles(manifest, folder, () => undefined, NEVER);

describe.for(['gguf', 'mlc', 'safetensors'] as const)('an install of %s', (layout) => {
  test.for(MISHAPS)('gets over %s', async ([, mishap]) => {
    const { host, weights, get } = await setUp(MADE_UP[layout](SMALL));
    const clean = await (await setUp(MADE_UP[layout](SMALL))).get();
    let spoiled = 0;
    host.mistreat(weights, (request) => {
      // The converter first reads the header, in small requests.
      const isSpoiled = request.bytes.length > SMALL / 2 && spoiled++ === 0;
      return isSpoiled ? mishap(request) : request.response.end(request.bytes);
    });
    expect(await get()).toEqual(clean);
    expect(spoiled).toBeGreaterThan(0);
  });

  test('goes on where it was stopped, in ranges of at most 64 MB', async () => {
    const model = MADE_UP[layout](90e6);
    const { host, folder, weights, pullUpTo, get } = await setUp(model);
    await pullUpTo(60e6);
    expect(Math.max(...host.asked.map(({ length }) => length))).toBe(64e6);
    expect(await folder.manifests()).toEqual([]);

    host.recover();
    const manifest = await get();
    const large = host.asked.filter(({ name, length }) => name === weights && length > 1e5);
    expect(large[0]?.from).toBeGreaterThan(30e6);
    expect(await verify(manifest, folder)).toEqual([]);
    expect(manifest).toEqual(await (await setUp(model)).get());
  });
});

describe('an install', () => {
  test('stores every file of an MLC model, and its library, under its true hash', async () => {
    const { files, get } = await setUp(MADE_UP.mlc(SMALL));
    expect(Object.fromEntries((await get()).files.map((file) => [file.name, file.sha256]))).toEqual(
      Object.fromEntries(Object.entries(files).map(([name, bytes]) => [name, sha256Of(bytes)])),
    );
  });

  test('takes a refusal as final', async () => {
    const { host, weights, get } = await setUp(MADE_UP.gguf(SMALL));
    host.mistreat(weights, ({ response }) => response.writeHead(403).end());
    await expect(get()).rejects.toMatchObject({ code: 'download-refused' });
    expect(host.asked).toHaveLength(1);
  });

  test('resumes from a host that knows no ranges', async () => {
    const { host, files, weights, pullUpTo, get } = await setUp(MADE_UP.gguf(70e6));
    await pullUpTo(60e6);
    host.mistreat(weights, ({ response }) => response.writeHead(200).end(files[weights]));
    expect((await get()).files[0]?.sha256).toBe(sha256Of(files[weights]));
  });

  test('does not build on a draft that was damaged on the disk', async () => {
    const { id, host, folder, pullUpTo, get } = await setUp(MADE_UP.gguf(70e6));
    await pullUpTo(60e6);
    const model = { id, layout: 'gguf', revision: 'a'.repeat(40) } as const;
    await scribbleOn(folder.pathOf(model, 'model.gguf.part'));
    host.recover();
    expect(await verify(await get(), folder)).toEqual([]);
    expect(host.asked[0]?.from).toBe(0);
  });

  test('checks the free space before it fetches', async () => {
    const { host, folder, get } = await setUp(MADE_UP.gguf(30e6));
    folder.freeBytes = async () => 20e6;
    await expect(get()).rejects.toThrow(/needs \d+ MB of storage, and 20 MB are free/);
    expect(host.asked).toEqual([]);
  });

  test('refuses a shard whose name would leave the folder', async () => {
    const model = MADE_UP.mlc(SMALL);
    model.files['../escape.bin'] = Uint8Array.of(1);
    model.files['tensor-cache.json'] = asJson({ records: [{ dataPath: '../escape.bin' }] });
    const { folder, get } = await setUp(model);
    await expect(get()).rejects.toThrow('a file name that cannot be stored');
    expect(await filesIn(folder)).toEqual([]);
  });

  test('no longer counts once a file is cut short', async () => {
    const { folder, get } = await setUp(MADE_UP.gguf(SMALL));
    await truncate(folder.pathOf(await get(), 'model.gguf'), 100);
    expect(await folder.wholeModels()).toEqual([]);
  });
});

test('verify finds a changed file of the right size, and a repair fetches only that', async () => {
  const { host, folder, get } = await setUp(MADE_UP.mlc(SMALL));
  const manifest = await get();
  await scribbleOn(folder.pathOf(manifest, 'params_shard_1.bin'));
  expect(await verify(manifest, folder)).toEqual(['params_shard_1.bin']);
  expect(await folder.wholeModels()).toEqual([]);

  host.recover();
  expect(await get()).toEqual(manifest);
  expect(host.askedNames).toEqual(['tensor-cache.json', 'params_shard_1.bin']);
  expect(await verify(manifest, folder)).toEqual([]);
});

test('an update fetches what changed, and the old revision works until it is verified', async () => {
  const { host, folder, files, get } = await setUp(MADE_UP.mlc(SMALL));
  const old = await get();
  const before = await filesIn(folder);
  const shard = Buffer.from('other weights');
  const revision = host.publish({ ...files, 'params_shard_1.bin': shard });
  host.recover();
  host.mistreat('params_shard_1.bin', ({ response }) => response.end('wrong weights'));
  await expect(get()).rejects.toMatchObject({ code: 'download-corrupt' });
  expect(host.askedNames).toEqual(['tensor-cache.json', 'params_shard_1.bin']);
  expect(await folder.wholeModels()).toEqual([old]);
  expect(await verify(old, folder)).toEqual([]);

  host.recover();
  const updated = await get();
  expect(await folder.wholeModels()).toMatchObject([{ revision }]);
  expect(await readFile(folder.pathOf(updated, 'params_shard_1.bin'))).toEqual(shard);
  expect(await filesIn(folder)).toEqual(before);
});
