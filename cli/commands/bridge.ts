import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { DEFAULT_BRIDGE_PORT } from '../../workers/contracts/bridge.ts';
import { Fault, messageOf } from '../../workers/contracts/failure.ts';
import { expandHome } from '../bridge/config/places.ts';
import { Log } from '../bridge/log.ts';
import { fileStore } from '../bridge/pairing-store.ts';
import { CODE_MINUTES, Pairings } from '../bridge/pairings.ts';
import { starterConfig } from '../bridge/starter.ts';
import { openState } from '../bridge/state.ts';
import { EXIT } from '../exit.ts';
import { interruption } from '../interruption.ts';
import { printTable } from '../output.ts';
import { say } from '../progress.ts';

interface Options {
  config?: string;
  port?: number;
  json?: boolean;
}

const CODE_TERMS = `It works once, within ${CODE_MINUTES} minutes.`;

function configIn({ config }: Options): string {
  if (config) return config;
  const advice = '"loupe bridge init FILE" writes one to start from.';
  throw new Fault('bad-input', `Name the bridge's config with --config FILE. ${advice}`);
}

/** The config is not read, so a pairing can be revoked while the file has a mistake. */
async function pairingsOf(options: Options) {
  const state = await openState(configIn(options));
  return { pairings: new Pairings(fileStore(state.pairings)), log: new Log(state.log, say) };
}

export async function init(path: string): Promise<number> {
  // Only for its owner: whoever can change this file can run programs through the bridge.
  await writeFile(expandHome(path), starterConfig(), { flag: 'wx', mode: 0o600 }).catch(
    (thrown: NodeJS.ErrnoException) => {
      const cause = thrown.code === 'EEXIST' ? 'it exists already' : messageOf(thrown);
      throw new Fault('bad-input', `Cannot write ${path}: ${cause}.`);
    },
  );
  say(`Wrote ${path}. Read it, then start the bridge with: loupe bridge --config ${path}`);
  return EXIT.done;
}

export async function serve(options: Options): Promise<number> {
  const config = configIn(options);
  const { startBridge } = await import('../bridge/start.ts');
  // An exit takes the bridge's programs along; death by a signal would not.
  process.once('SIGHUP', () => process.exit(129));
  const interrupted = interruption();
  const giveUp = () => process.exit(130);
  interrupted.addEventListener('abort', giveUp);
  const port = options.port ?? DEFAULT_BRIDGE_PORT;
  const bridge = await startBridge(config, { port, keepPairings: true, say });
  interrupted.removeEventListener('abort', giveUp);
  const stopped = once(interrupted, 'abort');
  try {
    console.log(`Address: ${bridge.url}\nPairing code: ${await bridge.newCode()}`);
    say(`Enter the code in Loupe. ${CODE_TERMS} Ctrl-C stops the bridge.`);
    await stopped;
  } finally {
    await bridge.close();
  }
  return EXIT.done;
}

export async function newCode(options: Options): Promise<number> {
  const { pairings } = await pairingsOf(options);
  console.log(await pairings.newCode());
  say(`This code is for the bridge that runs with ${options.config}. ${CODE_TERMS}`);
  return EXIT.done;
}

export async function listPairings(options: Options): Promise<number> {
  const all = await (await pairingsOf(options)).pairings.list();
  const rows = all.map(({ id, origin, created }) => [id, origin ?? '(no browser)', created]);
  if (options.json) console.log(JSON.stringify({ pairings: all }));
  else if (all.length === 0) say('Nothing is paired.');
  else printTable([['ID', 'ORIGIN', 'PAIRED'], ...rows]);
  return EXIT.done;
}

export async function revoke(id: string, options: Options): Promise<number> {
  const { pairings, log } = await pairingsOf(options);
  if (!(await pairings.revoke(id))) {
    throw new Fault('bad-input', `There is no pairing ${id}. "loupe bridge pairings" lists them.`);
  }
  log.record({ event: 'revoked', pairing: id });
  return EXIT.done;
}
