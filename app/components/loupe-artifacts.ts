import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Download, SquareArrowOutUpRight } from 'lucide';
import { loupe } from '../state/loupe.ts';
import { base } from '../styles/base.ts';
import { LoupeElement } from './element.ts';
import './files/loupe-save-to-folder.ts';
import { icon } from './icon.ts';
import { saveFile } from './save-file.ts';

/** The files that a task made, with all that can be done with them. */
@customElement('loupe-artifacts')
export class LoupeArtifacts extends LoupeElement {
  static override styles = [
    base,
    css`
      .stack,
      .row {
        gap: 4px;
      }
    `,
  ];

  protected override readonly follows = [loupe.files];

  @property({ attribute: false }) names: string[] = [];

  override render() {
    const { files, composer } = this.texts;
    const row = (name: string) =>
      loupe.files.entries.some((entry) => entry.name === name)
        ? html`
            <div class="row wrap">
              <button aria-label=${composer.download(name)} @click=${() => saveFile(name)}>
                ${icon(Download)} ${name}
              </button>
              <button
                class="quiet"
                aria-label=${files.open(name)}
                @click=${() => loupe.showFile(name)}
              >
                ${icon(SquareArrowOutUpRight)}${files.show}
              </button>
              <loupe-save-to-folder file=${name}></loupe-save-to-folder>
            </div>
          `
        : html`<p class="muted">${files.gone(name)}</p>`;
    return this.names.length > 0 ? html`<div class="stack">${this.names.map(row)}</div>` : nothing;
  }
}
