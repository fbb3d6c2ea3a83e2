const MARKS = { efbbbf: 'utf-8', fffe: 'utf-16le', feff: 'utf-16be' };

/**
 * Goes by the byte order mark, then the declared charset, then UTF-8, then the old Western one.
 * The bytes may end within a character. Null means that they are no text.
 */
export function decodeText(bytes: Buffer, charset?: string): string | null {
  const start = bytes.toString('hex', 0, 3);
  const marked = Object.entries(MARKS).find(([mark]) => start.startsWith(mark))?.[1];
  const text =
    decodeAs(bytes, marked ?? charset, false) ??
    decodeAs(bytes, 'utf-8', true) ??
    decodeAs(bytes, 'windows-1252', false);
  return text?.includes('\0') ? null : text;
}

function decodeAs(bytes: Buffer, charset: string | undefined, fatal: boolean): string | null {
  if (charset === undefined) return null;
  try {
    return new TextDecoder(charset, { fatal }).decode(bytes, { stream: true });
  } catch {
    return null;
  }
}
