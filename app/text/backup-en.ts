import { WARNINGS, type HoldingKind } from '../../workers/contracts/backup.ts';
import { counter } from './format.ts';

const count = counter('en');

const NOUNS: Record<HoldingKind, [one: string, many?: string]> = {
  entries: ['memory entry', 'memory entries'],
  sessions: ['chat'],
  events: ['event'],
  corrections: ['correction'],
  files: ['file'],
};

const some = (number: number, kind: HoldingKind) => count(number, ...NOUNS[kind]);

export const backup = {
  title: 'Backup',
  about:
    'What Loupe remembers lives only in this browser. A backup keeps it safe, and takes it to another device.',
  some,
  warnings: WARNINGS,
  make: {
    title: 'New backup',
    never: 'No backup yet',
    last: (when: string) => `Last backup: ${when}`,
    form: 'What to back up',
    forms: {
      zip: { name: 'Everything', about: 'Memory, chats, files and results.' },
      json: { name: 'Memory only', about: 'Memory and chats, without files.' },
    },
    encrypt: 'Encrypt with a passphrase',
    passphrase: 'Passphrase',
    again: 'Passphrase again',
    mismatch: 'The two passphrases differ.',
    noRecovery: 'Use several words. Without them nobody can open the backup, not even you.',
    now: 'Back up now',
    working: 'Backing up…',
    saved: (name: string, size: string) => `${name} (${size}) is in your downloads.`,
    forgotten:
      'Older backups still hold what you had Loupe forget. Delete them if that must go too.',
  },
  folder: {
    choose: 'Back up automatically…',
    impossible:
      'This browser cannot write to a folder, so Loupe reminds you once a change has gone a week without a backup.',
    title: (name: string) => `Automatic backups to “${name}”`,
    about: (kept: number) =>
      `Hourly while Loupe is open and something has changed. One file a day; the last ${kept} are kept.`,
    encrypted: 'encrypted',
    notAllowed: 'Paused: the browser needs your permission again.',
    allow: 'Allow',
    stop: 'Turn off',
  },
  restore: {
    title: 'Restore',
    about:
      'From a Loupe backup, or an export of webgpu-agent. You see what would change before anything does.',
    choose: 'Choose a file…',
    work: { checking: 'Checking…', writing: 'Restoring…' },
    locked: (name: string) => `${name} is encrypted.`,
    unlock: 'Open',
    nothing: 'Empty',
    prototype: 'An export of webgpu-agent. It is added to what is here.',
    mode: 'How to restore',
    modes: {
      merge: { name: 'Merge', about: 'Adds the backup to what is here.' },
      replace: { name: 'Replace', about: 'Removes what the backup lacks.' },
    },
    filesStay: 'Your files stay as they are.',
    confirm: { merge: 'Merge', replace: 'Replace', rollback: 'Roll back' },
    undoable: 'A safety snapshot is taken first, so you can roll back.',
    done: {
      merge: 'The backup is merged.',
      replace: 'The backup is restored.',
      rollback: 'Rolled back.',
    },
    untouched: 'Nothing was changed.',
  },
  changes: {
    caption: 'What would change',
    columns: { added: 'Added', changed: 'Changed', removed: 'Removed' },
    kinds: {
      entries: 'Memory entries',
      sessions: 'Chats',
      events: 'Events in the log',
      corrections: 'Corrections',
      files: 'Files',
    },
    none: 'Nothing would change: all of it is here already.',
    branches: (number: number) =>
      `${some(number, 'sessions')} went on differently on two devices. Both ways are kept, as chats of their own.`,
    renamed: (names: string) =>
      `Different files have the same name. Both are kept, one as ${names}.`,
    erased: (entries: number, events: number) =>
      `What was forgotten on the other device is erased here too, and no rollback brings it back: ${some(entries, 'entries')} and ${some(events, 'events')}.`,
    withheld: (number: number) =>
      `What was forgotten here stays forgotten: ${some(number, 'entries')}.`,
  },
  snapshot: {
    title: 'Safety snapshot',
    before: {
      merge: (when: string) => `From before the merge on ${when}`,
      replace: (when: string) => `From before the restore on ${when}`,
      rollback: (when: string) => `From before the rollback on ${when}`,
    },
    rollBack: 'Roll back…',
    swap: 'What is here now becomes the new snapshot, so you can undo this too.',
    drop: 'Delete the snapshot',
    confirmDrop: 'Delete the safety snapshot? You can then no longer roll back.',
  },
  reminder: {
    overdue: 'Your memory is due for a backup.',
    'not-allowed': 'Automatic backups need your permission again.',
    failed: 'The last automatic backup failed.',
    show: 'Go to backup',
    later: 'Remind me in a week',
  },
};
