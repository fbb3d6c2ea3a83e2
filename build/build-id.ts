import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';

export const FOLDERS = ['app', 'workers', 'sw', 'cli', 'bench', 'build', 'public'];
export const FILES = ['package-lock.json', 'rollup.config.mjs', 'manifest.webmanifest'];

/** A hash of everything that the build is made from. */
export async function buildId(): Promise<string> {
  const paths = [...FILES];
  for (const folder of FOLDERS) {
    const entries = await readdir(folder, { recursive: true, withFileTypes: true });
    paths.push(
      ...entries
        .filter((entry) => entry.isFile() && !entry.parentPath.includes('__pycache__'))
        .map((entry) => join(entry.parentPath, entry.name)),
    );
  }
  const hash = createHash('sha256');
  for (const path of paths.sort()) hash.update(path).update(await readFile(path));
  return hash.digest('hex').slice(0, 12);
}
