import { css, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { backupFolder, restoring, schedule } from '../../state/backup/instance.ts';
import { base } from '../../styles/base.ts';
import { LoupeElement } from '../element.ts';
import { focusAround } from '../focus.ts';
import './loupe-backup-form.ts';
import './loupe-restore.ts';

/** The section on backups: making them, and restoring one. */
@customElement('loupe-backup')
export class LoupeBackup extends LoupeElement {
  static override styles = [
    base,
    css`
      .cards {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(100%, 420px), 1fr));
        gap: 14px;
        align-items: start;
      }
      :host {
        scroll-margin: 16px;
      }
    `,
  ];

  protected override readonly follows = [schedule];

  override connectedCallback(): void {
    super.connectedCallback();
    void backupFolder.refresh();
    void restoring.refresh();
  }

  override updated(): void {
    if (schedule.takeSummons())
      requestAnimationFrame(() => {
        focusAround(this);
        this.scrollIntoView();
      });
  }

  override render() {
    const { title, about } = this.texts.backup;
    return html`
      <section class="stack" aria-labelledby="title">
        <div>
          <h2 id="title">${title}</h2>
          <p class="muted">${about}</p>
        </div>
        <div class="cards">
          <loupe-backup-form class="card"></loupe-backup-form>
          <loupe-restore class="card"></loupe-restore>
        </div>
      </section>
    `;
  }
}
