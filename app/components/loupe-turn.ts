import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import {
  CornerDownRight,
  Eraser,
  Eye,
  Info,
  ListChecks,
  MessageCircleQuestion,
  RotateCcw,
} from 'lucide';
import type { Answer, Exhibit } from '../../workers/contracts/answer.ts';
import { payloadsOf, type PayloadOf } from '../../workers/contracts/events.ts';
import { loupe } from '../state/loupe.ts';
import {
  actorOf,
  durationOf,
  erasedIn,
  jobOf,
  leavesTable,
  passCountOf,
  type Turn,
} from '../state/turns.ts';
import { base } from '../styles/base.ts';
import { formatDuration } from '../text/format.ts';
import { LoupeElement } from './element.ts';
import { isPicture } from './files/loupe-rendering.ts';
import { icon } from './icon.ts';
import './loupe-artifacts.ts';
import './loupe-exhibit.ts';
import './loupe-failure.ts';
import './memory/loupe-memories.ts';
import { turnLabels } from './turn-labels.ts';

export const bubble = css`
  .bubble {
    justify-self: end;
    max-width: 85%;
    padding: 8px 14px;
    border-radius: 16px 16px 4px;
    background: var(--accent);
    color: var(--on-accent);
    white-space: pre-wrap;
  }
`;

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
      code {
        font: 0.92em var(--mono);
      }
      .card > .stack {
        padding: 14px 16px;
      }
      .answer {
        font-size: 16px;
        white-space: pre-wrap;
      }
      .answer.short {
        font-size: 24px;
        font-weight: 600;
        letter-spacing: -0.01em;
      }
      .note {
        align-items: start;
      }
      .note .icon {
        margin-top: 2px;
      }
      footer {
        padding: 3px 6px 3px 16px;
        border-top: 1px solid var(--line);
      }
      footer .grow {
        flex-basis: auto;
      }
      footer button {
        font-size: 13px;
      }
    `,
  ];

  @property({ attribute: false }) turn!: Turn;
  @property({ type: Boolean }) paused = false;
  @property({ type: Boolean }) latest = false;
  /** How much of its prompt the model has read, where the engine tells. */
  @property({ type: Number }) read = 0;
  /** Whether the task is waiting for a model to load. */
  @property({ type: Boolean }) loading = false;

  override render() {
    const { turn, texts } = this;
    const effort = `${texts.turn.passes(passCountOf(turn))} · ${formatDuration(durationOf(turn), this.language)}`;
    return html`
      <article class="stack">
        <p class="bubble">${withCodeSpans(turn.start.text)}</p>
        <div class="card">
          <div class="stack" aria-live="polite">
            ${turn.end ? this.#outcome(turn.end) : this.#activity()}
          </div>
          <footer class="row wrap">
            <span class="row wrap grow">${turnLabels(turn, texts, this.language)}</span>
            ${this.latest && leavesTable(turn) ? this.#followUp() : nothing}
            <button class="quiet" title=${texts.turn.watchIt} @click=${this.#watch}>
              ${icon(Eye)} ${turn.end ? effort : texts.header.watch}
            </button>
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

  #activity() {
    const actor = actorOf(this.turn) ?? 'agent';
    const { turn, watch } = this.texts;
    const job = jobOf(this.turn);
    const doing = job ? turn.job(job.done + 1, job.total) : turn.acting[actor];
    return html`
      <p class="row wrap ${actor}">
        <span class="dot ${this.paused ? '' : 'pulse'}"></span>
        <span class="grow">${this.paused ? turn.paused : this.loading ? turn.waiting : doing}</span>
        ${this.paused ? html`<button @click=${() => loupe.conversation.step()}>${watch.step}</button>` : nothing}
      </p>
      <progress
        class="model"
        aria-hidden="true"
        value=${job ? job.done / job.total : this.read}
        ?hidden=${!job && this.read === 0}
      ></progress>
    `;
  }

  #outcome({ outcome, artifacts }: PayloadOf<'task.ended'>) {
    const { turn, watch, memory } = this.texts;
    const erased = erasedIn(this.turn);
    const slips = payloadsOf(this.turn.events, 'reply.rejected').map(
      ({ pass, mistake }) =>
        html`<p class="row note muted">
          ${icon(RotateCcw)}${turn.corrected(watch.pass(pass), watch.mistakes[mistake.kind])}
        </p>`,
    );
    return html`
      ${outcome.status === 'done' ? this.#answer(outcome.answer, artifacts.filter(isPicture)) : html`<loupe-failure .failure=${outcome.failure}></loupe-failure>`}
      ${outcome.status === 'done' ? slips : nothing}
      ${erased > 0 ? html`<p class="row note muted">${icon(Eraser)}${memory.erased(erased)}. ${memory.erasedBecause}</p>` : nothing}
      ${artifacts.length > 0 ? html`<loupe-artifacts .names=${artifacts}></loupe-artifacts>` : nothing}
    `;
  }

  #answer({ text, value, body, basis, evidence, grounded, notes }: Answer, pictures: string[]) {
    const { showRows, showPassages, showProgram, showFigures } = this.texts.turn;
    const summaries = {
      rows: showRows,
      categories: showRows,
      passages: showPassages,
      text: showProgram,
    };
    const exhibit = (shown: Exhibit) =>
      html`<loupe-exhibit .exhibit=${shown} task=${this.turn.id}></loupe-exhibit>`;
    const folded = (summary: string, shown: Exhibit) =>
      html`<details>
        <summary>${summary}</summary>
        ${exhibit(shown)}
      </details>`;
    const isShort = value !== null && !body && text.length <= 24;
    return html`
      <p class="answer ${isShort ? 'short' : ''}" lang=${this.turn.start.language}>${text}</p>
      ${pictures.map((name) => html`<loupe-rendering file=${name}></loupe-rendering>`)}
      ${body && (pictures.length > 0 ? folded(showFigures, body) : exhibit(body))}
      <p class="row note muted">${icon(grounded ? ListChecks : MessageCircleQuestion)}${basis}</p>
      ${notes.map((note) => html`<p class="row note muted">${icon(Info)}${note}</p>`)}
      ${evidence?.kind === 'memories' ? html`<loupe-memories .exhibit=${evidence} quoted=${text}></loupe-memories>` : evidence && folded(summaries[evidence.kind], evidence)}
    `;
  }

  readonly #watch = () => {
    loupe.conversation.watch(this.turn.id);
    loupe.layout.show('watch');
  };
}
