import { attempt, Fault, type Failure } from '../../contracts/failure.ts';
import { baseName, extensionOf, MAX_FILE_BYTES, tooLargeMessage } from '../../contracts/files.ts';
import type { Allowance } from './readers/archive.ts';

const DEEPEST_ARCHIVE = 3;

/** What operating systems leave in folders. */
const LITTER = /(^|\/)(__MACOSX\/|\.DS_Store$|\._|Thumbs\.db$|desktop\.ini$)/i;

type Take = (name: string, bytes: Uint8Array) => Promise<void>;

async function unpack(
  name: string,
  bytes: Uint8Array,
  take: Take,
  depth: number,
  left?: Allowance,
) {
  if (extensionOf(name) !== 'zip') return take(name, bytes).then((): Failure[] => []);
  if (depth === DEEPEST_ARCHIVE) {
    throw new Fault('bad-file', `${name} lies within ${depth} other archives, which is the limit.`);
  }
  const { fullAllowance, membersOf } = await import('./readers/archive.ts');
  const allowance = left ?? fullAllowance();
  const members = (await membersOf(name, 'ZIP', bytes, allowance)).filter(
    ({ path }) => !LITTER.test(path),
  );
  if (members.length === 0) throw new Fault('bad-file', `${name} is empty.`);
  const folder = name.replace(/\.zip$/i, '');
  const ownName = baseName(folder);
  const hasOwnFolder = members.every(({ path }) => path.split(/[/\\]/)[0] === ownName);
  const refused: Failure[] = [];
  for (const member of members) {
    const segments = member.path.split(/[/\\]/).filter((segment) => !/^\.*$/.test(segment));
    const path = [folder, ...segments.slice(hasOwnFolder ? 1 : 0)].join('/');
    const result = await attempt(async () => {
      if (member.size > MAX_FILE_BYTES)
        throw new Fault('bad-file', tooLargeMessage(path, member.size));
      return unpack(path, await member.bytes(), take, depth + 1, allowance);
    });
    if (!result.ok && result.error.code === 'storage-full')
      throw new Fault('storage-full', result.error.message);
    refused.push(...(result.ok ? result.value : [result.error]));
  }
  return refused;
}

/**
 * Hands over the file or, of a ZIP, each file in a folder of that name. A member that is refused
 * does not keep the others out: those failures are returned.
 */
export function eachFile(name: string, bytes: Uint8Array, take: Take): Promise<Failure[]> {
  return LITTER.test(name) ? Promise.resolve([]) : unpack(name, bytes, take, 0);
}
