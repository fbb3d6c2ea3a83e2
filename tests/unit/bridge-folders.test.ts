import { execFileSync } from 'node:child_process';
import { rename, rm, symlink } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { SharedFolder } from '../../cli/bridge/shared-folder.ts';
import { openState } from '../../cli/bridge/state.ts';
import { folderTools } from '../../cli/bridge/tools/folder.ts';
import { Refusal } from '../../cli/bridge/tools/tool.ts';
import { bridgeHome, pairedBridge } from '../support/bridge.ts';

const FILES = {
  'notes/a.txt': 'Grüße',
  'notes/sub/b.txt': 'b',
  'notes/.env': 'SECRET',
  'notes-private/b.txt': 'SECRET',
};
const folders = { notes: { path: 'notes', description: 'my notes' } };

test('a folder is listed and read, with or without its name in the path', async () => {
  const { call, preview, client, folder } = await pairedBridge({ folders }, FILES);
  await symlink('sub/b.txt', join(folder, 'notes/link'));
  for (const path of [undefined, null, '', '.', 'notes']) {
    expect((await call('list_folder', { path })).text).toBe('a.txt\nlink\nsub/');
  }
  expect(await call('read_text_file', { path: 'a.txt' })).toEqual({
    text: 'Grüße',
    isError: false,
  });
  for (const path of ['sub/b.txt', 'notes/sub/b.txt', 'link']) {
    expect((await call('read_text_file', { path })).text).toBe('b');
    const effect = join(folder, 'notes/sub/b.txt');
    expect(await preview('read_text_file', { path })).toMatchObject({ effect });
  }
  const reading = (await client.listTools()).tools.at(-1);
  expect(reading?.description).toContain('notes (my notes)');
  expect(Object.keys(reading?.inputSchema.properties ?? {})).toEqual(['path']);
});

test('of several folders, one is named by an argument or by the path', async () => {
  const { call, refusal } = await pairedBridge(
    { folders: { ...folders, more: { path: 'notes/sub' } } },
    FILES,
  );
  expect((await call('list_folder', { folder: 'more' })).text).toBe('b.txt');
  expect((await call('read_text_file', { path: 'more/b.txt' })).text).toBe('b');
  expect(await refusal('read_text_file', { path: 'b.txt' })).toContain('one of: notes, more');
});

test('no path or link leads out of a folder, or to a hidden file or a pipe', async () => {
  const { call, refusal, folder } = await pairedBridge({ folders }, FILES);
  await symlink('../notes-private', join(folder, 'notes/out'));
  await symlink('../notes-private/b.txt', join(folder, 'notes/out.txt'));
  await symlink('.env', join(folder, 'notes/env'));
  await symlink('loop', join(folder, 'notes/loop'));
  execFileSync('mkfifo', [join(folder, 'notes/pipe')]);
  const cases = {
    '..': 'Give a path inside',
    '../notes-private/b.txt': 'Give a path inside',
    'notes/../notes-private/b.txt': 'Give a path inside',
    [join(folder, 'notes-private/b.txt')]: 'Give a path inside',
    out: 'leads out',
    'out.txt': 'leads out',
    'out/b.txt': 'leads out',
    'out/missing.txt': 'leads out',
    env: 'leads out',
    '.env': 'hidden',
    '.missing': 'hidden',
    pipe: 'neither a file nor a folder',
    loop: 'There is no "loop"',
    'a.txt\0': 'control characters',
  };
  for (const [path, reason] of Object.entries(cases)) {
    expect(await refusal('read_text_file', { path })).toContain(reason);
    expect(await refusal('list_folder', { path })).toContain(reason);
  }
  expect((await call('list_folder')).text).toBe('a.txt\nsub/');
});

test("hidden files can be shared, but never the bridge's state", async () => {
  const list = { description: 'List.', run: ['ls', '-R', '{path}'] };
  const { call, refusal, folder, configPath } = await pairedBridge(
    {
      folders: { all: { path: '.', hidden: true } },
      commands: { list: { ...list, arguments: { path: { type: 'path', folder: 'all' } } } },
    },
    FILES,
  );
  expect((await call('read_text_file', { path: 'notes/.env' })).text).toBe('SECRET');
  const path = relative(folder, (await openState(configPath)).pairings);
  expect(await refusal('read_text_file', { path })).toContain('not shared');
  expect((await call('list_folder', { path: 'state' })).text).toBe('The folder is empty.');
  expect(await refusal('list', { path: '.' })).toContain("the bridge's own files");
});

test.for<[string, (notes: string) => Promise<unknown>]>([
  [
    'the file becomes a link',
    (notes) => symlink('../../notes-private/b.txt', `${notes}/sub/b.txt`),
  ],
  ['the file becomes a pipe', async (notes) => execFileSync('mkfifo', [`${notes}/sub/b.txt`])],
  [
    'its folder becomes a link',
    async (notes) => {
      await rename(`${notes}/sub`, `${notes}/old`);
      await symlink('../notes-private', `${notes}/sub`);
    },
  ],
])('nothing is read if, after the check, %s', async ([, swap]) => {
  const { folder } = await bridgeHome({}, FILES);
  const root = join(folder, 'notes');
  const notes = { name: 'notes', root, description: undefined, hidden: false };
  const shared = new SharedFolder(notes, join(folder, 'state'));
  const [, reading] = folderTools([shared], { seconds: 30, outputBytes: 100 });
  const action = await reading?.check({ path: 'sub/b.txt' });
  await rm(join(root, 'sub/b.txt'));
  await swap(root);
  await expect(action?.perform(new AbortController().signal)).rejects.toThrow(Refusal);
});

test('a long file is cut, old encodings are read, and a binary file is an error', async () => {
  const { call } = await pairedBridge(
    { folders, limits: { outputBytes: 9 } },
    {
      'notes/long': 'ä'.repeat(100),
      'notes/full': '123456789',
      'notes/empty': '',
      'notes/western': Buffer.from([0x47, 0xfc, 0x20, 0x80]),
      'notes/wide': Buffer.from('\uFEFFGü', 'utf16le'),
      'notes/image': Buffer.from([0x89, 0x50, 0, 0]),
    },
  );
  const read = (path: string) => call('read_text_file', { path });
  expect(await read('long')).toEqual({ text: 'ääää', isError: false, cut: true });
  expect(await read('full')).toEqual({ text: '123456789', isError: false });
  expect(await read('empty')).toEqual({ text: '', isError: false });
  expect((await read('western')).text).toBe('Gü €');
  expect((await read('wide')).text).toBe('Gü');
  expect(await read('image')).toEqual({
    text: 'This is a binary file. Only text files can be read.',
    isError: true,
  });
  expect(await call('list_folder')).toMatchObject({ cut: true });
});
