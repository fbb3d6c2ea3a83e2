import { execFile } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import type { TestContext } from 'vitest';
import which from 'which';
import { need } from './needs.ts';
import { scratchFolder } from './scratch.ts';

/** Opens a file in LibreOffice, and gives what that saves it as. `filter` begins with the ending. */
export async function libreOffice(context: TestContext) {
  const program = need(context, which.sync('soffice', { nothrow: true }), 'Needs LibreOffice.');
  const folder = await scratchFolder();
  return async (name: string, bytes: Uint8Array, filter: string): Promise<Buffer> => {
    const [source, out] = [join(folder, name), join(folder, 'out')];
    await writeFile(source, bytes);
    const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'profile')).href}`;
    const values = [profile, '--headless', '--convert-to', filter, '--outdir', out, source];
    await promisify(execFile)(program, values);
    return readFile(join(out, name.replace(/\w+$/, filter.split(':')[0] ?? '')));
  };
}
