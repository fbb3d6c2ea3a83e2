import { Fault } from './failure.ts';

/** OWASP's figure for PBKDF2 with HMAC-SHA-256. */
export const KEY_ITERATIONS = 600_000;

const SALT_BYTES = 16;

/** A stretched passphrase. Automatic backups store this, and never the passphrase. */
export interface BackupKey {
  salt: Uint8Array<ArrayBuffer>;
  iterations: number;
  /** Not extractable. Each backup derives a key of its own from it. */
  secret: CryptoKey;
}

export const randomSalt = () => crypto.getRandomValues(new Uint8Array(SALT_BYTES));

export async function keyFrom(
  passphrase: string,
  salt = randomSalt(),
  iterations = KEY_ITERATIONS,
): Promise<BackupKey> {
  if (passphrase === '') throw new Fault('bad-input', 'The passphrase is empty.');
  const { subtle } = crypto;
  // Systems differ in whether they type "ä" as one code point or as two.
  const typed = new TextEncoder().encode(passphrase.normalize());
  const stretched = await subtle.deriveBits(
    { name: 'PBKDF2', hash: 'SHA-256', salt, iterations },
    await subtle.importKey('raw', typed, 'PBKDF2', false, ['deriveBits']),
    256,
  );
  const secret = await subtle.importKey('raw', stretched, 'HKDF', false, ['deriveKey']);
  return { salt, iterations, secret };
}
