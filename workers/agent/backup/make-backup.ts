import { isBackup } from '#backup-validators';
import type { MadeBackup } from '../../contracts/backup-api.ts';
import type { BackupKey } from '../../contracts/backup-key.ts';
import type { BackupForm } from '../../contracts/backup.ts';
import { isBenchmark, withoutBenchmarks } from '../../contracts/memory.ts';
import { aamsFolder } from '../aams/folder.ts';
import { emptyHoldings } from '../aams/holdings.ts';
import {
  versionsOf,
  type ByteShelf,
  type StoredFile,
  type Version,
} from '../workspace/file-store.ts';
import { archiveOf, type Member } from './format/archive.ts';
import { documentOf } from './format/document.ts';
import { encrypted } from './format/encryption.ts';
import { DOCUMENT_PATH, FORMAT, FORMAT_VERSION, pathsOf } from './format/layout.ts';
import type { Contents } from './format/schema.ts';
import { stampOf } from './stamp.ts';
import { entriesIn, TABLES, type State } from './state.ts';
import { readState, type Stores } from './stored-state.ts';
import { summaryOf } from './summary.ts';
import { wholeBytes } from './whole-bytes.ts';

/** A record that a restore would refuse must not cost the user the whole backup: it is set apart. */
function contentsOf({ files, ...holdings }: State): Contents {
  const created = new Date().toISOString();
  const head = { format: FORMAT, version: FORMAT_VERSION, created } as const;
  const isValid = (part: object): boolean =>
    isBackup({ ...head, ...emptyHoldings(), ...part, checksum: '0'.repeat(64) });
  const benchmarks = holdings.entries.filter(isBenchmark);
  const contents: Contents = {
    ...head,
    ...holdings,
    entries: withoutBenchmarks(holdings.entries),
    ...(benchmarks.length > 0 && { benchmarks }),
    ...(files && { files }),
  };
  if (isValid(contents)) return contents;
  const unreadable: unknown[] = [];
  const sifted = ([...TABLES, 'benchmarks', 'files'] as const).map((table) => {
    const records: object[] | undefined = contents[table];
    const valid = records?.filter((record) => {
      const isKept = isValid({ [table]: [record] });
      if (!isKept) unreadable.push(record);
      return isKept;
    });
    return [table, valid] as const;
  });
  return { ...contents, ...Object.fromEntries(sifted), unreadable };
}

/** A file whose bytes are lost falls back to its last version that is whole. */
async function workspaceOf(stored: StoredFile[], shelf: ByteShelf) {
  const files: StoredFile[] = [];
  const lost: string[] = [];
  for (const file of stored) {
    const whole: Version[] = [];
    for (const version of versionsOf(file)) {
      if (await wholeBytes(shelf, version)) whole.push(version);
      else lost.push(file.name);
    }
    const [newest, ...earlier] = whole;
    if (newest) files.push({ ...newest, name: file.name, ...(file.earlier && { earlier }) });
  }
  const hashes = new Set(files.flatMap(versionsOf).map(({ sha256 }) => sha256));
  const notes = (await shelf.notes()).filter(({ sha256 }) => hashes.has(sha256));
  return { files, notes, ...(lost.length > 0 && { lost }) };
}

async function* membersOf(contents: Contents, shelf: ByteShelf): AsyncGenerator<Member> {
  yield [DOCUMENT_PATH, await documentOf(contents)];
  for (const [path, text] of aamsFolder({ ...contents, entries: entriesIn(contents) }))
    yield [path, new Blob([text])];
  for (const [path, version] of pathsOf(contents.files ?? []))
    yield [path, await shelf.read(version)];
}

async function packZip({ database, store }: Stores): Promise<[Contents, Blob]> {
  return store.withShelf(async (shelf) => {
    const stored = contentsOf(await readState(database, true));
    const contents = { ...stored, ...(await workspaceOf(stored.files ?? [], shelf)) };
    return [contents, await archiveOf(membersOf(contents, shelf))];
  });
}

async function packJson({ database }: Stores, isZipped: boolean): Promise<[Contents, Blob]> {
  const contents = contentsOf(await readState(database, false));
  const document = await documentOf(contents);
  return [contents, isZipped ? await archiveOf([[DOCUMENT_PATH, document]]) : document];
}

export async function makeBackup(
  stores: Stores,
  form: BackupForm,
  key: BackupKey | null,
): Promise<MadeBackup> {
  // First, so that what changes meanwhile counts as not backed up.
  const stamp = await stampOf(stores.database);
  const isEncrypted = key !== null;
  // What is encrypted is always a ZIP, as ciphertext cannot be compressed afterwards.
  const [contents, plain] = await (form === 'zip'
    ? packZip(stores)
    : packJson(stores, isEncrypted));
  const state = { ...contents, entries: entriesIn(contents), files: contents.files ?? null };
  return {
    stamp,
    blob: key ? await encrypted(plain, key, form) : plain,
    summary: await summaryOf(state, contents, { form, isEncrypted }),
  };
}
