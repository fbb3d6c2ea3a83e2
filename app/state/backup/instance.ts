/** The app's backup state, joined to the browser. */
import { createStore, get, set } from 'idb-keyval';
import { loupe } from '../loupe.ts';
import { BackupFolder, type Arrangement, type FolderAccess } from './backup-folder.ts';
import { Backups } from './backups.ts';
import { Ledger } from './ledger.ts';
import { Restoring } from './restoring.ts';
import { Schedule } from './schedule.ts';

const NAME = 'loupe/backup-folder';
const KEY = 'arrangement';

const store = createStore(NAME, KEY);
const { agent } = loupe.threads;

export const ledger = new Ledger(localStorage);
export const backups = new Backups(agent, ledger);
export const backupFolder = new BackupFolder(backups, {
  pick: (window as { showDirectoryPicker?: FolderAccess['pick'] }).showDirectoryPicker?.bind(
    window,
  ),
  load: () => get<Arrangement>(KEY, store),
  store: (arrangement) => set(KEY, arrangement, store),
  alone: (work) => navigator.locks.request(NAME, work),
});
export const schedule = new Schedule(agent, loupe.conversation, ledger, backupFolder);
export const restoring = new Restoring({ call: (send) => loupe.conversation.change(send) });
