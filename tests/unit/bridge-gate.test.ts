import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readFile, stat, writeFile } from 'node:fs/promises';
import { request, type IncomingMessage, type OutgoingHttpHeaders } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { MAX_BODY_BYTES } from '../../cli/bridge/gate.ts';
import { Log, MAX_LOG_BYTES, REJECTIONS_A_MINUTE } from '../../cli/bridge/log.ts';
import { fileStore } from '../../cli/bridge/pairing-store.ts';
import { CODE_MINUTES, CODE_TRIES, Pairings } from '../../cli/bridge/pairings.ts';
import { openState } from '../../cli/bridge/state.ts';
import { listPairings, newCode, revoke } from '../../cli/commands/bridge.ts';
import { bridgeAt, bridgeHome, connectTo, pairedBridge, pairWith } from '../support/bridge.ts';
import { testBridge, type TestBridge } from '../support/bridge.ts';
import { scratchFolder } from '../support/scratch.ts';

const APP = 'http://127.0.0.1:4851';
const OTHER_APP = 'http://localhost:4851';
const CONFIG = { commands: { mark: { description: 'Leave a mark.', run: ['touch', 'marker'] } } };
const CALL = { jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name: 'mark' } };

const isMarked = ({ folder }: TestBridge) => existsSync(join(folder, 'marker'));
const bearer = (token: string) => ({ Authorization: `Bearer ${token}` });

/** With node:http, as fetch lets no one set `Host`. */
async function send(
  bridge: TestBridge,
  line: string,
  headers: OutgoingHttpHeaders,
  body?: unknown,
) {
  const [method, path] = line.split(' ');
  const usual = {
    'Content-Type': 'application/json',
    Accept: 'application/json, text/event-stream',
  };
  const sent = request(bridge.url + path, { method, headers: { ...usual, ...headers } });
  sent.end(typeof body === 'object' ? JSON.stringify(body) : body);
  const [response] = (await once(sent, 'response')) as [IncomingMessage];
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

const redeem = async (bridge: TestBridge, code: string) =>
  (await send(bridge, 'POST /pair', { Origin: APP }, { code })).status;

function printed(): string[] {
  const lines: string[] = [];
  vi.spyOn(console, 'log').mockImplementation((line: string) => lines.push(line));
  vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  onTestFinished(() => void vi.restoreAllMocks());
  return lines;
}

describe('the gate', () => {
  test('lets a call through only with the right token, origin and host', async () => {
    const bridge = await testBridge(CONFIG);
    const { token } = await pairWith(bridge, APP);
    const { port } = new URL(bridge.url);
    const good = { ...bearer(token), Origin: APP };
    const attempts: [OutgoingHttpHeaders, number][] = [
      [{ Origin: APP }, 401],
      [{}, 401],
      [{ ...good, ...bearer('wrong') }, 401],
      [{ ...good, Origin: OTHER_APP }, 401],
      [bearer(token), 401],
      [{ ...good, Origin: 'https://other.test' }, 403],
      [{ ...good, Origin: `${APP}0` }, 403],
      [{ ...good, Origin: 'null' }, 403],
      [{ ...good, Host: `other.test:${port}` }, 403],
      [{ ...good, Host: `localhost.other.test:${port}` }, 403],
      [{ ...good, Host: '127.0.0.1:1' }, 403],
      [{ ...good, Host: 'localhost' }, 403],
    ];
    for (const [headers, status] of attempts) {
      expect(await send(bridge, 'POST /mcp', headers, CALL)).toMatchObject({ status });
    }
    expect(isMarked(bridge)).toBe(false);
    const rejections = (await bridge.logged()).filter(({ event }) => event === 'rejected');
    expect(rejections).toHaveLength(attempts.length);

    await send(bridge, 'POST /mcp', { ...good, Host: `localhost:${port}` }, CALL);
    expect(isMarked(bridge)).toBe(true);
  });

  test('lets an allowed page read its rejection, and no other page', async () => {
    const bridge = await testBridge(CONFIG);
    const allowed = await send(bridge, 'POST /mcp', { Origin: APP }, CALL);
    expect(allowed.headers['access-control-allow-origin']).toBe(APP);
    expect(JSON.parse(allowed.body)).toEqual({ error: 'There is no token. Pair first.' });
    const preflight = await send(bridge, 'OPTIONS /mcp', { Origin: APP });
    expect(preflight.status).toBe(204);
    expect(preflight.headers['access-control-allow-private-network']).toBe('true');
    expect(preflight.headers['access-control-allow-headers']).toContain('authorization');

    const foreign = await send(bridge, 'OPTIONS /pair', { Origin: 'https://other.test' });
    expect(Object.keys(foreign.headers).join()).not.toContain('access-control');
    expect(bridge.said.at(-1)).toMatch(/"https:\/\/other.test" is not allowed.*"origins"/);
  });

  test("takes the caller's origins in place of the config's", async () => {
    const bridge = await testBridge(CONFIG, {}, { origins: ['https://loupe.test/'] });
    expect(await pairWith(bridge, 'https://loupe.test')).toHaveProperty('token');
    expect(await redeem(bridge, await bridge.newCode())).toBe(403);
  });

  test('rejects a body that is too large or is not JSON, and carries on', async () => {
    const bridge = await pairedBridge(CONFIG);
    const headers = bearer(bridge.pairing.token);
    const large = {
      ...CALL,
      params: { name: 'mark', _meta: { x: 'x'.repeat(4 * MAX_BODY_BYTES) } },
    };
    expect((await send(bridge, 'POST /mcp', headers, large)).status).toBe(413);
    expect((await send(bridge, 'POST /mcp', headers, '{')).status).toBe(400);
    expect((await send(bridge, 'POST /pair', {}, { code: 1 })).status).toBe(400);
    expect((await send(bridge, 'GET /', {})).status).toBe(404);
    expect(isMarked(bridge)).toBe(false);
    expect(await bridge.client.ping()).toEqual({});
  });

  test('drops a call whose cancellation came first, but only in that session', async () => {
    const bridge = await testBridge(CONFIG);
    const { token } = await pairWith(bridge);
    const tab = (session: string) => ({ ...bearer(token), 'Mcp-Session-Id': session });
    const notice = { jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId: 1 } };
    await send(bridge, 'POST /mcp', tab('one'), notice);
    expect((await send(bridge, 'POST /mcp', tab('one'), CALL)).body).toBe('');
    expect(isMarked(bridge)).toBe(false);
    await send(bridge, 'POST /mcp', tab('two'), CALL);
    expect(isMarked(bridge)).toBe(true);
  });

  test('says that a port is in use', async () => {
    const bridge = await testBridge(CONFIG);
    const port = Number(new URL(bridge.url).port);
    await expect(bridgeAt(bridge, { port })).rejects.toThrow(`Port ${port} is in use`);
  });
});

describe('a code', () => {
  test('works once, however it is typed, also when two race for it', async () => {
    const bridge = await testBridge(CONFIG);
    const typed = ` ${(await bridge.newCode()).toLowerCase().replace('-', '')} `;
    const statuses = await Promise.all([redeem(bridge, typed), redeem(bridge, typed)]);
    expect(statuses.sort()).toEqual([200, 401]);
    expect(await redeem(bridge, typed)).toBe(401);
    const { pairings } = await openState(bridge.configPath);
    expect(await new Pairings(fileStore(pairings)).list()).toHaveLength(1);
  });

  test.for([
    [CODE_TRIES - 1, 200],
    [CODE_TRIES, 401],
  ] as const)('after %i wrong tries gives %i', async ([tries, status]) => {
    const bridge = await testBridge(CONFIG);
    const code = await bridge.newCode();
    for (let tried = 0; tried < tries; tried++) expect(await redeem(bridge, 'WRONG')).toBe(401);
    expect(await redeem(bridge, code)).toBe(status);
  });

  test('ends with the next one, and with time', async () => {
    const bridge = await testBridge(CONFIG);
    const [first, second] = [await bridge.newCode(), await bridge.newCode()];
    expect(await redeem(bridge, first)).toBe(401);
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + CODE_MINUTES * 60_000 + 1000 });
    onTestFinished(() => void vi.useRealTimers());
    expect(await redeem(bridge, second)).toBe(401);
  });
});

describe('a pairing', () => {
  test.for([true, false])('survives a restart if it is kept: %s', async (keepPairings) => {
    const home = await bridgeHome(CONFIG);
    const first = await bridgeAt(home, { keepPairings });
    const { token } = await pairWith(first);
    await first.close();
    const second = await bridgeAt(home, { keepPairings });
    await send(second, 'POST /mcp', bearer(token), CALL);
    expect(isMarked(second)).toBe(keepPairings);
  });

  test('is of no use with another config', async () => {
    const bridge = await testBridge(CONFIG, { 'other.json': JSON.stringify(CONFIG) });
    const { token } = await pairWith(bridge);
    const other = await bridgeAt({ ...bridge, configPath: join(bridge.folder, 'other.json') });
    expect((await send(other, 'POST /mcp', bearer(token), CALL)).status).toBe(401);
  });

  test('is made, listed and revoked from the command line while the bridge runs', async () => {
    const bridge = await pairedBridge(CONFIG);
    const options = { config: bridge.configPath, json: true };
    const lines = printed();
    await newCode(options);
    expect(await redeem(bridge, lines[0] ?? '')).toBe(200);

    await revoke(bridge.pairing.id, options);
    await expect(bridge.call('mark')).rejects.toMatchObject({ code: 401 });
    expect(isMarked(bridge)).toBe(false);
    await listPairings(options);
    expect(JSON.parse(lines[1] ?? '')).toMatchObject({ pairings: [{ origin: APP }] });
    expect(lines[1]).not.toContain('hash');
    await expect(revoke(bridge.pairing.id, options)).rejects.toMatchObject({ code: 'bad-input' });
  });

  test('can end itself', async () => {
    const bridge = await pairedBridge(CONFIG);
    expect((await send(bridge, 'DELETE /pair', {})).status).toBe(401);
    expect((await send(bridge, 'DELETE /pair', bearer(bridge.pairing.token))).status).toBe(204);
    await expect(bridge.client.ping()).rejects.toMatchObject({ code: 401 });
  });

  test('lets no one in while its file is damaged', async () => {
    const bridge = await pairedBridge(CONFIG);
    await writeFile((await openState(bridge.configPath)).pairings, '{"pair');
    await expect(bridge.call('mark')).rejects.toMatchObject({ code: 500 });
    expect(isMarked(bridge)).toBe(false);
    await expect(bridgeAt(bridge)).rejects.toThrow('is damaged. Delete it');
  });
});

describe('the log', () => {
  test('has calls and refused previews, but no pings, and no secret is stored', async () => {
    const bridge = await testBridge(CONFIG);
    const { token } = await pairWith(bridge);
    const code = await bridge.newCode();
    const { client, call, preview } = await connectTo(bridge.url, token);
    await client.ping();
    await preview('mark');
    await preview('run', { command: 'date' });
    await call('mark');
    await send(bridge, `GET /${token}?code=${code}`, {});
    expect(await bridge.logged()).toMatchObject([
      { event: 'paired', origin: null },
      { event: 'preview', tool: 'run', arguments: { command: 'date' }, verdict: 'refused' },
      { event: 'started', tool: 'mark', effect: `touch marker (in ${bridge.folder})` },
      { event: 'call', tool: 'mark', arguments: {}, verdict: 'output' },
      { event: 'rejected', status: 404 },
    ]);
    const { log, pairings } = await openState(bridge.configPath);
    for (const path of [log, pairings]) {
      expect((await stat(path)).mode & 0o777).toBe(0o600);
      expect(await readFile(path, 'utf8')).not.toMatch(
        RegExp(`${token}|${code.replace('-', '-?')}`),
      );
    }
  });

  test("keeps a request's control characters from the terminal", async () => {
    const bridge = await pairedBridge(CONFIG);
    await bridge.call('a\u001b[2J\nPaired\u009b\u202e');
    expect(bridge.said.at(-1)).toContain('refused');
    expect(bridge.said.join()).not.toMatch(/\p{C}/u);
  });

  test('rotates, and takes only so many rejections', async () => {
    const path = join(await scratchFolder(), 'log');
    await writeFile(path, 'x'.repeat(MAX_LOG_BYTES));
    const log = new Log(path, () => undefined);
    for (let knock = 0; knock < 3 * REJECTIONS_A_MINUTE; knock++) {
      log.record({ event: 'rejected', status: 403, origin: 'x'.repeat(16_000), reason: 'No.' });
    }
    const lines = (await readFile(path, 'utf8')).trim().split('\n');
    expect(lines).toHaveLength(REJECTIONS_A_MINUTE + 1);
    expect(lines[0]?.length).toBeLessThan(5000);
    expect(lines.at(-1)).toContain('muted');
    expect((await stat(`${path}.1`)).size).toBe(MAX_LOG_BYTES);
  });
});
