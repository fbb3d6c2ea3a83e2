import { attempt, Fault } from '../../contracts/failure.ts';
import type { Recognition, SandboxApi } from '../../contracts/sandbox.ts';
import type { FileStore } from './file-store.ts';
import type { Scan } from './readers/reader.ts';

export type Recogniser = Pick<SandboxApi, 'recognise'>;

export function scanOf(name: string, recogniser: Recogniser): Scan {
  return async (page, picture) => {
    const result = await recogniser.recognise(`${name} · ${page}`, await picture());
    if (result.ok) return result.value;
    const { code, message } = result.error;
    throw new Fault(code, `${name} needs text recognition. ${message}`);
  };
}

export const keepRecognition = (
  store: FileStore,
  sha256: string,
  page: number,
  result: Recognition,
) => store.keepNote(sha256, `page-${page}`, JSON.stringify(result));

/** Recognition takes seconds a page, so its results are kept with the file's bytes. */
export function remembering(scan: Scan, store: FileStore, sha256: string): Scan {
  return async (page, picture) => {
    const kept = await attempt(
      async () => JSON.parse(await store.note(sha256, `page-${page}`)) as Recognition,
    );
    if (kept.ok) return kept.value;
    const result = await scan(page, picture);
    await keepRecognition(store, sha256, page, result);
    return result;
  };
}
