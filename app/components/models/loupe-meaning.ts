import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Download } from 'lucide';
import type { ModelListing } from '../../../workers/contracts/library.ts';
import { MEANING_PACK } from '../../../workers/contracts/packs.ts';
import { loupe } from '../../state/loupe.ts';
import { base } from '../../styles/base.ts';
import { icon } from '../icon.ts';
import '../loupe-failure.ts';
import { ModelsElement, panels } from './models-element.ts';

/** Offers the pack for search by meaning, and tells how much of the memory it covers. */
@customElement('loupe-meaning')
export class LoupeMeaning extends ModelsElement {
  static override styles = [
    base,
    panels,
    css`
      :host {
        display: block;
      }
      .row {
        gap: 10px 20px;
      }
      .row > p {
        flex-basis: 300px;
      }
    `,
  ];

  protected override readonly follows = [...loupe.models.parts, loupe.meaning];

  override render() {
    const { meaning } = this.texts.models;
    const pack = loupe.models.library.listing(MEANING_PACK);
    if (!pack) return nothing;
    return html`
      <section class="stack">
        <h2>${meaning.title}</h2>
        <div class="card panel">
          ${pack.install.kind === 'ready' ? this.#state() : this.#offer(pack)}
        </div>
      </section>
    `;
  }

  #offer({ downloadBytes }: ModelListing) {
    const { meaning } = this.texts.models;
    const isQueued = loupe.models.downloads.wishFor(MEANING_PACK) !== undefined;
    const get = html`<button @click=${() => loupe.models.get(MEANING_PACK)}>
      ${icon(Download)}${meaning.get(this.size(downloadBytes))}
    </button>`;
    const watch = html`<button @click=${() => loupe.layout.show('models')}>
      ${meaning.queued}
    </button>`;
    return html`
      <div class="row wrap">
        <p class="grow muted">${meaning.offer}</p>
        ${isQueued ? watch : get}
      </div>
    `;
  }

  #state() {
    const { meaning } = this.texts.models;
    const { indexing, failure } = loupe.meaning;
    if (failure) return html`<loupe-failure .failure=${failure}></loupe-failure>`;
    const isBehind = indexing && indexing.done < indexing.total;
    return html`<p class="muted">
      ${isBehind ? meaning.indexing(indexing.done, indexing.total) : meaning.on}
    </p>`;
  }
}
