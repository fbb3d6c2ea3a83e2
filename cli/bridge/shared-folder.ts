/** A read-only folder, and the guard that no path leads out of it. */
import { constants, type Stats } from 'node:fs';
import { open, readlink, realpath, stat, type FileHandle } from 'node:fs/promises';
import { isAbsolute, join, relative, sep, win32 } from 'node:path';
import type { Folder } from './config.ts';
import { CONTROL_CHARACTER } from './tools/argument.ts';
import { quoted, Refusal } from './tools/tool.ts';

export interface Entry {
  /** The real path. */
  path: string;
  isFolder: boolean;
}

class Missing extends Refusal {}

/** Null if the path is not within the root. */
function stepsFrom(root: string, path: string): string[] | null {
  const way = relative(root, path);
  const steps = way.split(sep);
  return isAbsolute(way) || steps[0] === '..' ? null : steps;
}

export const stepsOf = (path: string) =>
  path.split(sep === '/' ? '/' : /[\\/]/).filter((step) => step !== '' && step !== '.');

const isSame = (one: Stats, other: Stats) => one.dev === other.dev && one.ino === other.ino;

export class SharedFolder {
  readonly name: string;
  readonly description: string | undefined;

  /** `state` is the real path of the pairings and logs, which no folder shares. */
  constructor(
    private readonly folder: Folder,
    private readonly state: string,
  ) {
    this.name = folder.name;
    this.description = folder.description;
  }

  /** Throws a `Refusal` unless the path names a shared file or folder. */
  async find(path: string): Promise<Entry> {
    const steps = stepsOf(path);
    if (CONTROL_CHARACTER.test(path)) throw new Refusal('A path must not hold control characters.');
    if (win32.isAbsolute(path) || steps.includes('..')) {
      throw new Refusal(`Give a path inside the folder ${this.name}, without ".." or a first "/".`);
    }
    try {
      return await this.walk(steps, path);
    } catch (thrown) {
      if (!(thrown instanceof Missing) || steps[0] !== this.name) throw thrown;
      return this.walk(steps.slice(1), path);
    }
  }

  /** Absolute, so that no program takes it for an option. */
  async pathForProgram(path: string): Promise<string> {
    const entry = await this.find(path);
    if (stepsFrom(entry.path, this.state)) {
      throw new Refusal(`${quoted(path)} holds the bridge's own files. Name something inside it.`);
    }
    return entry.path;
  }

  /** Whether an entry that is no link is on offer. */
  shares(realPath: string): boolean {
    const steps = stepsFrom(this.folder.root, realPath);
    if (!steps || stepsFrom(this.state, realPath)) return false;
    return this.folder.hidden || !steps.some((step) => step.startsWith('.'));
  }

  /** Step by step, so that no answer tells what exists beyond a link that leads out. */
  private async walk(steps: string[], path: string): Promise<Entry> {
    const missing = (): never => {
      throw new Missing(`There is no ${quoted(path)} in the folder ${this.name}.`);
    };
    let real = this.folder.root;
    for (const step of steps) {
      const next = join(real, step);
      if (!this.shares(next)) throw new Refusal(`${quoted(path)} is hidden, and not shared.`);
      real = await realpath(next).catch(missing);
      if (!this.shares(real)) {
        throw new Refusal(`${quoted(path)} leads out of what the folder ${this.name} shares.`);
      }
    }
    const found = await stat(real).catch(missing);
    if (found.isFile() || found.isDirectory()) return { path: real, isFolder: found.isDirectory() };
    throw new Refusal(`${quoted(path)} is neither a file nor a folder.`);
  }
}

/**
 * Opens an entry, and makes sure that nothing on its path was swapped for a link since the check.
 * `use` also gets a path that, on Linux, stays with what was opened.
 */
export async function withOpened<T>(
  { path, isFolder }: Entry,
  use: (handle: FileHandle, pinned: string) => Promise<T>,
): Promise<T> {
  const changed = new Refusal('The path changed after it was checked.');
  // Without O_NONBLOCK, a pipe in the file's place would hang the call.
  const flags = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;
  const handle = await open(path, flags).catch((thrown: NodeJS.ErrnoException) => {
    throw thrown.code === 'ELOOP' ? changed : thrown;
  });
  try {
    const opened = await handle.stat();
    const isLinux = process.platform === 'linux';
    const pinned = isLinux ? `/proc/self/fd/${handle.fd}` : path;
    const isInPlace = isLinux
      ? (await readlink(pinned)) === path
      : (await realpath(path)) === path && isSame(opened, await stat(path));
    if (!isInPlace || !(isFolder ? opened.isDirectory() : opened.isFile())) throw changed;
    return await use(handle, pinned);
  } finally {
    await handle.close();
  }
}
