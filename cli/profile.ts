import { randomInt } from 'node:crypto';
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import getPort, { portNumbers } from 'get-port';
import { Fault, messageOf } from '../workers/contracts/failure.ts';

const RECORD = 'loupe-profile.json';

/** Below the range that the system hands to outgoing connections, which could take a port away. */
const PORTS = { first: 20_000, count: 10_000 };

export interface Profile {
  folder: string;
  /** The port that its data belongs to. A temporary profile has 0: any free one. */
  port: number;
  release(): Promise<void>;
}

async function recordedPort(path: string): Promise<number> {
  const text = await readFile(path, 'utf8').catch(() => null);
  if (text === null) return 0;
  try {
    const { port } = JSON.parse(text) as { port: unknown };
    if (typeof port === 'number' && Number.isInteger(port) && port > 0) return port;
  } catch {
    // Reported below. Going on with a new port would hide the profile's data.
  }
  throw new Fault('bad-input', `${path} is damaged. It should hold {"port": N}.`);
}

/** Without a folder, the profile is temporary. */
export async function openProfile(kept: string | undefined): Promise<Profile> {
  if (!kept) {
    const folder = await mkdtemp(join(tmpdir(), 'loupe-'));
    return {
      folder,
      port: 0,
      release: () => rm(folder, { recursive: true, force: true, maxRetries: 5 }),
    };
  }
  const folder = resolve(kept);
  await mkdir(folder, { recursive: true }).catch((thrown: unknown) => {
    throw new Fault('bad-input', `Cannot use ${folder} as a profile: ${messageOf(thrown)}`);
  });
  const record = join(folder, RECORD);
  let port = await recordedPort(record);
  if (port === 0) {
    const first = PORTS.first + randomInt(PORTS.count);
    port = await getPort({ host: '127.0.0.1', port: portNumbers(first, first + 100) });
    await writeFile(record, `${JSON.stringify({ port })}\n`);
  }
  return { folder, port, release: () => Promise.resolve() };
}
