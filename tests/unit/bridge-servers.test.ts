import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import type { ServerEntry } from '../../cli/bridge/config/schema.ts';
import { BRIDGE_META } from '../../workers/contracts/bridge.ts';
import { bridgeAt, bridgeHome, expectGone, pairedBridge, pidsIn } from '../support/bridge.ts';

const REFERENCE = resolve('node_modules/@modelcontextprotocol/server-filesystem/dist/index.js');
const SDK = pathToFileURL(resolve('node_modules/@modelcontextprotocol/sdk/dist/esm/server')).href;

/** A server with a child, and a tool for each way to misbehave. */
const MOODY = `
  import { spawn } from 'node:child_process';
  import { writeFileSync } from 'node:fs';
  import { McpServer } from '${SDK}/mcp.js';
  import { StdioServerTransport } from '${SDK}/stdio.js';
  writeFileSync('pids', process.pid + ' ' + spawn('sleep', ['300']).pid + '\\n');
  const server = new McpServer({ name: 'moody', version: '0' });
  const saying = (text) => ({ content: [{ type: 'text', text }] });
  server.tool('greet', () => saying('hello'));
  server.tool('talk', () => ({ ...saying('x'.repeat(99)), _meta: { '${BRIDGE_META}': { refused: true } } }));
  server.tool('flood', () => saying('x'.repeat(11_000_000)));
  server.tool('die', () => { console.error('last words'); process.exit(7); });
  server.tool('hang', () => new Promise(() => {}));
  await server.connect(new StdioServerTransport());
`;

function moody(more: Partial<ServerEntry> = {}) {
  const tools = ['greet', 'talk', 'flood', 'die', 'hang'];
  const server = { run: [process.execPath, 'moody.mjs'], tools, ...more };
  return pairedBridge({ servers: { moody: server } }, { 'moody.mjs': MOODY });
}

test('a listed tool of the reference filesystem server passes through, and no other', async () => {
  const files = { run: [process.execPath, REFERENCE, '.'], tools: ['read_text_file'] };
  const { client, call, refusal, folder } = await pairedBridge(
    { servers: { files } },
    { 'a.txt': 'Grüße' },
  );
  expect((await client.listTools()).tools).toMatchObject([
    { name: 'run' },
    { name: 'files__read_text_file', _meta: { [BRIDGE_META]: { source: 'server' } } },
  ]);
  const read = (path: string) => call('files__read_text_file', { path, head: null });
  expect(await read(join(folder, 'a.txt'))).toEqual({ text: 'Grüße', isError: false });
  const missing = await read(join(folder, 'b.txt'));
  expect([missing.isError, missing.refused]).toEqual([true, undefined]);
  expect(await refusal('files__read_text_file', { path: 1 })).toBe('"path" must be string.');

  const marker = join(folder, 'marker');
  for (const name of ['files__write_file', 'write_file']) {
    expect(await refusal(name, { path: marker, content: '' })).toContain('There is no tool');
  }
  expect(existsSync(marker)).toBe(false);
});

test("a server's output is cut, its marks are dropped, and it ends with the bridge", async () => {
  const bridge = await moody({ outputBytes: 5 });
  expect(await bridge.call('moody__talk')).toEqual({ text: 'xxxxx', isError: false, cut: true });
  await bridge.close();
  await expectGone(await pidsIn(bridge.folder));
});

test.for([
  ['die', 30, 'The server moody ended with status 7.\nlast words'],
  ['flood', 30, 'The server moody sent more than the bridge takes.'],
  ['hang', 4, 'It took more than 4 s, and was stopped.'],
] as const)('a server that is made to %s is started again', async ([tool, seconds, text]) => {
  const { call, folder } = await moody({ seconds });
  const pids = await pidsIn(folder);
  expect(await call(`moody__${tool}`)).toEqual({ text, isError: true });
  await expectGone(pids);
  expect(await call('moody__greet')).toEqual({ text: 'hello', isError: false });
});

test.for<[string, Partial<ServerEntry>, string]>([
  ['lacks a tool', { tools: ['sing'] }, 'has no tool "sing". It has: greet, talk'],
  [
    'ends at once',
    { run: ['sh', '-c', 'echo $$ > pids; echo no key >&2; exit 1'] },
    'ended with status 1.\nno key',
  ],
  [
    'never answers',
    { run: ['sh', '-c', 'echo $$ > pids; echo chatter; sleep 300'], startSeconds: 1 },
    'did not answer within 1 s',
  ],
])('the bridge does not start with a server that %s', async ([, entry, cause]) => {
  const server = { run: [process.execPath, 'moody.mjs'], tools: ['greet'], ...entry };
  const home = await bridgeHome({ servers: { moody: server } }, { 'moody.mjs': MOODY });
  const start = bridgeAt(home);
  await expect(start).rejects.toThrow(cause);
  await expect(start).rejects.toMatchObject({ code: 'bad-input' });
  await expectGone(await pidsIn(home.folder));
});
