import type { Readable } from 'node:stream';
import type { BackupForm, BackupSummary } from '../../workers/contracts/backup.ts';
import { Fault } from '../../workers/contracts/failure.ts';
import type { DrivenApp } from '../driver.ts';

/** The browser saves the backup in a folder of its own, and it is streamed from there. */
export async function downloadBackup(
  app: DrivenApp,
  form: BackupForm,
  passphrase: string | null,
): Promise<{ summary: BackupSummary; content: Readable }> {
  const [download, summary] = await Promise.all([
    app.page.waitForEvent('download', { timeout: 0 }),
    app.call('backUp', form, passphrase),
  ]);
  const failure = await download.failure();
  if (failure) {
    const message = `The browser could not save the backup (${failure}). Is there room in the folder for temporary files?`;
    throw new Fault('internal', message);
  }
  return { summary, content: await download.createReadStream() };
}
