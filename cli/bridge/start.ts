import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Fault, messageOf } from '../../workers/contracts/failure.ts';
import { Calls } from './calls.ts';
import { readConfig } from './config.ts';
import { Log } from './log.ts';
import { McpEndpoint } from './mcp.ts';
import { fileStore, memoryStore } from './pairing-store.ts';
import { Pairings } from './pairings.ts';
import { routes } from './routes.ts';
import { openState } from './state.ts';
import { openToolbox } from './toolbox.ts';

export interface BridgeOptions {
  /** 0 takes any free one. */
  port: number;
  /** In place of the config's. */
  origins?: string[];
  /** False keeps them in memory only. */
  keepPairings: boolean;
  say?: (line: string) => void;
}

export interface Bridge {
  /** Without a path. */
  url: string;
  newCode(): Promise<string>;
  /** Resolves when every program that the bridge started is gone. */
  close(): Promise<void>;
}

async function listen(server: Server, port: number): Promise<number> {
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (thrown) {
    const cause = messageOf(thrown).includes('EADDRINUSE')
      ? 'is in use, perhaps by another bridge'
      : `cannot be opened (${messageOf(thrown)})`;
    throw new Fault('bad-input', `Port ${port} ${cause}. Choose another with --port.`);
  }
}

export async function startBridge(configPath: string, options: BridgeOptions): Promise<Bridge> {
  const config = await readConfig(configPath);
  const origins = options.origins?.map((origin) => new URL(origin).origin) ?? config.origins;
  const state = await openState(configPath);
  const log = new Log(state.log, options.say ?? (() => undefined));
  const pairings = new Pairings(options.keepPairings ? fileStore(state.pairings) : memoryStore());
  // A damaged file should stop the start, not the first request.
  await pairings.list();

  let { port } = options;
  const toolbox = await openToolbox(config, state.root, () => port);
  const calls = new Calls(toolbox.tools, config.limits.calls, pairings, log);
  const server = createServer(routes(origins, pairings, new McpEndpoint(calls), log));

  async function close(): Promise<void> {
    const closed = new Promise((resolve) => server.close(resolve));
    const stopped = calls.close();
    server.closeAllConnections();
    await Promise.all([closed, stopped, toolbox.close()]);
  }

  port = await listen(server, port).catch(async (thrown: unknown) => {
    await toolbox.close();
    throw thrown;
  });
  log.say(`Tools: ${toolbox.tools.map(({ name }) => name).join(', ')}`);
  log.say(`Pages that may pair: ${origins.join(', ') || 'none'}`);
  log.say(`Log: ${state.log}`);
  return { url: `http://127.0.0.1:${port}`, newCode: () => pairings.newCode(), close };
}
