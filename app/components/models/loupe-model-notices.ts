import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { CircleAlert, Plug, TrendingDown, X } from 'lucide';
import { loupe } from '../../state/loupe.ts';
import { base } from '../../styles/base.ts';
import { notice } from '../../styles/notice.ts';
import { FAILURES } from '../../text/failures.ts';
import { icon } from '../icon.ts';
import '../loupe-failure.ts';
import { ModelsElement } from './models-element.ts';

/** What the user must know of the models, in whichever view. */
@customElement('loupe-model-notices')
export class LoupeModelNotices extends ModelsElement {
  static override styles = [base, notice];

  protected override readonly follows = [...loupe.models.parts, loupe.layout];

  override render() {
    const { lineup, seats } = loupe.models.roles;
    const { guardian } = lineup;
    return html`
      ${
        guardian.engine === 'local' && seats.guardian.kind === 'ready'
          ? html`<p class="notice row bridge" role="status">
              ${icon(Plug)}${this.texts.notices.runtime(guardian.url)}
            </p>`
          : nothing
      }
      ${this.#lost()} ${loupe.layout.pane === 'models' ? nothing : this.#guardian()}
    `;
  }

  /** The Models view says this on the guardian's card. */
  #guardian() {
    const { models: texts, common } = this.texts;
    const { roles, library, isBusy } = loupe.models;
    const seat = roles.seats.guardian;
    const retry = html`<button ?disabled=${isBusy} @click=${() => roles.retry()}>
      ${common.retry}
    </button>`;
    if (seat.kind === 'failed' && !library.lost.some(({ id }) => id === roles.idOf('guardian'))) {
      return html`
        <div class="notice row bad" role="alert">
          <loupe-failure class="grow" .failure=${seat.failure}></loupe-failure>${retry}
        </div>
      `;
    }
    if (seat.kind !== 'ready' || !seat.info.degraded) return nothing;
    const standIn = texts.roles.steppedDown(seat.name, texts.engines[seat.info.engine]);
    return html`
      <p class="notice row bridge" role="status">
        ${icon(TrendingDown)}
        <span class="grow">${FAILURES[seat.info.degraded.code][this.language]}. ${standIn}</span
        >${retry}
      </p>
    `;
  }

  #lost() {
    const { models: texts, common } = this.texts;
    const { models } = loupe;
    const { library, downloads } = models;
    const getAgain = async (id: string) => {
      loupe.layout.show('models');
      if (library.listing(id)?.source) await models.get(id);
    };
    return library.lost
      .filter(({ id }) => !downloads.wishFor(id))
      .map(
        ({ id, name }) => html`
          <p class="notice row bad" role="alert">
            ${icon(CircleAlert)}<span class="grow"
              >${texts.lost.text(this.texts.message(name))}</span
            >
            <button @click=${() => getAgain(id)}>${texts.lost.again}</button>
            <button
              class="quiet"
              aria-label=${common.dismiss}
              ?hidden=${library.listing(id)?.install.kind === 'damaged'}
              @click=${() => library.forget(id)}
            >
              ${icon(X)}
            </button>
          </p>
        `,
      );
  }
}
