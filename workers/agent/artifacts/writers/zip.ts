import { zipSync } from 'fflate';
import { Fault } from '../../../contracts/failure.ts';
import { membersOf } from '../../workspace/readers/archive.ts';
import type { Draft } from '../material.ts';
import type { Writer } from './writer.ts';
import { render } from './writers.ts';

/** Of a result, its usual forms. Each is checked as it is rendered. */
function namesOf({ members, table, charts, file }: Draft): string[] {
  if (members) return [...members.keys()];
  const endings = table ? ['csv', ...(charts ? ['html'] : [])] : ['md'];
  return endings.map((ending) => file.replace(/zip$/i, ending));
}

export const zip: Writer = {
  async write(draft) {
    const members = new Map(draft.members);
    for (const file of namesOf(draft))
      if (!members.has(file)) members.set(file, await render({ ...draft, file }));
    if (members.size === 0) throw new Fault('bad-input', 'There are no files to pack.');
    return zipSync(Object.fromEntries(members));
  },
  async holds(bytes, draft) {
    const members = await membersOf(draft.file, 'ZIP', bytes);
    for (const member of members) {
      const read = await member.bytes();
      const given = draft.members?.get(member.path) ?? read;
      if (read.length !== given.length || read.some((byte, at) => byte !== given[at])) return false;
    }
    return (
      members
        .map(({ path }) => path)
        .sort()
        .join() === namesOf(draft).sort().join()
    );
  },
};
