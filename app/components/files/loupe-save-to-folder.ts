import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Check, FolderInput } from 'lucide';
import { loupe } from '../../state/loupe.ts';
import { base } from '../../styles/base.ts';
import { LoupeElement } from '../element.ts';
import { icon } from '../icon.ts';

/** The one way that anything is written to the linked folder. */
@customElement('loupe-save-to-folder')
export class LoupeSaveToFolder extends LoupeElement {
  static override styles = [
    base,
    css`
      :host {
        display: contents;
      }
      span.row {
        padding: 0 9px;
      }
    `,
  ];

  protected override readonly follows = [loupe.folder];

  @property() file = '';

  override render() {
    const { link: texts } = this.texts.files;
    const { state, saved } = loupe.folder;
    if (!state) return nothing;
    if (saved?.file === this.file)
      return html`<span class="row muted" role="status"
        >${icon(Check)}${texts.saved(saved.as)}</span
      >`;
    const save = () => loupe.folder.save(this.file, (...where) => confirm(texts.approve(...where)));
    return html`<button class="quiet" @click=${save}>
      ${icon(FolderInput)}${texts.save(state.name)}
    </button>`;
  }
}
