import { baseName, MAX_FILE_BYTES } from '../../contracts/files.ts';
import type { Program } from '../../contracts/sandbox.ts';
import { recordsOf } from '../tables/derive.ts';
import type { Workspace } from '../workspace/workspace.ts';

/** The files that the code names come first, and others as far as there is room. */
export async function suppliesFor(
  code: string,
  workspace: Workspace,
): Promise<Omit<Program, 'language'>> {
  const isNamed = (name: string) => Number(code.includes(baseName(name)));
  const entries = (await workspace.list()).sort((a, b) => isNamed(b.name) - isNamed(a.name));
  const files = new Map<string, Blob>();
  let room = MAX_FILE_BYTES;
  for (const { name, size } of entries) {
    if (size > room) continue;
    room -= size;
    files.set(name, new Blob([(await workspace.bytes(name)).slice()]));
  }
  const readings = new Map<string, Blob>();
  const contents = /read_?t(able|ext)/i.test(code) ? (await workspace.snapshot()).files : [];
  for (const content of contents.filter(({ file }) => files.has(file))) {
    const data = content.kind === 'table' ? recordsOf(content.table) : content.text;
    const json = new Blob([JSON.stringify(data)]);
    readings.set(content.name, json);
    // A workbook's own name stands for its first sheet.
    if (!readings.has(content.file)) readings.set(content.file, json);
  }
  return { code, files, readings };
}
