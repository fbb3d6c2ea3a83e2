import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Download } from 'lucide';
import { loupe } from '../state/loupe.ts';
import { base } from '../styles/base.ts';
import { formatMegabytes } from '../text/format.ts';
import { LoupeElement } from './element.ts';
import { icon } from './icon.ts';
import './loupe-download.ts';
import './loupe-tour.ts';

/** The empty chat: what Loupe is, how to get a model, and the tour. */
@customElement('loupe-welcome')
export class LoupeWelcome extends LoupeElement {
  static override styles = [
    base,
    css`
      :host {
        display: grid;
        gap: 24px;
      }
      h1 {
        margin: 8px 0 10px;
        font-size: clamp(24px, 3vw, 32px);
        font-weight: 650;
        letter-spacing: -0.025em;
        line-height: 1.18;
      }
      h1 span {
        display: block;
        color: var(--accent);
      }
      h1 + p {
        max-width: 52ch;
        color: var(--muted);
      }
      .card {
        padding: 14px 16px;
      }
    `,
  ];

  protected override readonly follows = [loupe.models];

  override render() {
    const { welcome, tour } = this.texts;
    return html`
      <div>
        <h1>${welcome.title}<span>${welcome.titleAccent}</span></h1>
        <p>${welcome.lead}</p>
      </div>
      ${this.#offer()}
      <section>
        <h2>${tour.title}</h2>
        <loupe-tour></loupe-tour>
      </section>
    `;
  }

  #offer() {
    const { guardian, suggestion, download } = loupe.models;
    if (guardian.choice.engine !== 'demo' || !suggestion) return nothing;
    const { welcome, models } = this.texts;
    const { id, name, bytes, place } = suggestion;
    const isInstalled = place === 'installed';
    return html`
      <section class="card stack">
        <div>
          <h2>${welcome.getTitle}</h2>
          <p class="muted">
            ${isInstalled ? `${name}: ${models.places.installed}` : welcome.getText(name, formatMegabytes(bytes, this.language))}
          </p>
        </div>
        ${loupe.installation.shouldInstallFirst ? html`<p class="muted">${models.installFirst}</p>` : nothing}
        ${download?.id === id ? html`<loupe-download model=${id}></loupe-download>` : nothing}
        <div class="row wrap" ?hidden=${download?.kind === 'running' && download.id === id}>
          <button
            class="primary"
            ?disabled=${download?.kind === 'running'}
            @click=${() => loupe.useModel(id)}
          >
            ${isInstalled ? models.use : html`${icon(Download)} ${welcome.get}`}
          </button>
          <button class="quiet" @click=${() => loupe.layout.open('models')}>
            ${welcome.others}
          </button>
        </div>
      </section>
    `;
  }
}
