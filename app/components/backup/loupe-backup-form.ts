import { css, html, nothing } from 'lit';
import { customElement, query, queryAll, state } from 'lit/decorators.js';
import { CircleCheck, Download, FolderClock } from 'lucide';
import type { BackupForm } from '../../../workers/contracts/backup.ts';
import { backupFolder, backups, ledger } from '../../state/backup/instance.ts';
import { loupe } from '../../state/loupe.ts';
import { base } from '../../styles/base.ts';
import { formatBytes } from '../../text/format.ts';
import { icon } from '../icon.ts';
import '../loupe-failure.ts';
import { saveBlob } from '../save-file.ts';
import { BackupElement, backupStyles, choice, note } from './backup-element.ts';
import './loupe-backup-folder.ts';

/** What to back up and how, for one download or for automatic backups. */
@customElement('loupe-backup-form')
export class LoupeBackupForm extends BackupElement {
  static override styles = [
    base,
    backupStyles,
    css`
      @media (max-width: 480px) {
        .wrap > button {
          flex: auto;
        }
      }
      .option .muted.ending {
        margin-left: 4px;
        font-weight: 400;
      }
      .check {
        width: fit-content;
        font-size: 14px;
      }
    `,
  ];

  protected override readonly follows = [backups, backupFolder, ledger, loupe.conversation];

  @state() private form: BackupForm = ledger.noted.last?.form ?? 'zip';
  @state() private isEncrypted = ledger.noted.last?.isEncrypted ?? false;
  @query('form') private fields!: HTMLFormElement;
  @queryAll('[type=password]') private passphrases!: NodeListOf<HTMLInputElement>;

  override render() {
    const { make: texts, folder } = this.texts.backup;
    const { last } = ledger.noted;
    const isBusy = backups.isWorking || backupFolder.isWorking || !!loupe.conversation.request;
    const option = (form: BackupForm) => ({
      name: html`${texts.forms[form].name} <span class="muted ending">${form.toUpperCase()}</span>`,
      about: texts.forms[form].about,
    });
    return html`
      <form class="part stack" @submit=${this.#download} @input=${this.#compare}>
        <header>
          <h3>${texts.title}</h3>
          <p class="muted">${last ? texts.last(this.when(last.time)) : texts.never}</p>
        </header>
        ${choice<BackupForm>({
          label: texts.form,
          options: { zip: option('zip'), json: option('json') },
          chosen: this.form,
          onChoose: (form) => (this.form = form),
        })}
        <label class="row check">
          <input
            type="checkbox"
            .checked=${this.isEncrypted}
            @change=${() => (this.isEncrypted = !this.isEncrypted)}
          />
          ${texts.encrypt}
        </label>
        ${this.isEncrypted ? this.#passphraseFields() : nothing}
        <div class="row wrap">
          <button class="primary" ?disabled=${isBusy}>
            ${icon(Download)}${backups.isWorking ? texts.working : texts.now}
          </button>
          <button
            type="button"
            ?hidden=${!backupFolder.isPossible || !!backupFolder.arrangement}
            ?disabled=${isBusy}
            @click=${this.#automate}
          >
            ${icon(FolderClock)}${folder.choose}
          </button>
        </div>
        <div class="news stack" role="status">${this.#outcome()}</div>
        <p class="muted">${texts.forgotten}</p>
      </form>
      <loupe-backup-folder></loupe-backup-folder>
    `;
  }

  #passphraseFields() {
    const { passphrase, again, noRecovery } = this.texts.backup.make;
    const field = (label: string) =>
      html`<label class="field muted"
        >${label}<input type="password" required autocomplete="new-password"
      /></label>`;
    return html`
      <div class="pair">${field(passphrase)}${field(again)}</div>
      <p class="muted">${noRecovery}</p>
    `;
  }

  #outcome() {
    const { outcome } = backups;
    if (!outcome) return nothing;
    if (!outcome.ok) return html`<loupe-failure .failure=${outcome.error}></loupe-failure>`;
    const { name, size, summary } = outcome.value;
    const saved = this.texts.backup.make.saved(name, formatBytes(size, this.language));
    return [note(CircleCheck, saved, 'agent'), this.warnings(summary.warnings)];
  }

  get #passphrase(): string | null {
    return this.passphrases[0]?.value ?? null;
  }

  readonly #compare = () => {
    const [first, second] = this.passphrases;
    second?.setCustomValidity(first?.value === second.value ? '' : this.texts.backup.make.mismatch);
  };

  readonly #download = (event: SubmitEvent) => {
    event.preventDefault();
    void backups.download(this.form, this.#passphrase, saveBlob);
  };

  readonly #automate = () => {
    if (this.fields.reportValidity()) void backupFolder.choose(this.form, this.#passphrase);
  };
}
