import { sha256 } from 'hash-wasm';
import type { ByteShelf, Version } from '../workspace/file-store.ts';

export const fits = async (bytes: Uint8Array, version: Version) =>
  bytes.length === version.size && (await sha256(bytes)) === version.sha256;

/** Null where they are missing, or are not the bytes that the hash names. */
export async function wholeBytes(shelf: ByteShelf, version: Version): Promise<Uint8Array | null> {
  const bytes = await shelf.read(version).catch(() => null);
  return bytes && (await fits(bytes, version)) ? bytes : null;
}
