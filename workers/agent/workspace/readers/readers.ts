import { csvReader } from './csv.ts';
import type { Content, Reader } from './reader.ts';
import { textReader } from './text.ts';

export const READERS: Reader[] = [csvReader, textReader];

/** A file of an unknown type is tried as text, which refuses what is not. */
export function contentOf(name: string, bytes: Uint8Array): Content {
  const extension = name.split('.').at(-1)?.toLowerCase() ?? '';
  const reader = READERS.find(({ extensions }) => extensions.includes(extension)) ?? textReader;
  return reader.read(name, bytes);
}
