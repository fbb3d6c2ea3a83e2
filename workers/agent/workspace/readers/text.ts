import { Fault } from '../../../contracts/failure.ts';
import { documentOf, type Read } from './reader.ts';

export function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0 && bytes[3] === 0)) {
    return new TextDecoder('utf-16le').decode(bytes);
  }
  if (first === 0xfe && second === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Streaming mode, because Node 20's one-shot shortcut takes this encoding for Latin-1.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}

/** UTF-8, UTF-16 or Windows-1252, with its own line endings. */
export function rawTextOf(name: string, bytes: Uint8Array): string {
  const text = decode(bytes);
  if (text.includes('\0') || text.startsWith('%PDF-')) {
    throw new Fault(
      'bad-file',
      `${name} is not a text file: it holds binary data. Loupe also reads XLSX, DOCX, PDF and ZIP files, by their ending.`,
    );
  }
  if (!/\S/.test(text)) throw new Fault('bad-file', `${name} is empty.`);
  return text.normalize();
}

export function textOf(name: string, bytes: Uint8Array): string {
  return rawTextOf(name, bytes).replace(/\r\n?/g, '\n');
}

export const readText: Read = (name, bytes) => documentOf(name, textOf(name, bytes));
