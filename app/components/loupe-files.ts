import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { FileCheck, FileText, X } from 'lucide';
import type { FileEntry } from '../../workers/contracts/files.ts';
import { loupe } from '../state/loupe.ts';
import { base } from '../styles/base.ts';
import { LoupeElement } from './element.ts';
import { icon } from './icon.ts';
import { saveFile } from './save-file.ts';

/** The files that the agent can see. */
@customElement('loupe-files')
export class LoupeFiles extends LoupeElement {
  static override styles = [
    base,
    css`
      ul.row {
        gap: 6px;
        max-height: 76px;
        padding: 2px;
        overflow: auto;
        scrollbar-width: thin;
      }
      li {
        display: flex;
        flex: none;
      }
      .chip {
        border: 1px solid var(--line);
        border-radius: 8px;
        background: var(--card);
      }
      button.quiet {
        max-width: 220px;
        min-height: 28px;
        padding: 0 7px;
        border-radius: 7px;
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

  protected override readonly follows = [loupe.conversation];

  override render() {
    const { files } = loupe.conversation;
    const hasSamples = files.some(({ origin }) => origin === 'sample');
    return html`
      <ul class="row wrap">
        ${hasSamples ? html`<li class="muted">${this.texts.composer.samples}</li>` : nothing}
        ${files.map((file) => this.#chip(file))}
      </ul>
    `;
  }

  #chip(file: FileEntry) {
    const { name, origin } = file;
    const { download, remove } = this.texts.composer;
    return html`
      <li class="chip">
        <button class="quiet" title=${download(name)} @click=${() => saveFile(name)}>
          ${icon(origin === 'agent' ? FileCheck : FileText)}<span class="clip">${name}</span>
        </button>
        ${
          origin === 'sample'
            ? nothing
            : html`<button
                class="quiet"
                aria-label=${remove(name)}
                ?disabled=${!!loupe.conversation.request}
                @click=${() => this.#remove(file)}
              >
                ${icon(X)}
              </button>`
        }
      </li>
    `;
  }

  async #remove({ name, origin }: FileEntry): Promise<void> {
    if (origin === 'agent' && !confirm(this.texts.composer.confirmRemove(name))) return;
    await loupe.conversation.removeFile(name);
  }
}
