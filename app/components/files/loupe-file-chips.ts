import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { baseName } from '../../../workers/contracts/files.ts';
import { loupe } from '../../state/loupe.ts';
import { base } from '../../styles/base.ts';
import { LoupeElement } from '../element.ts';
import { fileIcon } from './file-icon.ts';

const MOST_CHIPS = 6;

/** The files that the agent can see, above the composer. */
@customElement('loupe-file-chips')
export class LoupeFileChips extends LoupeElement {
  static override styles = [
    base,
    css`
      ul.row {
        gap: 6px;
        padding: 2px;
        overflow: auto;
        scrollbar-width: thin;
      }
      li {
        display: flex;
        flex: none;
      }
      button.quiet {
        max-width: 220px;
        min-height: 30px;
        padding: 0 8px;
        border-color: var(--line);
        border-radius: 8px;
        background: var(--card);
        font-size: 13px;
        font-weight: 400;
      }
      @media (max-width: 600px) {
        ul.row {
          flex-wrap: nowrap;
        }
      }
    `,
  ];

  protected override readonly follows = [loupe.files];

  override render() {
    const { files, composer } = this.texts;
    const { entries } = loupe.files;
    const hasSamples = entries.some(({ origin }) => origin === 'sample');
    const chips = entries.slice(0, MOST_CHIPS).map(
      (file) => html`
        <li>
          <button
            class="quiet"
            title=${files.open(file.name)}
            @click=${() => loupe.showFile(file.name)}
          >
            ${fileIcon(file)}<span class="clip">${baseName(file.name)}</span>
          </button>
        </li>
      `,
    );
    return html`
      <ul class="row wrap">
        ${hasSamples ? html`<li class="muted">${composer.samples}</li>` : nothing} ${chips}
        <li ?hidden=${entries.length <= MOST_CHIPS}>
          <button class="quiet" @click=${() => loupe.layout.show('files')}>
            ${files.more(entries.length - MOST_CHIPS)}
          </button>
        </li>
      </ul>
    `;
  }
}
