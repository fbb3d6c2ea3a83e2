import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { Paperclip, Play } from 'lucide';
import { loupe } from '../state/loupe.ts';
import { TOUR } from '../state/tour.ts';
import { base } from '../styles/base.ts';
import { LoupeElement } from './element.ts';
import { icon } from './icon.ts';
import './loupe-starters.ts';
import './loupe-tour.ts';
import './memory/loupe-highlights.ts';
import './models/loupe-offer.ts';
import './models/loupe-queue.ts';
import './models/loupe-readiness.ts';
import { pick } from './picking.ts';

/** The empty chat: what Loupe is, what to ask, how to get a model, what it remembers, and the tour. */
@customElement('loupe-welcome')
export class LoupeWelcome extends LoupeElement {
  static override styles = [
    base,
    css`
      :host {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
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
      .actions {
        margin-top: 14px;
      }
    `,
  ];

  protected override readonly follows = [...loupe.models.parts, loupe.files];

  override render() {
    const { welcome, tour } = this.texts;
    const file = loupe.files.foremost;
    return html`
      <div>
        <h1>${welcome.title}<span>${welcome.titleAccent}</span></h1>
        <p>${welcome.lead}</p>
        ${file ? nothing : this.#firstSteps()}
      </div>
      ${file ? keyed(file.name + file.sha256, html`<loupe-starters .file=${file}></loupe-starters>`) : nothing}
      <loupe-offer welcome></loupe-offer>
      <loupe-queue></loupe-queue>
      <loupe-readiness ?hidden=${loupe.models.readiness !== 'ready'}></loupe-readiness>
      <loupe-highlights></loupe-highlights>
      <section>
        <h2>${tour.title}</h2>
        <loupe-tour></loupe-tour>
      </section>
    `;
  }

  #firstSteps() {
    const { welcome } = this.texts;
    const [example] = TOUR;
    return html`
      <div class="row wrap actions">
        <button @click=${() => pick('files', (picked) => loupe.files.add(picked))}>
          ${icon(Paperclip)}${welcome.addFiles}
        </button>
        <button @click=${() => example && loupe.tour(example)}>
          ${icon(Play)}${welcome.example}
        </button>
      </div>
    `;
  }
}
