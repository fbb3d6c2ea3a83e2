import { readFile } from 'node:fs/promises';
import { Fault, messageOf } from '../../workers/contracts/failure.ts';

export function textAt(path: string): Promise<string> {
  return readFile(path, 'utf8').catch((thrown: unknown) => {
    throw new Fault('bad-input', `${path} cannot be read: ${messageOf(thrown)}`);
  });
}

/** The objects of a JSON Lines file, each of which must have those fields. */
export async function linesAt<T extends object>(
  path: string,
  ...fields: (keyof T & string)[]
): Promise<T[]> {
  return (await textAt(path)).split('\n').flatMap((line, at) => {
    if (line.trim() === '') return [];
    try {
      const value = JSON.parse(line) as T;
      const missing = fields.find((field) => value[field] === undefined);
      if (missing) throw new Error(`it has no "${missing}"`);
      return [value];
    } catch (thrown) {
      throw new Fault('bad-input', `Line ${at + 1} of ${path} is no item: ${messageOf(thrown)}.`);
    }
  });
}
