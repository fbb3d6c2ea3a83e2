/** What the app and the command line learn of a backup. `--json` prints it: fields may only be added. */

/** A `json` backup holds the memory. A `zip` adds the files and the AAMS folder. */
export type BackupForm = 'json' | 'zip';

export type RestoreMode = 'replace' | 'merge';

/** Stands within the first bytes of every backup, in every form. */
export const BACKUP_MARK = 'loupe-backup';

export const HOLDING_KINDS = ['entries', 'sessions', 'events', 'corrections', 'files'] as const;

export type HoldingKind = (typeof HOLDING_KINDS)[number];

export interface BackupWarning {
  kind: 'broken-chain' | 'unreadable' | 'lost-bytes' | 'unpacked';
  count: number;
}

const some = (count: number, one: string, many: string) => `${count} ${count === 1 ? one : many}`;

/** In English. The app translates by `kind`. */
export const WARNINGS: Record<BackupWarning['kind'], (count: number) => string> = {
  'broken-chain': (count) =>
    `The log's hash chain was already broken in ${some(count, 'session', 'sessions')} when the backup was made. The backup holds the log as it was.`,
  unreadable: (count) =>
    `${some(count, 'stored record was', 'stored records were')} damaged. The backup keeps such records apart, and a restore leaves them out.`,
  'lost-bytes': (count) =>
    `${some(count, 'version of a file', 'versions of files')} could not be read, and the backup lacks ${count === 1 ? 'it' : 'them'}.`,
  unpacked: (count) =>
    `This is only the memory from a ZIP backup. Restore the whole ZIP to get its ${some(count, 'file', 'files')} too.`,
};

export interface BackupSummary {
  /** `prototype`: an export of webgpu-agent, which can only be merged. */
  form: BackupForm | 'prototype';
  /** ISO 8601, UTC. */
  created: string;
  isEncrypted: boolean;
  /** Sessions with neither a name nor an event are not counted. */
  counts: Record<HoldingKind, number>;
  warnings: BackupWarning[];
}

export interface Difference {
  added: number;
  changed: number;
  removed: number;
}

/** What a restore or a rollback does to this device. */
export interface Changes extends Record<HoldingKind, Difference> {
  /** False if it leaves all as it is, the safety snapshot too. */
  isAny: boolean;
  /** The sessions that are added because one went on in two ways. */
  branches: number;
  /** The new names of files that met a different one of their name. */
  renamed: string[];
  /** What is erased here, past any rollback, because it was forgotten where the backup was made. */
  erased: { entries: number; events: number };
  /** The backup's entries that stay out, because they were forgotten here. */
  withheld: number;
}

export interface SnapshotSummary {
  /** ISO 8601, UTC. */
  taken: string;
  /** What it was taken before. */
  before: RestoreMode | 'rollback';
}

export interface RestoreRequest {
  mode: RestoreMode;
  passphrase: string | null;
  isDryRun: boolean;
}

export interface RestoreReport {
  backup: BackupSummary;
  mode: RestoreMode;
  changes: Changes;
}
