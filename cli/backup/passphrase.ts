import { readFile } from 'node:fs/promises';
import { Fault, messageOf } from '../../workers/contracts/failure.ts';

export interface PassphraseOptions {
  passphraseFile?: string;
}

async function firstLineOf(path: string): Promise<string> {
  const bytes = await readFile(path).catch((thrown: unknown) => {
    throw new Fault('bad-input', `Cannot read the passphrase from ${path}: ${messageOf(thrown)}`);
  });
  try {
    const [line = ''] = new TextDecoder('utf-8', { fatal: true }).decode(bytes).split(/\r?\n/);
    return line;
  } catch {
    // A guess at the encoding could lock the backup with words that nobody can type.
    throw new Fault('bad-input', `${path} is not UTF-8 text. Save it again as that.`);
  }
}

/** Never an argument, which other users of the machine could read. An empty one is a slip, not "none". */
export async function passphraseOf({ passphraseFile }: PassphraseOptions): Promise<string | null> {
  const given =
    passphraseFile === undefined
      ? process.env['LOUPE_PASSPHRASE']
      : await firstLineOf(passphraseFile);
  if (given !== '') return given ?? null;
  const source = passphraseFile ? `The first line of ${passphraseFile}` : 'LOUPE_PASSPHRASE';
  throw new Fault('bad-input', `${source} is empty. Give a passphrase there, or leave it out.`);
}
