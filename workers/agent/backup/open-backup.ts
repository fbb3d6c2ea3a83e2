/** Reads a file that claims to be a backup, and checks all of it. Nothing here writes. */
import { isBackup, isEncryptedBackup } from '#backup-validators';
import type { BackupSummary } from '../../contracts/backup.ts';
import { Fault } from '../../contracts/failure.ts';
import type { Note, Version } from '../workspace/file-store.ts';
import { Archive, isZip } from './format/archive.ts';
import { checkDocument, parseDocument } from './format/document.ts';
import { decrypted } from './format/encryption.ts';
import { DOCUMENT_PATH, ENCRYPTED_FORMAT, FORMAT, pathsOf } from './format/layout.ts';
import { checkShape, damaged, unrelated } from './format/refusals.ts';
import type { Backup } from './format/schema.ts';
import { fromPrototype, looksLikePrototype } from './prototype.ts';
import { entriesIn, inLogOrder, type State } from './state.ts';
import { summaryOf } from './summary.ts';
import { fits } from './whole-bytes.ts';

export interface Source {
  summary: BackupSummary;
  state: State;
  notes: Note[];
  bytesOf: (version: Version) => Promise<Uint8Array>;
}

const NO_FILES: Pick<Source, 'notes' | 'bytesOf'> = {
  notes: [],
  bytesOf: () => Promise.reject(new Fault('missing-file', 'This backup holds no files.')),
};

/** What a schema cannot say. */
function checkKeys(name: string, backup: Backup): void {
  const keys = {
    sessions: backup.sessions.map(({ id }) => id),
    events: backup.events.map(({ id }) => id),
    'events at one position': backup.events.map(({ session, seq }) => `${session} ${seq}`),
    entries: entriesIn(backup).map(({ id }) => id),
    tombstones: backup.forgotten.map(({ id }) => id),
    corrections: backup.corrections.map(({ key }) => key),
    files: backup.files?.map((file) => file.name) ?? [],
  };
  for (const [what, all] of Object.entries(keys))
    if (new Set(all).size < all.length) throw damaged(name, `two of its ${what} have the same key`);
}

async function filesIn(name: string, { files = [], notes = [] }: Backup, archive: Archive) {
  const paths = new Map<string, string>();
  const read = async (path: string, version: Version) => {
    const bytes = await archive.bytes(path);
    if (!(await fits(bytes, version))) throw damaged(name, `${path} was altered`);
    paths.set(version.sha256, path);
    return bytes;
  };
  for (const [path, version] of pathsOf(files)) await read(path, version);
  return { notes, bytesOf: (version: Version) => read(paths.get(version.sha256) ?? '', version) };
}

async function sourceOf(name: string, backup: Backup, archive: Archive | null): Promise<Source> {
  checkKeys(name, backup);
  const { sessions, forgotten, corrections } = backup;
  const state: State = {
    sessions,
    forgotten,
    corrections,
    entries: entriesIn(backup),
    events: inLogOrder(backup.events),
    files: (archive && backup.files) ?? null,
  };
  const files = archive ? await filesIn(name, backup, archive) : NO_FILES;
  await archive?.checkUnread();
  const form = state.files ? 'zip' : 'json';
  return { ...files, state, summary: await summaryOf(state, backup, { form, isEncrypted: false }) };
}

async function imported(name: string, document: object): Promise<Source> {
  const { holdings, created } = await fromPrototype(name, document);
  const state = { ...holdings, files: null };
  const summary = await summaryOf(state, { created }, { form: 'prototype', isEncrypted: false });
  return { ...NO_FILES, state, summary };
}

/** A file is known by its content, whatever its name ends in. */
export async function openBackup(file: File, passphrase: string | null): Promise<Source> {
  const { name } = file;
  const archive = (await isZip(file)) ? await Archive.open(name, file) : null;
  const document = await parseDocument(name, archive ? await archive.blob(DOCUMENT_PATH) : file);
  if (document['format'] !== FORMAT && document['format'] !== ENCRYPTED_FORMAT) {
    if (looksLikePrototype(document)) return imported(name, document);
    throw unrelated(name, 'it is JSON of another kind');
  }
  await checkDocument(name, document);
  if (document['format'] === FORMAT)
    return sourceOf(name, checkShape(name, document, isBackup), archive);

  const envelope = checkShape(name, document, isEncryptedBackup);
  if (!passphrase)
    throw new Fault('no-passphrase', `${name} is encrypted, and needs its passphrase.`);
  const plain = new File([await decrypted(name, envelope, archive, passphrase)], name);
  const source = await openBackup(plain, null);
  return { ...source, summary: { ...source.summary, isEncrypted: true } };
}
