import type { Stats } from 'node:fs';
import { access, constants, mkdir, readFile, stat, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { Fault, messageOf } from '../workers/contracts/failure.ts';
import { MAX_FILE_BYTES, numbered, tooLargeMessage } from '../workers/contracts/files.ts';

/** Refuses what cannot be read. */
export async function factsOf(path: string): Promise<Stats> {
  const refuse = (thrown: unknown) => {
    const cause = messageOf(thrown).startsWith('ENOENT')
      ? 'there is no such file'
      : messageOf(thrown);
    throw new Fault('bad-file', `Cannot read ${path}: ${cause}.`);
  };
  await access(path, constants.R_OK).catch(refuse);
  return stat(path).catch(refuse);
}

async function checkInputFile(path: string): Promise<void> {
  const facts = await factsOf(path);
  if (facts.isDirectory())
    throw new Fault('bad-file', `${path} is a folder. Name each file with --file.`);
  if (facts.size > MAX_FILE_BYTES) throw new Fault('bad-file', tooLargeMessage(path, facts.size));
  if (!facts.isFile()) throw new Fault('bad-file', `${path} is not a regular file.`);
}

export async function checkInputFiles(paths: string[]): Promise<void> {
  await Promise.all(paths.map(checkInputFile));
  const names = paths.map((path) => basename(path));
  const twice = names.find((name, index) => names.indexOf(name) < index);
  if (twice) throw new Fault('bad-file', `Two files are named ${twice}. Rename one of them.`);
}

export async function prepareOutFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true }).catch((thrown: unknown) => {
    throw new Fault('bad-input', `Cannot use ${folder} for --out: ${messageOf(thrown)}`);
  });
}

/** Saves an artifact, beside any different file of that name. Returns the name that it got. */
export async function saveArtifact(folder: string, name: string, bytes: Buffer): Promise<string> {
  for (let copy = 1; ; copy++) {
    const free = copy === 1 ? name : numbered(name, copy);
    const path = join(folder, free);
    try {
      await writeFile(path, bytes, { flag: 'wx' });
      return free;
    } catch (thrown) {
      if (!messageOf(thrown).startsWith('EEXIST')) throw thrown;
      if ((await readFile(path).catch(() => null))?.equals(bytes)) return free;
    }
  }
}
