import { Fault } from '../../../contracts/failure.ts';
import type { Reader } from './reader.ts';

function decode(bytes: Uint8Array): string {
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

/** UTF-8, UTF-16 or Windows-1252, with every line ending in "\n". */
export function textOf(name: string, bytes: Uint8Array): string {
  const text = decode(bytes);
  if (text.includes('\0') || text.startsWith('%PDF-')) {
    throw new Fault(
      'bad-file',
      `${name} is not a text file. Loupe reads CSV and TSV tables, and text such as TXT and Markdown.`,
    );
  }
  if (text.trim() === '') throw new Fault('bad-file', `${name} is empty.`);
  return text.replace(/\r\n?/g, '\n').normalize();
}

export const textReader: Reader = {
  extensions: ['txt', 'md', 'markdown', 'log', 'json', 'html', 'xml', 'yaml', 'yml', 'ini'],
  read: (name, bytes) => ({ kind: 'document', name, text: textOf(name, bytes) }),
};
