/** Two workspaces as one. No version of either is lost. */
import type { FileCorrections } from '../../../contracts/files.ts';
import type { StoredFile, Version } from '../../workspace/file-store.ts';
import { isSame } from '../edits.ts';
import { compare } from '../state.ts';
import { joinedBy, joinedLists, lacking, ranked } from './joins.ts';

const TAG_LENGTH = 8;

/** By its content, so that every device, and every later merge, arrives at the same name. */
const nameApart = ({ name, sha256 }: StoredFile) =>
  name.replace(/(\.[^./]*)?$/, `-${sha256.slice(0, TAG_LENGTH)}$1`);

const overwrote = (file: StoredFile, { sha256 }: Version) =>
  file.earlier?.some((version) => version.sha256 === sha256) ?? false;

function joinCorrections(a: FileCorrections = {}, b: FileCorrections = {}): FileCorrections {
  const parts = [...Object.entries(a), ...Object.entries(b)];
  const extent = ([, how]: (typeof parts)[number]) => String(Object.keys(how).length);
  return Object.fromEntries(
    joinedBy(
      parts,
      ([part]) => part,
      (x, y) => ranked(x, y, extent)[0],
    ),
  );
}

function joinTwins(a: StoredFile, b: StoredFile): StoredFile {
  return {
    ...ranked(a, b, ({ origin }) => origin)[0],
    ...((a.corrections ?? b.corrections) && {
      corrections: joinCorrections(a.corrections, b.corrections),
    }),
    ...((a.earlier ?? b.earlier) && { earlier: joinedLists(a.earlier ?? [], b.earlier ?? []) }),
  };
}

function absorbing(newer: StoredFile, older: StoredFile): StoredFile {
  const { size, origin, sha256, corrections } = older;
  const own = newer.earlier ?? [];
  const itself = corrections ? [{ size, origin, sha256, corrections }] : [];
  return { ...newer, earlier: [...own, ...lacking(own, [...itself, ...(older.earlier ?? [])])] };
}

/** The file that keeps the name, and the one that has to take another. */
function settle(a: StoredFile, b: StoredFile): [StoredFile, StoredFile?] {
  if (a.sha256 === b.sha256) return [joinTwins(a, b)];
  if (overwrote(a, b) !== overwrote(b, a))
    return [overwrote(a, b) ? absorbing(a, b) : absorbing(b, a)];
  const [keeper, other] = ranked(a, b, ({ origin, sha256 }) => origin + sha256);
  return [keeper, { ...other, name: nameApart(other) }];
}

const inOrder = (files: StoredFile[]) => files.toSorted((a, b) => compare(a.name, b.name));

export function mergedFiles(a: StoredFile[], b: StoredFile[]): StoredFile[] {
  const byName = new Map(a.map((file) => [file.name, file]));
  const displaced = b.flatMap((file) => {
    const held = byName.get(file.name);
    const [keeper, other = []] = held ? settle(held, file) : [file];
    byName.set(keeper.name, keeper);
    return other;
  });
  // A displaced file changes no other. It takes a free name, unless an earlier merge has put it there.
  const shelter = (file: StoredFile): void => {
    const held = byName.get(file.name);
    if (!held) byName.set(file.name, file);
    else if (!isSame(settle(held, file), [held])) shelter({ ...file, name: nameApart(file) });
  };
  inOrder(displaced).forEach(shelter);
  return inOrder([...byName.values()]);
}
