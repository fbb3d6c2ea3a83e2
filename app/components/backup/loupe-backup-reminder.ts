import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { DatabaseBackup, X } from 'lucide';
import { backupFolder, ledger, schedule } from '../../state/backup/instance.ts';
import { base } from '../../styles/base.ts';
import { notice } from '../../styles/notice.ts';
import { LoupeElement } from '../element.ts';
import { icon } from '../icon.ts';

function showBackups(): void {
  location.hash = 'memory';
  schedule.summon();
}

/** Shows only where a backup is due and cannot be made automatically. It also sets the schedule going. */
@customElement('loupe-backup-reminder')
export class LoupeBackupReminder extends LoupeElement {
  static override styles = [
    base,
    notice,
    css`
      @media (max-width: 480px) {
        .notice > .icon {
          display: none;
        }
      }
    `,
  ];

  protected override readonly follows = [schedule, backupFolder, ledger];

  override connectedCallback(): void {
    super.connectedCallback();
    schedule.watch();
  }

  override render() {
    const { reminder: texts, folder } = this.texts.backup;
    const { reminder } = schedule;
    if (!reminder) return nothing;
    const action =
      reminder === 'not-allowed'
        ? html`<button @click=${() => backupFolder.resume()}>${folder.allow}</button>`
        : html`<button @click=${showBackups}>${texts.show}</button>`;
    return html`
      <p class="notice row bridge" role="status">
        ${icon(DatabaseBackup)}<span class="grow">${texts[reminder]}</span>${action}
        <button
          class="quiet"
          title=${texts.later}
          aria-label=${texts.later}
          @click=${() => schedule.dismiss()}
        >
          ${icon(X)}
        </button>
      </p>
    `;
  }
}
