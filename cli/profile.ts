import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Fault, messageOf } from '../workers/contracts/failure.ts';

const RECORD = 'loupe-profile.json';

export interface Profile {
  folder: string;
  /** The port that its data belongs to, or 0 if it has none yet. */
  port: number;
  recordPort(port: number): Promise<void>;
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
  const folder = kept ? resolve(kept) : await mkdtemp(join(tmpdir(), 'loupe-'));
  await mkdir(folder, { recursive: true }).catch((thrown: unknown) => {
    throw new Fault('bad-input', `Cannot use ${folder} as a profile: ${messageOf(thrown)}`);
  });
  const record = join(folder, RECORD);
  const known = await recordedPort(record);
  return {
    folder,
    port: known,
    recordPort: async (port) =>
      known ? undefined : writeFile(record, `${JSON.stringify({ port })}\n`),
    release: async () =>
      kept ? undefined : rm(folder, { recursive: true, force: true, maxRetries: 5 }),
  };
}
