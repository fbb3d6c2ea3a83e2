/** Where the bridge keeps its pairings and its log. */
import { createHash } from 'node:crypto';
import { mkdir, realpath } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { Fault, messageOf } from '../../workers/contracts/failure.ts';
import { expandHome } from './config/places.ts';

export interface State {
  /** The real path of the folder that holds the state of every config. */
  root: string;
  pairings: string;
  log: string;
}

function stateRoot(): string {
  const { log, data } = envPaths('loupe', { suffix: '' });
  // On Linux, `log` is XDG's state folder. Elsewhere it is one that cleaners empty.
  const usual = process.platform === 'linux' ? log : data;
  return resolve(process.env['LOUPE_STATE'] || usual, 'bridge');
}

/** Each config file has its own, so a pairing never gains the tools of another. */
export async function openState(configPath: string): Promise<State> {
  const config = await realpath(expandHome(configPath)).catch(() => {
    throw new Fault('bad-input', `There is no config file ${configPath}.`);
  });
  const root = stateRoot();
  const folder = join(root, createHash('sha256').update(config).digest('hex').slice(0, 16));
  await mkdir(folder, { recursive: true, mode: 0o700 }).catch((thrown: unknown) => {
    const cause = `Cannot keep the bridge's state in ${root}: ${messageOf(thrown)}`;
    throw new Fault('bad-input', `${cause}. LOUPE_STATE names another folder.`);
  });
  return {
    root: await realpath(root),
    pairings: join(folder, 'pairings.json'),
    log: join(folder, 'log.jsonl'),
  };
}
