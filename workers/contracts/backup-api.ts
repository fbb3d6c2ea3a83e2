import type { BackupKey } from './backup-key.ts';
import type { BackupForm, BackupSummary, Changes, RestoreMode, SnapshotSummary } from './backup.ts';
import type { Result } from './failure.ts';

export interface MadeBackup {
  blob: Blob;
  summary: BackupSummary;
  /** The `backupStamp` of what it holds. */
  stamp: string | null;
}

export interface OpenedBackup {
  /** Names the backup in later calls. Opening another one ends it. */
  ticket: string;
  summary: BackupSummary;
}

/** What changes the stored data is all or nothing, and fails as `busy` while a task runs. */
export interface BackupApi {
  /** Differs whenever a backup would. Null while there is nothing to back up. */
  backupStamp(): Promise<Result<string | null>>;
  makeBackup(form: BackupForm, key: BackupKey | null): Promise<Result<MadeBackup>>;
  /** Reads and checks all of it, and stores nothing. */
  openBackup(file: File, passphrase: string | null): Promise<Result<OpenedBackup>>;
  closeBackup(): Promise<Result<void>>;
  previewRestore(ticket: string, mode: RestoreMode): Promise<Result<Changes>>;
  /** Takes a safety snapshot in place of the last one, and closes the backup. */
  restore(ticket: string, mode: RestoreMode): Promise<Result<Changes>>;
  safetySnapshot(): Promise<Result<SnapshotSummary | null>>;
  previewRollback(): Promise<Result<Changes>>;
  /** Swaps the present state with the snapshot, so that a second rollback undoes the first. */
  rollBack(): Promise<Result<Changes>>;
  dropSnapshot(): Promise<Result<void>>;
}
