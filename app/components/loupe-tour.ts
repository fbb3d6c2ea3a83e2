import { css, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import {
  Calculator,
  FileText,
  RotateCcw,
  Search,
  ShieldCheck,
  ShieldX,
  type IconNode,
} from 'lucide';
import { loupe } from '../state/loupe.ts';
import { TOUR, type TourCase } from '../state/tour.ts';
import { base } from '../styles/base.ts';
import { LoupeElement } from './element.ts';
import { icon } from './icon.ts';

const LOOKS: Record<TourCase['id'], [shape: IconNode, tone: string]> = {
  read: [FileText, 'agent'],
  search: [Search, 'agent'],
  calculate: [Calculator, 'agent'],
  allowed: [ShieldCheck, 'bridge'],
  refused: [ShieldX, 'bridge'],
  invented: [RotateCcw, 'model'],
};

@customElement('loupe-tour')
export class LoupeTour extends LoupeElement {
  static override styles = [
    base,
    css`
      ol {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(240px, 1fr));
        gap: 8px;
        margin-top: 10px;
      }
      button.card {
        align-items: start;
        justify-content: start;
        gap: 10px;
        width: 100%;
        height: 100%;
        padding: 11px 12px;
        text-align: left;
      }
      .icon {
        margin-top: 2px;
        color: var(--tone);
        font-size: 15px;
      }
      .muted {
        display: block;
        font-weight: 400;
        line-height: 1.35;
      }
    `,
  ];

  protected override readonly follows = [loupe.models.roles, loupe.conversation, loupe.bridge];

  override render() {
    const { tour } = this.texts;
    const { guardian } = loupe.models.roles.seats;
    const isReal = guardian.kind === 'ready' && guardian.info.engine !== 'demo';
    const cards = TOUR.map((entry) => {
      const [shape, tone] = LOOKS[entry.id];
      const { title, text: usual } = tour.cases[entry.id];
      const text = entry.id === 'allowed' && loupe.bridge.tools ? tour.onBridge : usual;
      return html`
        <li>
          <button
            class="card ${tone}"
            ?disabled=${!!loupe.conversation.request}
            @click=${() => loupe.tour(entry)}
          >
            ${icon(shape)}<span>${title}<span class="muted">${text}</span></span>
          </button>
        </li>
      `;
    });
    return html`
      <p class="muted">${isReal ? tour.onModel(guardian.info.name) : tour.onDemo}</p>
      <ol>
        ${cards}
      </ol>
    `;
  }
}
