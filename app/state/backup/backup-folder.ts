/** Automatic backups: one file a day in a folder that the user picked, kept up to date through that day. */
import type { BackupForm, BackupWarning } from '../../../workers/contracts/backup.ts';
import { attempt, type Failure } from '../../../workers/contracts/failure.ts';
import { Observable } from '../observable.ts';
import { backupName, recipeOf, type Backups, type Recipe } from './backups.ts';

export const KEPT_BACKUPS = 7;
const LEAST_GAP_MS = 60 * 60 * 1000;
const WRITING = { mode: 'readwrite' } as const;

type Ask = (wanted: typeof WRITING) => Promise<PermissionState>;

export type Folder = Pick<FileSystemDirectoryHandle, 'name' | 'getFileHandle' | 'removeEntry'> & {
  queryPermission: Ask;
  requestPermission: Ask;
};

/** Stored data: a field may be added, and never changes its meaning. */
export interface Arrangement extends Recipe {
  folder: Folder;
  /** In every name, so that two devices can share a folder. */
  tag: string;
  /** The files that it wrote, oldest first. It deletes no others. */
  written: string[];
  last: { time: number; stamp: string | null; warnings: BackupWarning[] } | null;
}

export interface FolderAccess {
  /** Undefined where the browser has no picker. */
  pick: ((options: typeof WRITING) => Promise<Folder>) | undefined;
  load(): Promise<Arrangement | undefined>;
  store(arrangement: Arrangement | undefined): Promise<void>;
  /** One at a time, across tabs. */
  alone(work: () => Promise<void>): Promise<unknown>;
}

/** The browser swaps the content in on closing, so the file is the old backup or the new one, never a part. */
async function write({ folder, written }: Arrangement, name: string, blob: Blob): Promise<void> {
  const file = await folder.getFileHandle(name, { create: true });
  try {
    await blob.stream().pipeTo(await file.createWritable());
  } catch (thrown) {
    if (!written.includes(name)) await folder.removeEntry(name).catch(() => undefined);
    throw thrown;
  }
}

export class BackupFolder extends Observable {
  arrangement: Arrangement | null = null;
  /** A browser may forget its permission between visits, and only a click can ask for it again. */
  isAllowed = false;
  isWorking = false;
  failure: Failure | null = null;

  constructor(
    private readonly backups: Backups,
    private readonly access: FolderAccess,
  ) {
    super();
  }

  get isPossible(): boolean {
    return !!this.access.pick;
  }

  get isInOrder(): boolean {
    return this.arrangement !== null && this.isAllowed && !this.failure;
  }

  /** Whether the last backup is old enough for another. A clock that was set back must not stop them. */
  get isTime(): boolean {
    const { last } = this.arrangement ?? {};
    return !!this.arrangement && Math.abs(Date.now() - (last?.time ?? 0)) >= LEAST_GAP_MS;
  }

  async choose(form: BackupForm, passphrase: string | null): Promise<void> {
    const folder = await this.access.pick?.(WRITING).catch(() => null);
    if (!folder) return;
    await this.#working(async () => {
      const tag = crypto.randomUUID().slice(0, 6);
      const fresh = { ...(await recipeOf(form, passphrase)), folder, tag, written: [], last: null };
      await this.access.store(fresh);
      await this.#backUp(fresh);
    });
  }

  /** The backups stay in the folder. */
  stop(): Promise<void> {
    return this.#working(() => this.access.store(undefined));
  }

  /** On a click: asks for the permission if need be, and backs up at once. */
  async resume(): Promise<void> {
    await this.arrangement?.folder.requestPermission(WRITING).catch(() => undefined);
    await this.#working(async () => {
      await this.refresh();
      if (this.arrangement && this.isAllowed) await this.#backUp(this.arrangement);
    });
  }

  /** Backs up if it is time, and the last backup is not of that stamp. */
  catchUp(stamp: string): Promise<void> {
    return this.#working(async () => {
      await this.refresh();
      const { arrangement, isAllowed, isTime } = this;
      if (arrangement && isAllowed && isTime && arrangement.last?.stamp !== stamp)
        await this.#backUp(arrangement);
    });
  }

  async refresh(): Promise<void> {
    if (!this.isPossible) return;
    const arrangement = (await this.access.load().catch(() => undefined)) ?? null;
    this.isAllowed = (await arrangement?.folder.queryPermission(WRITING)) === 'granted';
    this.arrangement = arrangement;
    this.changed();
  }

  async #backUp(arrangement: Arrangement): Promise<void> {
    const { folder, form, tag } = arrangement;
    const name = backupName(form, Date.now(), tag);
    const { stamp, summary } = await this.backups.make(arrangement, (blob) =>
      write(arrangement, name, blob),
    );
    const all = [...arrangement.written.filter((other) => other !== name), name];
    const last = { time: Date.now(), stamp, warnings: summary.warnings };
    await this.access.store({ ...arrangement, written: all.slice(-KEPT_BACKUPS), last });
    // The user may have moved one away already.
    for (const old of all.slice(0, -KEPT_BACKUPS))
      await folder.removeEntry(old).catch(() => undefined);
  }

  async #working(work: () => Promise<void>): Promise<void> {
    this.isWorking = true;
    this.changed();
    const result = await attempt(() => this.access.alone(work));
    this.failure = result.ok ? null : result.error;
    this.isWorking = false;
    await this.refresh();
  }
}
