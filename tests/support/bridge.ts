import { spawnSync } from 'node:child_process';
import { mkdir, readFile, realpath, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { CallToolResultSchema, ResultSchema } from '@modelcontextprotocol/sdk/types.js';
import { expect, onTestFinished, vi } from 'vitest';
import type { ConfigFile } from '../../cli/bridge/config/schema.ts';
import type { LogEntry } from '../../cli/bridge/log.ts';
import { startBridge, type Bridge, type BridgeOptions } from '../../cli/bridge/start.ts';
import { openState } from '../../cli/bridge/state.ts';
import { BRIDGE_META, BRIDGE_PATHS, PREVIEW_METHOD } from '../../workers/contracts/bridge.ts';
import type { Pairing, Preview, ResultMark } from '../../workers/contracts/bridge.ts';
import { scratchFolder } from './scratch.ts';

type Files = Record<string, string | Uint8Array>;

export interface BridgeHome {
  /** Holds the config, and is where commands run. */
  folder: string;
  configPath: string;
}

export interface TestBridge extends Bridge, BridgeHome {
  /** What its terminal showed. */
  said: string[];
  logged(): Promise<LogEntry[]>;
}

/** A scratch folder with a config and these files. The bridge's state goes to `state` in it. */
export async function bridgeHome(config: ConfigFile | string, files: Files = {}) {
  const folder = await realpath(await scratchFolder());
  const text = typeof config === 'string' ? config : JSON.stringify(config, null, 2);
  for (const [name, content] of Object.entries({ ...files, 'bridge.json': text })) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), content);
  }
  vi.stubEnv('LOUPE_STATE', join(folder, 'state'));
  onTestFinished(() => void vi.unstubAllEnvs());
  return { folder, configPath: join(folder, 'bridge.json') } satisfies BridgeHome;
}

/** Starts a bridge for the length of the test. With the same home and port, that is a restart. */
export async function bridgeAt(
  { folder, configPath }: BridgeHome,
  options: Partial<BridgeOptions> = {},
): Promise<TestBridge> {
  const said: string[] = [];
  const say = (line: string) => void said.push(line);
  const bridge = await startBridge(configPath, { port: 0, keepPairings: true, say, ...options });
  onTestFinished(() => bridge.close());
  const { log } = await openState(configPath);
  async function logged() {
    const lines = (await readFile(log, 'utf8').catch(() => '')).split('\n').filter(Boolean);
    return lines.map((line) => JSON.parse(line) as LogEntry);
  }
  return { ...bridge, folder, configPath, said, logged };
}

export async function testBridge(
  config: ConfigFile,
  files?: Files,
  options?: Partial<BridgeOptions>,
): Promise<TestBridge> {
  return bridgeAt(await bridgeHome(config, files), options);
}

export async function pairWith(bridge: Omit<Bridge, 'close'>, origin?: string): Promise<Pairing> {
  const response = await fetch(bridge.url + BRIDGE_PATHS.pair, {
    method: 'POST',
    headers: origin ? { Origin: origin } : {},
    body: JSON.stringify({ code: await bridge.newCode() }),
  });
  return (await response.json()) as Pairing;
}

export type Answer = ResultMark & { text: string; isError: boolean };

/** The SDK's own client, with a token. */
export async function connectTo(url: string, token: string) {
  const client = new Client({ name: 'test', version: '0' });
  const requestInit = { headers: { Authorization: `Bearer ${token}` } };
  await client.connect(
    new StreamableHTTPClientTransport(new URL(BRIDGE_PATHS.mcp, url), { requestInit }),
  );
  onTestFinished(() => client.close());

  async function call(name: string, input = {}, signal?: AbortSignal): Promise<Answer> {
    const result = await client.callTool({ name, arguments: input }, undefined, { signal });
    const { content, isError = false, _meta } = CallToolResultSchema.parse(result);
    const text = content.map((block) => (block.type === 'text' ? block.text : '')).join('');
    return { text, isError, ...(_meta?.[BRIDGE_META] as ResultMark) };
  }

  async function preview(name: string, input = {}): Promise<Preview> {
    const request = { method: PREVIEW_METHOD, params: { name, arguments: input } };
    return (await client.request(request, ResultSchema)) as Preview;
  }

  /** Expects the preview and the call to refuse alike, and gives the reason. */
  async function refusal(name: string, input = {}): Promise<string> {
    const [previewed, { text, ...marks }] = [await preview(name, input), await call(name, input)];
    expect(marks, text).toEqual({ isError: true, refused: true });
    expect(previewed).toEqual({ kind: 'refused', reason: text });
    return text;
  }

  return { client, call, preview, refusal };
}

/** A bridge with a client that is paired already. */
export async function pairedBridge(config: ConfigFile, files?: Files) {
  const bridge = await testBridge(config, files);
  const pairing = await pairWith(bridge);
  return { ...bridge, pairing, ...(await connectTo(bridge.url, pairing.token)) };
}

/** Waits for the process ids that a program writes to `pids` in its folder, on one line. */
export function pidsIn(folder: string): Promise<number[]> {
  const read = async () => {
    const line = await readFile(join(folder, 'pids'), 'utf8');
    expect(line).toMatch(/\n$/);
    return line.trim().split(' ').map(Number);
  };
  return vi.waitFor(read, { timeout: 30_000 });
}

/** A zombie counts as gone: in a container, nothing may be there to reap it. */
export async function expectGone(pids: number[]): Promise<void> {
  const living = () => {
    const { stdout } = spawnSync('ps', ['-o', 'stat=', '-p', pids.join(',')], { encoding: 'utf8' });
    return stdout.split('\n').filter((state) => /^\s*[^Z\s]/.test(state));
  };
  await expect.poll(living, { timeout: 10_000 }).toEqual([]);
}
