/**
 * AES-GCM in numbered parts, under a key that no other backup has. Each part also authenticates the
 * settings, which hold the size: no part can be altered, moved or dropped unnoticed.
 */
import { strFromU8, strToU8 } from 'fflate';
import { keyFrom, randomSalt, type BackupKey } from '../../../contracts/backup-key.ts';
import type { BackupForm } from '../../../contracts/backup.ts';
import { Fault } from '../../../contracts/failure.ts';
import { canonicalOf } from '../../aams/canonical.ts';
import { archiveOf, type Archive } from './archive.ts';
import { documentOf } from './document.ts';
import { CIPHERTEXT_PATH, DOCUMENT_PATH, ENCRYPTED_FORMAT, FORMAT_VERSION } from './layout.ts';
import { damaged } from './refusals.ts';
import type { EncryptedBackup } from './schema.ts';

type Settings = EncryptedBackup['encryption'];

const PART_BYTES = 4 * 1024 * 1024;
const TAG_BYTES = 16;
const NONCE_BYTES = 12;

/** An empty part before the first. It tells a wrong passphrase from altered data. */
const KEY_CHECK = 0;

const toBase64 = (bytes: Uint8Array) => btoa(strFromU8(bytes, true));
const blobToBase64 = async (blob: Blob) => toBase64(new Uint8Array(await blob.arrayBuffer()));
const fromBase64 = (text: string) => new Uint8Array(strToU8(atob(text), true));

function slicesOf(blob: Blob, size: number): Blob[] {
  const length = Math.ceil(blob.size / size);
  return Array.from({ length }, (_, at) => blob.slice(at * size, (at + 1) * size));
}

async function cipherOf(way: 'encrypt' | 'decrypt', { secret }: BackupKey, settings: Settings) {
  const encoder = new TextEncoder();
  const [salt, info] = [fromBase64(settings.fileSalt), encoder.encode(ENCRYPTED_FORMAT)];
  const key = await crypto.subtle.deriveKey(
    { name: 'HKDF', hash: 'SHA-256', salt, info },
    secret,
    { name: 'AES-GCM', length: 256 },
    false,
    [way],
  );
  const additionalData = encoder.encode(canonicalOf(settings));
  const one = async (part: Blob, number: number) => {
    const iv = new DataView(new ArrayBuffer(NONCE_BYTES));
    iv.setUint32(NONCE_BYTES - 4, number);
    const how = { name: 'AES-GCM', iv, additionalData };
    return new Blob([await crypto.subtle[way](how, key, await part.arrayBuffer())]);
  };
  return {
    keyCheck: (part: Blob) => one(part, KEY_CHECK),
    async all(parts: Blob[]): Promise<Blob[]> {
      const done: Blob[] = [];
      for (const [at, part] of parts.entries()) done.push(await one(part, KEY_CHECK + 1 + at));
      return done;
    },
  };
}

/** The outcome is still what its name ends in: JSON, or a ZIP. */
export async function encrypted(plain: Blob, key: BackupKey, form: BackupForm): Promise<Blob> {
  const encryption: Settings = {
    scheme: 'PBKDF2-SHA-256/HKDF-SHA-256/AES-256-GCM',
    iterations: key.iterations,
    passphraseSalt: toBase64(key.salt),
    fileSalt: toBase64(randomSalt()),
    size: plain.size,
  };
  const cipher = await cipherOf('encrypt', key, encryption);
  const keyCheck = await blobToBase64(await cipher.keyCheck(new Blob()));
  const head = { format: ENCRYPTED_FORMAT, version: FORMAT_VERSION, encryption, keyCheck };
  const parts = await cipher.all(slicesOf(plain, PART_BYTES));
  if (form === 'json')
    return documentOf({ ...head, parts: await Promise.all(parts.map(blobToBase64)) });
  return archiveOf([
    [DOCUMENT_PATH, await documentOf(head)],
    [CIPHERTEXT_PATH, new Blob(parts)],
  ]);
}

async function partsOf(name: string, { parts }: EncryptedBackup, archive: Archive | null) {
  if (parts) return parts.map((part) => new Blob([fromBase64(part)]));
  if (archive) return slicesOf(await archive.blob(CIPHERTEXT_PATH), PART_BYTES + TAG_BYTES);
  throw new Fault('bad-backup', `${name} is only the head of a ZIP backup. Restore the whole ZIP.`);
}

export async function decrypted(
  name: string,
  backup: EncryptedBackup,
  archive: Archive | null,
  passphrase: string,
): Promise<Blob> {
  const { encryption, keyCheck } = backup;
  const key = await keyFrom(
    passphrase,
    fromBase64(encryption.passphraseSalt),
    encryption.iterations,
  );
  const cipher = await cipherOf('decrypt', key, encryption);
  const refuse = (fault: Fault) => (thrown: unknown) => {
    throw thrown instanceof Error && thrown.name === 'OperationError' ? fault : thrown;
  };
  const wrongKey = new Fault('wrong-passphrase', `The passphrase for ${name} is wrong.`);
  await cipher.keyCheck(new Blob([fromBase64(keyCheck)])).catch(refuse(wrongKey));
  const altered = damaged(name, 'the passphrase is right, but the encrypted data was altered');
  const parts = await partsOf(name, backup, archive);
  const plain = new Blob(await cipher.all(parts).catch(refuse(altered)));
  if (plain.size !== encryption.size) throw altered;
  return plain;
}
