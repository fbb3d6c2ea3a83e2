import type { Conversation } from '../conversation.ts';
import { Observable } from '../observable.ts';
import type { BackupFolder } from './backup-folder.ts';
import type { AgentLink } from './backups.ts';
import type { Ledger } from './ledger.ts';

const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

/** After the start and after a change, so that a look delays neither. */
const SETTLING_MS = 5000;
const LOOK_EVERY_MS = 10 * 60 * 1000;

/** Why the user has to act: no backup for a week, or the folder cannot be written. */
export type Reminder = 'overdue' | 'not-allowed' | 'failed';

type Activity = Pick<Conversation, 'subscribe' | 'memoryVersion' | 'request'>;

/** Looks now and then for changes that no backup holds. It backs them up where it can, and else reminds. */
export class Schedule extends Observable {
  /** Before the first look, it is not known whether there is a folder. */
  #hasLooked = false;
  #isWatching = false;
  #isSummoned = false;

  constructor(
    private readonly agent: AgentLink,
    private readonly activity: Activity,
    private readonly ledger: Ledger,
    private readonly folder: BackupFolder,
  ) {
    super();
  }

  get reminder(): Reminder | null {
    const { unsavedSince, dismissed } = this.ledger.noted;
    const { arrangement, isAllowed, isInOrder, isTime } = this.folder;
    if (!this.#hasLooked || unsavedSince === null || isInOrder) return null;
    if (Date.now() - dismissed < WEEK_MS) return null;
    if (!arrangement) return Date.now() - unsavedSince >= WEEK_MS ? 'overdue' : null;
    if (!isTime) return null;
    return isAllowed ? 'failed' : 'not-allowed';
  }

  watch(): void {
    if (this.#isWatching) return;
    this.#isWatching = true;
    const look = () => void this.look();
    let seen = this.activity.memoryVersion;
    let timer = setTimeout(look, SETTLING_MS);
    setInterval(look, LOOK_EVERY_MS);
    this.activity.subscribe(() => {
      if (seen === this.activity.memoryVersion) return;
      seen = this.activity.memoryVersion;
      clearTimeout(timer);
      timer = setTimeout(look, SETTLING_MS);
    });
  }

  /** For a week. */
  dismiss(): void {
    this.ledger.note({ dismissed: Date.now() });
  }

  /** Asks the section on backups to come into sight, once it is on the page. */
  summon(): void {
    this.#isSummoned = true;
    this.changed();
  }

  takeSummons(): boolean {
    const wasSummoned = this.#isSummoned;
    this.#isSummoned = false;
    return wasSummoned;
  }

  async look(): Promise<void> {
    // The backup would hold half a task. The task's end brings the next look.
    if (this.activity.request) return;
    await this.folder.refresh();
    const result = await this.agent.call((api) => api.backupStamp());
    if (!result.ok) return;
    const stamp = result.value;
    const { last, unsavedSince } = this.ledger.noted;
    const isUnsaved = stamp !== null && stamp !== last?.stamp;
    this.ledger.note({ unsavedSince: isUnsaved ? (unsavedSince ?? Date.now()) : null });
    if (stamp !== null && this.folder.isTime) await this.folder.catchUp(stamp);
    this.#hasLooked = true;
    this.changed();
  }
}
