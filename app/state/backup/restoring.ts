import type { OpenedBackup } from '../../../workers/contracts/backup-api.ts';
import type { Changes, RestoreMode, SnapshotSummary } from '../../../workers/contracts/backup.ts';
import { attempt, unwrap, type Failure } from '../../../workers/contracts/failure.ts';
import { Observable } from '../observable.ts';
import type { AgentLink } from './backups.ts';

export type Step =
  | { kind: 'idle' }
  | { kind: 'locked'; file: File }
  | { kind: 'preview'; name: string; backup: OpenedBackup; mode: RestoreMode; changes: Changes }
  | { kind: 'rollback'; changes: Changes }
  | { kind: 'done'; what: SnapshotSummary['before'] };

const IDLE: Step = { kind: 'idle' };

/** The way from a file, or from the safety snapshot, through a preview to the change. */
export class Restoring extends Observable {
  step: Step = IDLE;
  work: 'checking' | 'writing' | null = null;
  /** Of the last thing that was tried. The step stays, so that it can be tried again. */
  failure: Failure | null = null;
  snapshot: SnapshotSummary | null = null;

  constructor(private readonly agent: AgentLink) {
    super();
  }

  async refresh(): Promise<void> {
    const result = await this.agent.call((api) => api.safetySnapshot());
    if (result.ok) this.snapshot = result.value;
    this.changed();
  }

  /** It proposes to merge, which removes nothing. */
  open(file: File, passphrase: string | null = null): Promise<void> {
    if (passphrase === null) this.step = IDLE;
    return this.#advance('checking', async () => {
      const opened = await this.agent.call((api) => api.openBackup(file, passphrase));
      if (!opened.ok && opened.error.code === 'no-passphrase') return { kind: 'locked', file };
      return this.#preview(file.name, unwrap(opened), 'merge');
    });
  }

  async choose(mode: RestoreMode): Promise<void> {
    const { step } = this;
    if (step.kind === 'preview')
      await this.#advance('checking', () => this.#preview(step.name, step.backup, mode));
  }

  proposeRollback(): Promise<void> {
    return this.#advance('checking', async () => {
      const changes = unwrap(await this.agent.call((api) => api.previewRollback()));
      return { kind: 'rollback', changes };
    });
  }

  /** Does what the preview shows. */
  async confirm(): Promise<void> {
    const { step } = this;
    if (step.kind !== 'preview' && step.kind !== 'rollback') return;
    await this.#advance('writing', async () => {
      unwrap(
        await this.agent.call((api) =>
          step.kind === 'preview' ? api.restore(step.backup.ticket, step.mode) : api.rollBack(),
        ),
      );
      return { kind: 'done', what: step.kind === 'preview' ? step.mode : 'rollback' };
    });
  }

  cancel(): Promise<void> {
    return this.#advance(null, () => this.agent.call((api) => api.closeBackup()).then(() => IDLE));
  }

  dropSnapshot(): Promise<void> {
    return this.#advance(null, async () => {
      unwrap(await this.agent.call((api) => api.dropSnapshot()));
      return IDLE;
    });
  }

  async #preview(name: string, backup: OpenedBackup, mode: RestoreMode): Promise<Step> {
    const changes = unwrap(await this.agent.call((api) => api.previewRestore(backup.ticket, mode)));
    return { kind: 'preview', name, backup, mode, changes };
  }

  async #advance(work: Restoring['work'], next: () => Promise<Step>): Promise<void> {
    if (this.work) return;
    this.work = work;
    this.failure = null;
    this.changed();
    const result = await attempt(next);
    if (result.ok) this.step = result.value;
    else this.failure = result.error;
    this.work = null;
    await this.refresh();
  }
}
