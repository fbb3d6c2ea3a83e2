import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { loupe } from '../state/loupe.ts';
import { base } from '../styles/base.ts';
import { formatMegabytes } from '../text/format.ts';
import { LoupeElement } from './element.ts';
import './loupe-failure.ts';

/** The progress or the failure of one model's download. */
@customElement('loupe-download')
export class LoupeDownload extends LoupeElement {
  static override styles = base;

  protected override readonly follows = [loupe.models];

  @property() model = '';

  override render() {
    const { download } = loupe.models;
    if (download?.id !== this.model) return nothing;
    if (download.kind === 'failed') {
      return html`<loupe-failure role="alert" .failure=${download.failure}></loupe-failure>`;
    }
    const size = (bytes: number) => formatMegabytes(bytes, this.language);
    const label = this.texts.models.progress(size(download.received), size(download.total));
    return html`
      <div class="row">
        <progress
          class="grow"
          aria-label=${label}
          max=${download.total}
          value=${download.received}
        ></progress>
        <span class="muted">${label}</span>
        <button class="quiet" @click=${() => loupe.models.cancelDownload()}>
          ${this.texts.common.cancel}
        </button>
      </div>
    `;
  }
}
