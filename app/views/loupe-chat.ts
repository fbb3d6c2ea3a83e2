import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { ArrowRight } from 'lucide';
import { LoupeElement } from '../components/element.ts';
import { FollowEnd } from '../components/follow-end.ts';
import { icon } from '../components/icon.ts';
import '../components/loupe-composer.ts';
import '../components/files/loupe-file-chips.ts';
import { bubble } from '../components/loupe-turn.ts';
import '../components/loupe-welcome.ts';
import { loupe } from '../state/loupe.ts';
import { caseAfter } from '../state/tour.ts';
import { base } from '../styles/base.ts';

@customElement('loupe-chat')
export class LoupeChat extends LoupeElement {
  static override styles = [
    base,
    bubble,
    css`
      :host {
        display: grid;
        grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
      }
      .scroller {
        overflow-y: auto;
      }
      .column {
        width: 100%;
        max-width: 720px;
        margin: 0 auto;
        padding: 0 clamp(14px, 3vw, 28px);
      }
      .scroller .column {
        gap: 22px;
        padding-block: 24px;
      }
      footer.column {
        gap: 6px;
        padding-block: 6px max(14px, env(safe-area-inset-bottom));
      }
      .next {
        justify-self: start;
        margin-top: -8px;
      }
    `,
  ];

  protected override readonly follows = [loupe.conversation, loupe.models.roles];
  readonly #scroll = new FollowEnd(this);
  #shownTurns = -1;

  override updated(): void {
    const { turns, request } = loupe.conversation;
    const count = turns.length + Number(request !== null);
    if (count > this.#shownTurns || (count === 0 && this.#shownTurns > 0))
      this.#scroll.isFollowing = count > 0;
    this.#shownTurns = count;
  }

  override render() {
    const { turns, request, running, isPaused, draft } = loupe.conversation;
    const isLoading = Object.values(loupe.models.roles.seats).some(
      ({ kind }) => kind === 'loading',
    );
    return html`
      <div class="scroller">
        <div class="column stack">
          ${turns.length === 0 && !request ? html`<loupe-welcome></loupe-welcome>` : nothing}
          ${repeat(
            turns,
            ({ id }) => id,
            (turn) =>
              html`<loupe-turn
                .turn=${turn}
                ?latest=${turn === loupe.conversation.turns.at(-1)}
                ?paused=${isPaused && turn === running}
                ?loading=${turn === running && isLoading}
                .read=${turn === running && draft.kind === 'reading' ? draft.share : 0}
              ></loupe-turn>`,
          )}
          ${request ? this.#waiting(request.text) : this.#nextInTour()}
        </div>
      </div>
      <footer class="column stack">
        <loupe-file-chips></loupe-file-chips>
        <loupe-composer></loupe-composer>
      </footer>
    `;
  }

  #waiting(text: string) {
    const { seats, holder } = loupe.models.roles;
    const isWaiting = seats.guardian.kind === 'loading' || holder === 'silent';
    if (loupe.conversation.running || !isWaiting) return nothing;
    return html`
      <div class="stack">
        <p class="bubble">${text}</p>
        <p class="row model" role="status">
          <span class="dot pulse"></span>${this.texts.turn.waiting}
        </p>
      </div>
    `;
  }

  #nextInTour() {
    const last = loupe.conversation.turns.at(-1);
    const next = last && caseAfter(last.start);
    if (!next) return nothing;
    const { tour } = this.texts;
    return html`
      <button class="next" @click=${() => loupe.tour(next)}>
        ${tour.next}: ${tour.cases[next.id].title} ${icon(ArrowRight)}
      </button>
    `;
  }
}
