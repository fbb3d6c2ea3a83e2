import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MADE_UP } from '../../bench/made-up-models.ts';
import { ModelsFolder } from '../../cli/models-folder.ts';
import { manifestOf } from '../support/devices.ts';
import { ModelHost, sha256Of } from '../support/model-host.ts';
import { ModelsPage } from '../support/models-page.ts';
import { ggufOf, newFolder, pull } from '../support/pulling.ts';
import { scratchFolder } from '../support/scratch.ts';
import { staticHost } from '../support/static-host.ts';
import { stubbornModel } from '../support/tiny-checkpoint.ts';

const READ = 'What is in messung.csv?';
const MODEL = 'smollm2-135m';
const MLC = MADE_UP.mlc(400_000);
const FILES = { ...MLC.files, ...stubbornModel() };

test('a folder that the command filled is imported with no network, and runs', async (context) => {
  const [host, folder] = [await ModelHost.serving(FILES), await newFolder()];
  const { files } = await pull(MLC.id, host, folder);
  await pull(MODEL, host, folder);
  const models = await (await ModelsPage.fresh(context, {})).restartOffline();
  await models.pick('Import a folder', folder.root);
  await models.shows('loupe-model-sources', /Imported and checked: .*, /);
  expect(await models.servedHashes(MLC.id)).toEqual(
    Object.fromEntries(files.map(({ name, sha256 }) => [name, sha256])),
  );
  await models.useAsGuardian(MODEL);
  expect(await models.ask(READ)).toMatch(/29.7[^]*SmolLM2 135M/);
});

test('a GGUF file of the user’s own runs with no network, and a cut one is refused', async (context) => {
  const bytes = await ggufOf(stubbornModel());
  const path = join(await scratchFolder(), 'my model.gguf');
  const models = await (await ModelsPage.fresh(context, {})).restartOffline();
  await writeFile(path, bytes.subarray(0, -999));
  await models.pick('Add a GGUF file', path);
  await models.shows('loupe-model-sources', 'my model.gguf is not a whole GGUF file');
  expect(await models.storedBytes()).toBe(0);

  await writeFile(path, bytes);
  await models.pick('Add a GGUF file', path);
  await models.useAsGuardian('my model GGUF');
  expect(await models.ask(READ)).toMatch(/29.7[^]*my model/);
});

test('an export is a models folder that another browser imports', async (context) => {
  const models = await ModelsPage.fresh(context, FILES);
  const { page } = models.app;
  // No test can work the system's folder picker, so the browser's private folder stands in.
  const stick = await page.evaluateHandle(async () => {
    const root = await navigator.storage.getDirectory();
    const folder = await root.getDirectoryHandle('stick', { create: true });
    Object.assign(window, { showDirectoryPicker: async () => folder });
    return folder;
  });
  for (const id of [MODEL, MLC.id]) {
    await models.download(id);
    await models.press(id, 'Export');
    await models.row(id).getByText('Exported').waitFor();
  }
  const written = await stick.evaluate(async (root) => {
    const found: [string[], number[]][] = [];
    for (const handles = [root as FileSystemHandle]; handles[0]; handles.shift()) {
      const [handle] = handles;
      if (handle instanceof FileSystemDirectoryHandle) {
        for await (const child of handle.values()) handles.push(child);
      } else {
        const bytes = await (await (handle as FileSystemFileHandle).getFile()).arrayBuffer();
        found.push([(await root.resolve(handle)) ?? [], [...new Uint8Array(bytes)]]);
      }
    }
    return found;
  });
  const { root } = await newFolder();
  for (const [path, bytes] of written) {
    await mkdir(join(root, ...path.slice(0, -1)), { recursive: true });
    await writeFile(join(root, ...path), Buffer.from(bytes));
  }
  const index = JSON.parse(await readFile(join(root, 'index.json'), 'utf8')) as unknown;
  expect(index).toEqual((await new ModelsFolder(root).wholeModels()).reverse());

  const other = await ModelsPage.fresh(context, {});
  await other.pick('Import a folder', root);
  for (const id of [MODEL, MLC.id]) {
    await other.installed(id);
    expect(await other.servedHashes(id)).toEqual(await models.servedHashes(id));
  }
});

test('without a folder picker the export is a ZIP, and a damaged model gives none', async (context) => {
  const models = await ModelsPage.fresh(context, FILES);
  const { page } = models.app;
  await page.evaluate(() => void Object.assign(window, { showDirectoryPicker: undefined }));
  await models.download(MLC.id);
  const [zip] = await Promise.all([page.waitForEvent('download'), models.press(MLC.id, 'Export')]);
  const bytes = await readFile(await zip.path());
  expect(zip.suggestedFilename()).toBe(`${MLC.id}.zip`);
  expect(bytes.includes(`${MLC.id}/model.json`)).toBe(true);
  expect(bytes.includes(Buffer.from(MLC.files[MLC.weights] ?? [1, 2, 3]))).toBe(true);

  await models.tamper(MLC.weights, 'zero');
  await models.press(MLC.id, 'Export');
  await models.row(MLC.id).getByText('is damaged. Verify and repair it first').waitFor();
});

test('models and helper packs beside the app install through the queue, with no hub', async (context) => {
  const site = await staticHost();
  const folder = new ModelsFolder(join(site.folder, 'models'));
  await mkdir(folder.root);
  await pull(MODEL, await ModelHost.serving(FILES), folder);
  const data = Buffer.from('letters');
  const files = [{ name: 'eng.data', size: data.length, sha256: sha256Of(data) }];
  const pack = { ...manifestOf('reading-aid'), layout: 'pack', files } as const;
  await folder.finish({ model: pack, name: 'eng.data' }, 0, data);
  await folder.commit(pack);

  const online = await ModelsPage.fresh(context, {}, {}, site);
  for (const id of [MODEL, pack.id]) await online.download(id);
  expect(online.host.server.paths).toEqual([]);
  expect(await online.row(pack.id).ariaSnapshot()).not.toContain('Use as');

  const models = await online.restartOffline();
  expect(await models.servedHashes(pack.id)).toEqual({ 'eng.data': sha256Of(data) });
  await models.useAsGuardian(MODEL);
  expect(await models.ask(READ)).toContain('29.7');
});
