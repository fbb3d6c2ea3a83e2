import type { OpenedBackup } from '../../contracts/backup-api.ts';
import type { Changes, RestoreMode } from '../../contracts/backup.ts';
import { Fault } from '../../contracts/failure.ts';
import { versionsOf, type ByteShelf } from '../workspace/file-store.ts';
import { openBackup, type Source } from './open-backup.ts';
import { planOf, type Plan } from './plan.ts';
import type { State } from './state.ts';
import { commit, readState, type Stores } from './stored-state.ts';
import { wholeBytes } from './whole-bytes.ts';

/** Bytes that lie here whole are never written again, so a crash cannot cut them off. */
async function shelve({ state, notes, bytesOf }: Source, shelf: ByteShelf): Promise<void> {
  for (const version of (state.files ?? []).flatMap(versionsOf)) {
    if (await wholeBytes(shelf, version)) continue;
    await shelf.write(version.sha256, await bytesOf(version));
  }
  const held = new Set(
    (await shelf.notes()).flatMap((it) => (it.text ? it.sha256 + it.topic : [])),
  );
  for (const note of notes) if (!held.has(note.sha256 + note.topic)) await shelf.writeNote(note);
}

/** Holds the one backup that is open, and restores it or the safety snapshot. */
export class Restorer {
  #opened: { ticket: string; source: Source } | null = null;

  constructor(private readonly stores: Stores) {}

  async open(file: File, passphrase: string | null): Promise<OpenedBackup> {
    this.close();
    const source = await openBackup(file, passphrase);
    const ticket = crypto.randomUUID();
    this.#opened = { ticket, source };
    return { ticket, summary: source.summary };
  }

  close(): void {
    this.#opened = null;
  }

  async preview(ticket: string, mode: RestoreMode): Promise<Changes> {
    return (await this.#plan(this.#source(ticket, mode).state, mode)).changes;
  }

  /** The bytes go first. Until the one transaction commits, no name points at them. */
  async restore(ticket: string, mode: RestoreMode): Promise<Changes> {
    const source = this.#source(ticket, mode);
    return this.stores.store.withShelf(async (shelf) => {
      const plan = await this.#plan(source.state, mode);
      await shelve(source, shelf);
      if (plan.changes.isAny) await commit(this.stores, plan, mode);
      this.close();
      return plan.changes;
    });
  }

  async previewRollback(): Promise<Changes> {
    return (await this.#planRollback()).changes;
  }

  rollBack(): Promise<Changes> {
    return this.stores.store.withShelf(async () => {
      const plan = await this.#planRollback();
      if (plan.changes.isAny) await commit(this.stores, plan, 'rollback');
      return plan.changes;
    });
  }

  async #planRollback(): Promise<Plan> {
    const state = await this.stores.snapshot.read();
    if (!state)
      throw new Fault('bad-input', 'There is no safety snapshot, and so nothing to roll back to.');
    return this.#plan(state, 'replace');
  }

  async #plan(incoming: State, mode: RestoreMode): Promise<Plan> {
    return planOf(await readState(this.stores.database, incoming.files !== null), incoming, mode);
  }

  #source(ticket: string, mode: RestoreMode): Source {
    if (this.#opened?.ticket !== ticket)
      throw new Fault('bad-input', 'That backup is no longer open. Choose the file again.');
    const { source } = this.#opened;
    if (source.summary.form === 'prototype' && mode === 'replace')
      throw new Fault('bad-input', 'An export of webgpu-agent can only be merged.');
    return source;
  }
}
