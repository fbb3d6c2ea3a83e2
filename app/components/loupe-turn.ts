import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { CornerDownRight, Eye, ListTree } from 'lucide';
import { loupe } from '../state/loupe.ts';
import { durationOf, leavesTable, passCountOf, type Turn } from '../state/turns.ts';
import { planOf, type TaskStatus } from '../state/work/status.ts';
import { base } from '../styles/base.ts';
import { bubble } from '../styles/bubble.ts';
import { formatDuration } from '../text/format.ts';
import { LoupeElement } from './element.ts';
import { icon } from './icon.ts';
import './loupe-outcome.ts';
import { turnLabels } from './turn-labels.ts';

function withCodeSpans(text: string) {
  return text.split(/`([^`]+)`/).map((part, at) => (at % 2 ? html`<code>${part}</code>` : part));
}

/** One task in the chat: the user's words, and the answer with how it was reached. */
@customElement('loupe-turn')
export class LoupeTurn extends LoupeElement {
  static override styles = [
    base,
    bubble,
    css`
      h2 {
        font: inherit;
      }

      code {
        font: 0.92em var(--mono);
      }
      loupe-outcome {
        padding: 14px 16px;
      }
      footer.row {
        gap: 0 8px;
        padding: 3px 6px 3px 16px;
        border-top: 1px solid var(--line);
      }
      footer .grow {
        flex-basis: auto;
        padding: 7px 0;
      }
      .actions.row {
        justify-content: end;
        gap: 0;
        margin-left: auto;
      }
      footer button {
        font-size: 13px;
      }
      @media (max-width: 480px) {
        .label {
          display: none;
        }
      }
    `,
  ];

  @property({ attribute: false }) turn!: Turn;
  @property() status: TaskStatus = 'done';
  @property({ type: Boolean }) latest = false;
  @property({ type: Boolean }) locked = false;

  override render() {
    const { turn, texts } = this;
    const effort = `${texts.turn.passes(passCountOf(turn))} · ${formatDuration(durationOf(turn), this.language)}`;
    return html`
      <article class="stack">
        <h2 class="bubble" lang=${turn.start.language}>${withCodeSpans(turn.start.text)}</h2>
        <div class="card">
          <loupe-outcome
            .turn=${turn}
            .status=${this.status}
            ?latest=${this.latest}
            ?locked=${this.locked}
          ></loupe-outcome>
          <footer class="row wrap">
            <span class="row wrap grow">${turnLabels(turn, texts, this.language)}</span>
            <span class="row wrap actions"
              >${this.latest && leavesTable(turn) ? this.#followUp() : nothing}
              ${planOf(turn) ? html`<button class="quiet" aria-label=${texts.work.showInWork} title=${texts.work.showInWork} @click=${() => this.#show('work')}>${icon(ListTree)}<span class="label">${texts.header.work}</span></button>` : nothing}
              <button class="quiet" title=${texts.turn.watchIt} @click=${() => this.#show('watch')}>
                ${icon(Eye)} ${turn.end ? effort : texts.header.watch}
              </button>
            </span>
          </footer>
        </div>
      </article>
    `;
  }

  #followUp() {
    const { followUp, opening } = this.texts.turn;
    const begin = () => loupe.conversation.begin(opening);
    return html`<button class="quiet" @click=${begin}>${icon(CornerDownRight)}${followUp}</button>`;
  }

  #show(pane: 'watch' | 'work'): void {
    loupe.conversation.watch(this.turn.id);
    loupe.layout.show(pane);
  }
}
