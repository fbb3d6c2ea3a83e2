import type { BackupApi } from '../contracts/backup-api.ts';
import { attempt } from '../contracts/failure.ts';
import type { Agent } from './agent.ts';
import type { Restorer } from './backup/restorer.ts';
import { stampOf } from './backup/stamp.ts';
import type { Stores } from './backup/stored-state.ts';

/** The formats, their validators and the merge load on first use. */
export function backupApi(agent: Pick<Agent, 'change'>, stores: Stores): BackupApi {
  let restorer: Restorer | undefined;
  const restoring = <T>(work: (restorer: Restorer) => Promise<T>) =>
    attempt(async () => {
      const { Restorer } = await import('./backup/restorer.ts');
      return work((restorer ??= new Restorer(stores)));
    });
  return {
    backupStamp: () => attempt(() => stampOf(stores.database)),
    makeBackup: (form, key) =>
      attempt(async () => (await import('./backup/make-backup.ts')).makeBackup(stores, form, key)),
    openBackup: (file, passphrase) => restoring((it) => it.open(file, passphrase)),
    closeBackup: () => attempt(() => restorer?.close()),
    previewRestore: (ticket, mode) => restoring((it) => it.preview(ticket, mode)),
    restore: (ticket, mode) => restoring((it) => agent.change(() => it.restore(ticket, mode))),
    safetySnapshot: () => attempt(() => stores.snapshot.summary()),
    previewRollback: () => restoring((it) => it.previewRollback()),
    rollBack: () => restoring((it) => agent.change(() => it.rollBack())),
    dropSnapshot: () => attempt(() => stores.store.withShelf(() => stores.snapshot.drop())),
  };
}
