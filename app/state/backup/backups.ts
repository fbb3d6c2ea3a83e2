import type { AgentApi } from '../../../workers/contracts/agent-api.ts';
import { keyFrom, type BackupKey } from '../../../workers/contracts/backup-key.ts';
import {
  BACKUP_MARK,
  type BackupForm,
  type BackupSummary,
} from '../../../workers/contracts/backup.ts';
import { attempt, unwrap, type Result } from '../../../workers/contracts/failure.ts';
import type { WorkerLink } from '../../threads/worker-link.ts';
import { Observable } from '../observable.ts';
import type { Ledger } from './ledger.ts';

export type AgentLink = Pick<WorkerLink<AgentApi>, 'call'>;

export interface Recipe {
  form: BackupForm;
  key: BackupKey | null;
}

/** By the local day, so that names sort by age. */
export function backupName(form: BackupForm, time: number, tag = ''): string {
  const day = new Date(time).toLocaleDateString('sv-SE');
  return `${[BACKUP_MARK, day, tag].filter(Boolean).join('-')}.${form}`;
}

export async function recipeOf(form: BackupForm, passphrase: string | null): Promise<Recipe> {
  return { form, key: passphrase === null ? null : await keyFrom(passphrase) };
}

/** Makes backups, and notes each one that was handed over. */
export class Backups extends Observable {
  isWorking = false;
  /** Of the last download. */
  outcome: Result<{ name: string; size: number; summary: BackupSummary }> | null = null;

  constructor(
    private readonly agent: AgentLink,
    private readonly ledger: Ledger,
  ) {
    super();
  }

  async make({ form, key }: Recipe, save: (blob: Blob) => unknown) {
    const made = unwrap(await this.agent.call((api) => api.makeBackup(form, key)));
    await save(made.blob);
    const last = { time: Date.now(), stamp: made.stamp, form, isEncrypted: key !== null };
    this.ledger.note({ last, unsavedSince: null });
    return made;
  }

  async download(
    form: BackupForm,
    passphrase: string | null,
    save: (blob: Blob, name: string) => void,
  ): Promise<void> {
    this.isWorking = true;
    this.outcome = null;
    this.changed();
    const name = backupName(form, Date.now());
    this.outcome = await attempt(async () => {
      const recipe = await recipeOf(form, passphrase);
      const { blob, summary } = await this.make(recipe, (it) => save(it, name));
      return { name, size: blob.size, summary };
    });
    this.isWorking = false;
    this.changed();
  }
}
