import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { CircleAlert, CircleCheck, CircleStop, Eye, Repeat, ScrollText } from 'lucide';
import { workOf } from '../../../workers/contracts/work.ts';
import { loupe } from '../../state/loupe.ts';
import type { Turn } from '../../state/turns.ts';
import { forkPointsBeside } from '../../state/work/forks.ts';
import { isLive, type TaskStatus } from '../../state/work/status.ts';
import { base } from '../../styles/base.ts';
import { parts } from '../../styles/parts.ts';
import { figuresOf } from '../../text/figures.ts';
import { LoupeElement } from '../element.ts';
import { icon } from '../icon.ts';
import '../loupe-outcome.ts';
import { turnLabels } from '../turn-labels.ts';
import './loupe-decisions.ts';
import { statusTag } from './status-marks.ts';

/** One task in Work: its tree, and all that can be done with it. */
@customElement('loupe-task')
export class LoupeTask extends LoupeElement {
  static override styles = [
    base,
    parts,
    css`
      article > * {
        padding: 14px clamp(14px, 2vw, 20px);
      }
      header.stack {
        gap: 6px;
      }
      h3 {
        font-size: 17px;
        white-space: pre-wrap;
      }
      .actions {
        gap: 0 2px;
        margin: 0 -9px -8px;
      }
      .actions button {
        font-size: 13px;
      }
      .replay {
        padding-top: 6px;
        font-size: 14px;
      }
      .replay .icon {
        color: var(--tone);
      }
      .replay li {
        margin: 4px 0 0 18px;
        list-style: disc;
      }
    `,
  ];

  protected override readonly follows = [loupe.control];

  @property({ attribute: false }) turn!: Turn;
  @property() status: TaskStatus = 'done';
  @property({ type: Boolean }) latest = false;
  @property({ type: Boolean }) locked = false;

  override render() {
    const { turn, status, texts, language } = this;
    const locked = this.locked || loupe.control.replaying !== null;
    const work = workOf(turn.events);
    const points = forkPointsBeside(work, turn.events);
    const wasChanged = turn.events.filter(({ payload }) => payload.type === 'plan.made').length > 1;
    return html`
      <article class="card divided">
        <header class="stack">
          <h3>${turn.start.text}</h3>
          <p class="row wrap">
            ${statusTag(status, texts)} ${turnLabels(turn, texts, language)}
            <span class="muted">${figuresOf(turn, texts, language)}</span>
          </p>
          ${this.#origin()}
          <div class="row wrap actions">${this.#actions(locked)}</div>
          <div class="news" role="status">${this.#replay()}</div>
        </header>
        <loupe-outcome
          detailed
          .turn=${turn}
          .status=${status}
          ?latest=${this.latest}
          ?locked=${locked}
        ></loupe-outcome>
        <loupe-decisions
          task=${turn.id}
          heading=${!work ? '' : wasChanged ? texts.work.planningAndReplaced : texts.work.planning}
          .points=${points}
          .open=${!work}
          ?hidden=${points.length === 0}
          ?locked=${locked}
        ></loupe-decisions>
      </article>
    `;
  }

  #origin() {
    const { from } = this.turn.start;
    const { conversation } = loupe;
    if (!from) return nothing;
    const { copied, original } = this.texts.work;
    return html`<p class="muted">
      ${copied(from.events)}.
      <button
        class="link"
        ?hidden=${!conversation.turns.some(({ id }) => id === from.task)}
        @click=${() => conversation.watch(from.task)}
      >
        ${original}
      </button>
    </p>`;
  }

  #actions(locked: boolean) {
    const { work, turn: texts, composer, header } = this.texts;
    const { control, conversation, layout, audit } = loupe;
    const { id, end } = this.turn;
    const toAudit = () => {
      audit.narrow({ task: id });
      layout.show('audit');
    };
    const toWatch = () => {
      conversation.watch(id);
      layout.show('watch');
    };
    const isReplaying = control.replaying === id;
    return html`
      <button
        class="quiet"
        ?hidden=${!isLive(this.status) || !this.locked}
        @click=${() => conversation.stop()}
      >
        ${icon(CircleStop)}${composer.stop}
      </button>
      <button
        class="quiet"
        title=${work.replay.hint}
        ?hidden=${!end || this.status === 'waiting'}
        ?disabled=${locked && !isReplaying}
        @click=${() => control.replay(id)}
      >
        ${icon(Repeat)}${isReplaying ? work.replay.running : work.replay.start}
      </button>
      <button class="quiet" aria-label=${texts.watchIt} title=${texts.watchIt} @click=${toWatch}>
        ${icon(Eye)}${header.watch}
      </button>
      <button
        class="quiet"
        aria-label=${work.showInAudit}
        title=${work.showInAudit}
        @click=${toAudit}
      >
        ${icon(ScrollText)}${header.audit}
      </button>
    `;
  }

  #replay() {
    const { replay } = this.texts.work;
    const { replayed } = loupe.control;
    if (replayed?.task !== this.turn.id) return nothing;
    const { differences } = replayed;
    const isSame = differences.length === 0;
    return html`
      <div class="row note replay ${isSame ? 'agent' : 'bridge'}">
        ${icon(isSame ? CircleCheck : CircleAlert)}
        <div class="grow">
          <p>${isSame ? replay.same : replay.differs(differences.length)}</p>
          <ul ?hidden=${isSame}>
            ${differences.map((difference) => html`<li>${this.texts.message(difference)}</li>`)}
          </ul>
        </div>
      </div>
    `;
  }
}
