import { Fault } from '../../contracts/failure.ts';
import type { Content } from '../workspace/readers/reader.ts';
import type { Workspace } from '../workspace/workspace.ts';

/** The file, or an error that tells the model which files there are. */
export async function fileNamed(workspace: Workspace, name: string): Promise<Content> {
  const { files } = await workspace.snapshot();
  const file = files.find((candidate) => candidate.name === name);
  if (file) return file;
  // For a stored file that can no longer be read, this throws the cause.
  if ((await workspace.list()).some((entry) => entry.name === name)) await workspace.contents(name);
  const names = files.slice(0, 20).map((candidate) => candidate.name);
  throw new Fault('missing-file', `There is no file named ${name}. Files: ${names.join(', ')}.`);
}
