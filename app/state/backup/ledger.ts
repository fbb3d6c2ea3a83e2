import type { BackupForm } from '../../../workers/contracts/backup.ts';
import { Observable } from '../observable.ts';

const KEY = 'loupe/backup';

/** Stored data: a field may be added, and never changes its meaning. Times are milliseconds since 1970. */
export interface Noted {
  /** The last backup, by hand or automatic. */
  last: { time: number; stamp: string | null; form: BackupForm; isEncrypted: boolean } | null;
  /** When a change was first seen that no backup holds. */
  unsavedSince: number | null;
  /** When the reminder was last dismissed. */
  dismissed: number;
}

const BLANK: Noted = { last: null, unsavedSince: null, dismissed: 0 };

/** What this browser knows of its backups. It is read each time, as other tabs write it too. */
export class Ledger extends Observable {
  /** Stands in while the storage is full. */
  #unstored: Noted | null = null;

  constructor(private readonly storage: Pick<Storage, 'getItem' | 'setItem'>) {
    super();
  }

  get noted(): Noted {
    try {
      return (
        this.#unstored ?? {
          ...BLANK,
          ...(JSON.parse(this.storage.getItem(KEY) ?? '{}') as Partial<Noted>),
        }
      );
    } catch {
      return BLANK;
    }
  }

  note(change: Partial<Noted>): void {
    const noted = { ...this.noted, ...change };
    try {
      this.storage.setItem(KEY, JSON.stringify(noted));
      this.#unstored = null;
    } catch {
      this.#unstored = noted;
    }
    this.changed();
  }
}
