import { zipSync } from 'fflate';
import { Fault } from '../../../contracts/failure.ts';
import { membersOf } from '../../workspace/readers/archive.ts';
import type { Draft } from '../material.ts';
import type { Writer } from './writer.ts';
import { render } from './writers.ts';

/** The files to pack or, of a result, its usual forms. */
async function contentOf(draft: Draft): Promise<Map<string, Uint8Array>> {
  if (draft.members?.size === 0) throw new Fault('bad-input', 'There are no files to pack.');
  if (draft.members) return draft.members;
  const members = new Map<string, Uint8Array>();
  for (const ending of draft.table ? ['csv', ...(draft.figures ? ['html'] : [])] : ['md']) {
    const file = draft.file.replace(/zip$/i, ending);
    members.set(file, await render({ ...draft, file }));
  }
  return members;
}

export const zip: Writer = {
  write: async (draft) => zipSync(Object.fromEntries(await contentOf(draft))),
  async holds(bytes, draft) {
    const [meant, members] = [await contentOf(draft), await membersOf(draft.file, 'ZIP', bytes)];
    for (const member of members) {
      const [read, given] = [await member.bytes(), meant.get(member.path)];
      if (read.length !== given?.length || read.some((byte, at) => byte !== given[at]))
        return false;
    }
    return members.length === meant.size;
  },
};
