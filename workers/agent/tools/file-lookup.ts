import { Fault } from '../../contracts/failure.ts';
import { joined, JOINED } from '../tables/join.ts';
import type { Content, TableFile } from '../workspace/readers/reader.ts';
import type { ToolContext } from './tool.ts';

type Shelves = Pick<ToolContext, 'workspace' | 'lastResult'>;

/** A file, a part of one, or the join of two tables. */
export function contentNamed(files: Content[], name: string): Content | null {
  const whole = files.find((file) => file.name === name);
  if (whole) return whole;
  const tables = files.filter((file) => file.kind === 'table');
  for (const left of tables.filter((file) => name.startsWith(file.name + JOINED))) {
    const right = tables.find((file) => name === left.name + JOINED + file.name);
    if (right) return joined(left, right);
  }
  return null;
}

/** The file, or an error that tells the model which files there are. */
export async function fileNamed(
  { workspace, lastResult }: Shelves,
  name: string,
): Promise<Content> {
  if (lastResult?.name === name) return lastResult;
  const { files } = await workspace.snapshot();
  const file = contentNamed(files, name);
  if (file) return file;
  // For a stored file that can no longer be read, this throws the cause.
  if ((await workspace.list()).some((entry) => entry.name === name)) await workspace.contents(name);
  const names = files.slice(0, 20).map((candidate) => candidate.name);
  throw new Fault('missing-file', `There is no file named ${name}. Files: ${names.join(', ')}.`);
}

export async function tableNamed(shelves: Shelves, name: string): Promise<TableFile> {
  const file = await fileNamed(shelves, name);
  if (file.kind !== 'table') throw new Fault('bad-input', `${file.name} is not a table.`);
  return file;
}
