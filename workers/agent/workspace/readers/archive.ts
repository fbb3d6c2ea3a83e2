/** ZIP files, and the Office formats that are ZIP files inside. */
import {
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
} from '@zip.js/zip.js/lib/zip-core-native.js';
import { Fault } from '../../../contracts/failure.ts';
import { MAX_FILES, MAX_UNPACKED_BYTES } from '../../../contracts/files.ts';
import { damaged, documentOf, locked, type Read } from './reader.ts';

export interface Member {
  path: string;
  size: number;
  /** Checked against its size and checksum. */
  bytes(): Promise<Uint8Array>;
}

/** What may still be unpacked. Archives within an archive share it. */
export interface Allowance {
  bytes: number;
  members: number;
}

export const fullAllowance = (): Allowance => ({
  bytes: MAX_UNPACKED_BYTES,
  members: MAX_FILES,
});

/** Lists the files, and refuses an archive that is over the limits before it unpacks any. */
export async function membersOf(
  name: string,
  type: string,
  bytes: Uint8Array,
  allowance = fullAllowance(),
): Promise<Member[]> {
  const refuse = (thrown: unknown) => Promise.reject(damaged(name, type, thrown));
  const options = { useWebWorkers: false, checkSignature: true };
  const entries = await new ZipReader(new Uint8ArrayReader(bytes), options)
    .getEntries()
    .catch(refuse);
  const files = entries.filter((entry) => !entry.directory);
  if (files.some(({ encrypted }) => encrypted)) throw locked(name);
  allowance.members -= files.length;
  allowance.bytes -= files.reduce((sum, { uncompressedSize }) => sum + uncompressedSize, 0);
  if (allowance.members < 0 || allowance.bytes < 0) {
    const limit = allowance.bytes < 0 ? `${MAX_UNPACKED_BYTES / 1e6} MB` : `${MAX_FILES} files`;
    throw new Fault('bad-file', `${name} would unpack to more than the limit of ${limit}.`);
  }
  return files.map((entry) => ({
    path: entry.filename,
    size: entry.uncompressedSize,
    bytes: () => entry.getData(new Uint8ArrayWriter()).catch(refuse),
  }));
}

/** A ZIP that a user adds is unpacked. One that Loupe made stays whole, and reads as its list. */
export const readListing: Read = async (name, bytes) =>
  documentOf(name, (await membersOf(name, 'ZIP', bytes)).map(({ path }) => `- ${path}`).join('\n'));

/** Office wraps an encrypted file in its old container format, which begins so. */
const isOldContainer = ([first, second]: Uint8Array) => first === 0xd0 && second === 0xcf;

/** The XML of an Office file, by path. Reading it all proves the file whole. */
export async function officeXml(
  name: string,
  type: string,
  bytes: Uint8Array,
): Promise<Map<string, Uint8Array>> {
  if (isOldContainer(bytes)) {
    const way = `Save a copy as ${type} without a password, and add that.`;
    throw new Fault('bad-file', `${name} is protected by a password, or of an old format. ${way}`);
  }
  const files = new Map<string, Uint8Array>();
  for (const member of await membersOf(name, type, bytes)) {
    if (/\.(xml|rels)$/.test(member.path)) files.set(member.path, await member.bytes());
  }
  return files;
}
