import { css, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { loupe } from '../state/loupe.ts';
import { base } from '../styles/base.ts';
import { LoupeElement } from './element.ts';
import './loupe-tour.ts';
import './memory/loupe-highlights.ts';
import './models/loupe-offer.ts';
import './models/loupe-queue.ts';
import './models/loupe-readiness.ts';

/** The empty chat: what Loupe is, how to get a model, what it remembers, and the tour. */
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
    `,
  ];

  protected override readonly follows = loupe.models.parts;

  override render() {
    const { welcome, tour } = this.texts;
    return html`
      <div>
        <h1>${welcome.title}<span>${welcome.titleAccent}</span></h1>
        <p>${welcome.lead}</p>
      </div>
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
}
