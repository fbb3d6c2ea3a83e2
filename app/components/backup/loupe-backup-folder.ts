import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { CirclePause } from 'lucide';
import { KEPT_BACKUPS, type Arrangement } from '../../state/backup/backup-folder.ts';
import { backupFolder } from '../../state/backup/instance.ts';
import { base } from '../../styles/base.ts';
import { dotted } from '../../text/format.ts';
import '../loupe-failure.ts';
import { BackupElement, backupStyles, note } from './backup-element.ts';

/** How the automatic backups stand, or why there can be none. */
@customElement('loupe-backup-folder')
export class LoupeBackupFolder extends BackupElement {
  static override styles = [
    base,
    backupStyles,
    css`
      .part {
        gap: 8px;
        border-top: 1px solid var(--line);
      }
      strong {
        font-size: 14px;
      }
    `,
  ];

  protected override readonly follows = [backupFolder];

  override render() {
    const { isPossible, arrangement, failure } = backupFolder;
    if (!isPossible) return html`<p class="part muted">${this.texts.backup.folder.impossible}</p>`;
    if (!arrangement && !failure) return nothing;
    return html`
      <div class="part stack">
        ${arrangement ? this.#arrangement(arrangement) : nothing}
        ${failure ? html`<loupe-failure role="alert" .failure=${failure}></loupe-failure>` : nothing}
        ${arrangement && !backupFolder.isInOrder ? this.#resume() : nothing}
      </div>
    `;
  }

  #arrangement({ folder, form, key, last }: Arrangement) {
    const { folder: texts, make } = this.texts.backup;
    const { isWorking } = backupFolder;
    const facts = [
      make.forms[form].name,
      key && texts.encrypted,
      isWorking ? make.working : last && this.when(last.time),
    ];
    return html`
      <div class="row">
        <div class="grow">
          <p><strong>${texts.title(folder.name)}</strong></p>
          <p class="muted">${dotted(...facts)}</p>
        </div>
        <button ?disabled=${isWorking} @click=${() => backupFolder.stop()}>${texts.stop}</button>
      </div>
      <p class="muted">${texts.about(KEPT_BACKUPS)}</p>
      ${this.warnings(last?.warnings ?? [])}
    `;
  }

  #resume() {
    const { backup, common } = this.texts;
    const { isAllowed, isWorking } = backupFolder;
    return html`
      ${isAllowed ? nothing : note(CirclePause, backup.folder.notAllowed, 'bridge')}
      <div>
        <button ?disabled=${isWorking} @click=${() => backupFolder.resume()}>
          ${isAllowed ? common.retry : backup.folder.allow}
        </button>
      </div>
    `;
  }
}
