import canonicalize from 'canonicalize';
import { sha256 } from 'hash-wasm';

/** In `JSON.stringify`'s output, which escapes a surrogate only where its other half is missing. */
const BACKSLASH_OR_HALF = /\\\\|\\ud[89a-f]../g;

/** RFC 8785, so that the order of keys does not count. It has no form for half a character: U+FFFD stands in. */
export function canonicalOf(value: unknown): string {
  try {
    return canonicalize(value) ?? '';
  } catch {
    const mended = JSON.stringify(value).replace(BACKSLASH_OR_HALF, (found) =>
      found === '\\\\' ? found : '\ufffd',
    );
    return canonicalize(JSON.parse(mended)) ?? '';
  }
}

export const hashOf = (value: unknown) => sha256(canonicalOf(value));

/** A UUID of version 8, which every device derives alike. */
export async function uuidOf(...parts: unknown[]): Promise<string> {
  const hash = await hashOf(parts);
  return hash.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-8$3-8$4-$5');
}
