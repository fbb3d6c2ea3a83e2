import { css, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { X } from 'lucide';
import { loupe } from '../state/loupe.ts';
import { base } from '../styles/base.ts';
import { notice } from '../styles/notice.ts';
import './backup/loupe-backup-reminder.ts';
import './bridge/loupe-bridge-notice.ts';
import { LoupeElement } from './element.ts';
import './files/loupe-intake.ts';
import { icon } from './icon.ts';
import './ladder/loupe-measuring-notice.ts';
import './loupe-app-notices.ts';
import './loupe-failure.ts';
import './models/loupe-model-notices.ts';

@customElement('loupe-notices')
export class LoupeNotices extends LoupeElement {
  static override styles = [
    base,
    notice,
    css`
      :host {
        max-height: 40dvh;
        overflow: auto;
      }
    `,
  ];

  protected override readonly follows = [loupe.notices, ...loupe.models.parts];

  override render() {
    const { common } = this.texts;
    const { notices, models } = loupe;
    const { guardian } = models.roles.seats;
    const problems = notices.failures.filter(
      (failure) => guardian.kind !== 'failed' || failure.message !== guardian.failure.message,
    );
    return html`
      <loupe-bridge-notice></loupe-bridge-notice>
      <loupe-model-notices></loupe-model-notices>
      <loupe-measuring-notice></loupe-measuring-notice>
      <loupe-intake></loupe-intake>
      <loupe-backup-reminder></loupe-backup-reminder>
      <loupe-app-notices></loupe-app-notices>
      ${problems.map(
        (failure) => html`
          <div class="notice row bad" role="alert">
            <loupe-failure class="grow" .failure=${failure}></loupe-failure>
            <button
              class="quiet"
              aria-label=${common.dismiss}
              @click=${() => notices.dismiss(failure)}
            >
              ${icon(X)}
            </button>
          </div>
        `,
      )}
    `;
  }
}
