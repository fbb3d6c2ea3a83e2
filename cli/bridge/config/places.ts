/** Finds the folders and programs that a config names, once, so that no call can change them. */
import { realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, resolve } from 'node:path';
import type { JSONPath } from 'jsonc-parser';
import which from 'which';
import type { Launch } from '../process-group.ts';
import type { ServerEntry } from './schema.ts';
import type { Reject } from './source.ts';

export const expandHome = (path: string) => path.replace(/^~(?=$|[\\/])/, () => homedir());

export class Places {
  constructor(
    private readonly base: string,
    readonly reject: Reject,
  ) {}

  folder(key: JSONPath, written: string): string {
    const path = resolve(this.base, expandHome(written));
    try {
      if (statSync(path).isDirectory()) return realpathSync.native(path);
    } catch {
      // Reported below, like a file in the folder's place.
    }
    return this.reject(key, `there is no folder ${path}`);
  }

  launch(key: JSONPath, program: string, entry: Pick<ServerEntry, 'cwd' | 'env'>): Launch {
    return {
      program: this.program([...key, 'run', 0], program),
      cwd: this.folder([...key, 'cwd'], entry.cwd ?? '.'),
      env: entry.env ?? {},
    };
  }

  private program(key: JSONPath, written: string): string {
    const isName = basename(written) === written;
    const wanted = isName ? written : resolve(this.base, expandHome(written));
    const found = which.sync(wanted, { nothrow: true });
    if (found === null) {
      const hint = /\s/.test(written) ? '. Give each word as a string of its own' : '';
      this.reject(key, `there is no program "${wanted}"${isName ? ' on the PATH' : ''}${hint}`);
    }
    // Windows hands these to cmd.exe, which would read the arguments as a shell does.
    if (/\.(bat|cmd)[. ]*$/i.test(found)) this.reject(key, 'a batch file would need a shell');
    return resolve(found);
  }
}
