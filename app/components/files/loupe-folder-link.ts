import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { FolderSync, RefreshCw, Unlink } from 'lucide';
import { loupe } from '../../state/loupe.ts';
import { base } from '../../styles/base.ts';
import { LoupeElement } from '../element.ts';
import { icon } from '../icon.ts';

/** The linked folder, or the offer to link one. */
@customElement('loupe-folder-link')
export class LoupeFolderLink extends LoupeElement {
  static override styles = [
    base,
    css`
      .card {
        gap: 0;
        padding: 4px 4px 4px 12px;
      }
      .card > .icon {
        margin-right: 8px;
        color: var(--accent);
      }
      .offer {
        margin: -4px -9px;
      }
    `,
  ];

  protected override readonly follows = [loupe.folder];

  override render() {
    const { link: texts } = this.texts.files;
    const { folder } = loupe;
    if (!folder.isPossible) return nothing;
    if (!folder.state) {
      return html`<button class="quiet offer" title=${texts.about} @click=${() => folder.link()}>
        ${icon(FolderSync)}${texts.link}
      </button>`;
    }
    const { name, isAllowed } = folder.state;
    const refresh = html`
      <button
        class="quiet"
        title=${texts.refresh}
        aria-label=${texts.refresh}
        @click=${() => folder.refresh()}
      >
        ${icon(RefreshCw)}
      </button>
    `;
    return html`
      <div class="card row">
        ${icon(FolderSync)}<span class="grow clip">${texts.linked(name)}</span>
        ${isAllowed ? refresh : html`<button @click=${() => folder.allow()}>${texts.allow}</button>`}
        <button
          class="quiet"
          title=${texts.unlink}
          aria-label=${texts.unlink}
          @click=${() => folder.unlink()}
        >
          ${icon(Unlink)}
        </button>
      </div>
    `;
  }
}
