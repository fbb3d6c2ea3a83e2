import { css, html, nothing } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import { CircleCheck, Info, LockKeyhole, Trash2, Undo2, Upload } from 'lucide';
import {
  HOLDING_KINDS,
  type Changes,
  type RestoreMode,
  type SnapshotSummary,
} from '../../../workers/contracts/backup.ts';
import { restoring } from '../../state/backup/instance.ts';
import type { Step } from '../../state/backup/restoring.ts';
import { base } from '../../styles/base.ts';
import { icon } from '../icon.ts';
import '../loupe-failure.ts';
import { pickedFrom } from '../picking.ts';
import { BackupElement, backupStyles, choice, note } from './backup-element.ts';
import './loupe-changes.ts';

/** Restoring a backup, with its preview, and the way back. */
@customElement('loupe-restore')
export class LoupeRestore extends BackupElement {
  static override styles = [
    base,
    backupStyles,
    css`
      h3:focus {
        outline: none;
      }
      .source {
        padding: 9px 12px;
        border-radius: 9px;
        background: var(--inset);
      }
      strong,
      .work {
        font-size: 14px;
      }
      .stack.step {
        gap: 12px;
      }
      .snapshot > .grow {
        flex-basis: 200px;
      }
      button.primary.drastic {
        --accent: var(--bad);
      }
    `,
  ];

  protected override readonly follows = [restoring];

  @query('[type=file]') private picker!: HTMLInputElement;
  @query('[type=password]') private passphrase!: HTMLInputElement | null;
  @query('h3') private heading!: HTMLElement;
  #shown = restoring.step.kind;

  /** Each step takes away the control that had the focus. */
  override updated(): void {
    if (this.#shown === restoring.step.kind) return;
    this.#shown = restoring.step.kind;
    (this.passphrase ?? this.heading).focus();
  }

  override render() {
    const { restore: texts } = this.texts.backup;
    const { step, work, snapshot } = restoring;
    const isAtRest = step.kind === 'idle' || step.kind === 'done';
    return html`
      <div class="part stack">
        <div>
          <h3 tabindex="-1">${texts.title}</h3>
          ${isAtRest ? html`<p class="muted">${texts.about}</p>` : nothing}
        </div>
        ${this.#step(step)}
        <div class="news" role="status">
          ${work ? html`<p class="row work agent"><span class="dot pulse"></span>${texts.work[work]}</p>` : step.kind === 'done' ? note(CircleCheck, texts.done[step.what], 'agent') : nothing}
        </div>
        ${this.#failure()}
        <input type="file" hidden @change=${this.#open} />
      </div>
      ${snapshot && isAtRest ? this.#snapshot(snapshot) : nothing}
    `;
  }

  #step(step: Step) {
    const { snapshot } = this.texts.backup;
    switch (step.kind) {
      case 'idle':
      case 'done':
        return this.#chooser();
      case 'locked':
        return this.#lock(step.file);
      case 'preview':
        return this.#preview(step);
      case 'rollback':
        return html`
          <div class="source">${restoring.snapshot && this.#snapshotFacts(restoring.snapshot)}</div>
          ${this.#decision('rollback', step.changes, snapshot.swap)}
        `;
    }
  }

  #chooser() {
    return html`<div>
      <button ?disabled=${!!restoring.work} @click=${() => this.picker.click()}>
        ${icon(Upload)}${this.texts.backup.restore.choose}
      </button>
    </div>`;
  }

  #lock(file: File) {
    const { restore: texts, make } = this.texts.backup;
    const unlock = (event: SubmitEvent) => {
      event.preventDefault();
      void restoring.open(file, this.passphrase?.value);
    };
    return html`
      <form class="stack step" @submit=${unlock}>
        ${note(LockKeyhole, texts.locked(file.name))}
        <label class="field muted"
          >${make.passphrase}<input type="password" required autocomplete="current-password"
        /></label>
        <div class="row">
          <button class="primary" ?disabled=${!!restoring.work}>${texts.unlock}</button>
          ${this.#cancel()}
        </div>
      </form>
    `;
  }

  #preview({ name, backup, mode, changes }: Extract<Step, { kind: 'preview' }>) {
    const { restore: texts, some } = this.texts.backup;
    const { form, created, counts, warnings } = backup.summary;
    const held = HOLDING_KINDS.filter((kind) => counts[kind] > 0);
    const contents = held.map((kind) => some(counts[kind], kind)).join(', ') || texts.nothing;
    const modes = choice<RestoreMode>({
      label: texts.mode,
      options: texts.modes,
      chosen: mode,
      onChoose: (chosen) => restoring.choose(chosen),
    });
    const leavesFiles = mode === 'replace' && form === 'json';
    return html`
      <div class="source">
        <p><strong>${name}</strong></p>
        <p class="muted">${this.when(created)} · ${contents}</p>
      </div>
      ${this.warnings(warnings)} ${form === 'prototype' ? note(Info, texts.prototype) : modes}
      ${this.#decision(mode, changes, `${leavesFiles ? `${texts.filesStay} ` : ''}${texts.undoable}`)}
    `;
  }

  #decision(what: SnapshotSummary['before'], changes: Changes, promise: string) {
    return html`
      <loupe-changes .changes=${changes}></loupe-changes>
      ${changes.isAny ? html`<p class="muted">${promise}</p>` : nothing}
      <div class="row">
        <button
          class="primary ${what === 'replace' ? 'drastic' : ''}"
          ?disabled=${!!restoring.work || !changes.isAny}
          @click=${() => restoring.confirm()}
        >
          ${this.texts.backup.restore.confirm[what]}
        </button>
        ${this.#cancel()}
      </div>
    `;
  }

  #cancel() {
    return html`<button
      type="button"
      ?disabled=${!!restoring.work}
      @click=${() => restoring.cancel()}
    >
      ${this.texts.common.cancel}
    </button>`;
  }

  #failure() {
    const { failure, step } = restoring;
    if (!failure) return nothing;
    // A worker may die just after its last write.
    const isUntouched = failure.code !== 'worker-died' && step.kind !== 'locked';
    return html`<div class="stack" role="alert">
      <loupe-failure .failure=${failure}></loupe-failure>
      ${isUntouched ? note(Info, this.texts.backup.restore.untouched) : nothing}
    </div>`;
  }

  #snapshotFacts({ before, taken }: SnapshotSummary) {
    const { snapshot: texts } = this.texts.backup;
    return html`
      <p><strong>${texts.title}</strong></p>
      <p class="muted">${texts.before[before](this.when(taken))}</p>
    `;
  }

  #snapshot(snapshot: SnapshotSummary) {
    const { snapshot: texts } = this.texts.backup;
    const isBusy = !!restoring.work;
    const drop = () => confirm(texts.confirmDrop) && restoring.dropSnapshot();
    return html`
      <div class="part row wrap snapshot">
        <div class="grow">${this.#snapshotFacts(snapshot)}</div>
        <div class="row">
          <button ?disabled=${isBusy} @click=${() => restoring.proposeRollback()}>
            ${icon(Undo2)}${texts.rollBack}
          </button>
          <button
            class="quiet"
            title=${texts.drop}
            aria-label=${texts.drop}
            ?disabled=${isBusy}
            @click=${drop}
          >
            ${icon(Trash2)}
          </button>
        </div>
      </div>
    `;
  }

  readonly #open = () => {
    const [picked] = pickedFrom(this.picker.files);
    // Else the same file could not be chosen twice.
    this.picker.value = '';
    if (picked) void restoring.open(picked.file);
  };
}
