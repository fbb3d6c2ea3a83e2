import { mkdir, readFile, stat, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { Fault, messageOf } from '../workers/contracts/failure.ts';
import { MAX_FILE_BYTES, tooLargeMessage } from '../workers/contracts/files.ts';

export interface InputFile {
  name: string;
  base64: string;
}

async function inputFile(path: string): Promise<InputFile> {
  const refuse = (thrown: unknown) => {
    const cause = messageOf(thrown).startsWith('ENOENT')
      ? 'there is no such file'
      : messageOf(thrown);
    throw new Fault('bad-file', `Cannot read ${path}: ${cause}.`);
  };
  const facts = await stat(path).catch(refuse);
  if (facts.isDirectory())
    throw new Fault('bad-file', `${path} is a folder. Name each file with --file.`);
  if (facts.size > MAX_FILE_BYTES) throw new Fault('bad-file', tooLargeMessage(path, facts.size));
  return { name: basename(path), base64: await readFile(path, 'base64').catch(refuse) };
}

export async function readInputFiles(paths: string[]): Promise<InputFile[]> {
  const files = await Promise.all([...new Set(paths)].map(inputFile));
  const twice = files.find(
    ({ name }, index) => files.findIndex((file) => file.name === name) < index,
  );
  if (twice) throw new Fault('bad-file', `Two files are named ${twice.name}. Rename one of them.`);
  return files;
}

export async function prepareOutFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true }).catch((thrown: unknown) => {
    throw new Fault('bad-input', `Cannot use ${folder} for --out: ${messageOf(thrown)}`);
  });
}

/** Saves an artifact, beside any different file of that name. Returns the name that it got. */
export async function saveArtifact(folder: string, name: string, bytes: Buffer): Promise<string> {
  for (let copy = 1; ; copy++) {
    const free = copy === 1 ? name : name.replace(/(\.[^.]*)?$/, `-${copy}$1`);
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
