/** The file that a backup goes to. It appears whole or not at all. */
import { randomUUID } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { access, constants, realpath, rename, rm, stat } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { BACKUP_MARK } from '../../workers/contracts/backup.ts';
import { Fault, messageOf } from '../../workers/contracts/failure.ts';

const HEAD_BYTES = 256;

/** A backup holds all that the agent knows. */
const OWNER_ONLY = 0o600;

export interface Target {
  /** With links followed, so that a link stays one. */
  path: string;
  holds: 'nothing' | 'backup' | 'other';
}

export async function targetAt(given: string): Promise<Target> {
  const path = await realpath(given).catch(() => resolve(given));
  await access(join(dirname(path), '/'), constants.W_OK).catch((thrown: unknown) => {
    const cause = messageOf(thrown).startsWith('ENOENT')
      ? 'its folder does not exist'
      : messageOf(thrown);
    throw new Fault('bad-input', `Cannot write ${given}: ${cause}.`);
  });
  const facts = await stat(path).catch(() => null);
  if (facts && !facts.isFile()) throw new Fault('bad-input', `${given} is not a regular file.`);
  if (!facts?.size) return { path, holds: 'nothing' };
  const head = await buffer(createReadStream(path, { end: HEAD_BYTES }));
  return { path, holds: head.includes(BACKUP_MARK) ? 'backup' : 'other' };
}

export async function writeWhole(
  { path }: Target,
  content: Readable,
  signal?: AbortSignal,
): Promise<void> {
  const draft = join(dirname(path), `.loupe-${randomUUID()}.part`);
  try {
    const sink = createWriteStream(draft, { flags: 'wx', mode: OWNER_ONLY, flush: true });
    await pipeline(content, sink, { signal });
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}
