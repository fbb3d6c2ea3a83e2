import { zipSync } from 'fflate';
import { Fault } from '../../../contracts/failure.ts';
import { membersOf } from '../../workspace/readers/archive.ts';
import { partsOf, type Draft } from '../material.ts';
import type { Writer } from './writer.ts';
import { render } from './writers.ts';

/** Of a result, its usual forms. Each is checked as it is rendered. */
function formsOf(draft: Draft): Draft[] {
  const { members, sections, table, charts, file } = draft;
  const named = (part: Draft, end: string) => ({ ...part, file: file.replace(/\.zip$/i, end) });
  if (members) return [];
  if (sections) {
    const tables = partsOf(draft).flatMap((it, at) =>
      it.table ? named(it, `-${at + 1}.csv`) : [],
    );
    return [named(draft, '.html'), ...tables];
  }
  const endings = table ? ['.csv', ...(charts ? ['.html'] : [])] : ['.md'];
  return endings.map((ending) => named(draft, ending));
}

const namesOf = (draft: Draft) => [
  ...(draft.members?.keys() ?? []),
  ...formsOf(draft).map(({ file }) => file),
];

export const zip: Writer = {
  async write(draft) {
    const members = new Map(draft.members);
    for (const form of formsOf(draft)) members.set(form.file, await render(form));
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
