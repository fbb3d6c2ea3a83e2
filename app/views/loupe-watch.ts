import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { CircleStop, Download, StepForward } from 'lucide';
import { asJsonLines, capturedIn } from '../../workers/contracts/capture.ts';
import { usageOf } from '../../workers/contracts/report.ts';
import { LoupeElement } from '../components/element.ts';
import { FollowEnd } from '../components/follow-end.ts';
import { icon } from '../components/icon.ts';
import { ACTOR_ICONS } from '../components/loupe-diagram.ts';
import '../components/loupe-failure.ts';
import { saveBlob } from '../components/save-file.ts';
import { turnLabels } from '../components/turn-labels.ts';
import { statusTag } from '../components/work/status-marks.ts';
import { loupe } from '../state/loupe.ts';
import { actorOf, copiedIn, erasedIn, type Turn } from '../state/turns.ts';
import { base, unseen } from '../styles/base.ts';
import { figuresOf } from '../text/figures.ts';

/** Every pass of one task, under a live diagram of who is acting. */
@customElement('loupe-watch')
export class LoupeWatch extends LoupeElement {
  static override styles = [
    base,
    css`
      :host {
        display: grid;
        grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
        background: var(--panel);
      }
      header,
      .column {
        padding: 14px max(clamp(14px, 2vw, 24px), 50% - 380px);
      }
      header {
        padding-top: 10px;
        border-bottom: 1px solid var(--line);
      }
      header > .row {
        min-height: 42px;
        justify-content: end;
      }
      label {
        padding: 8px 4px;
        font-size: 14px;
        white-space: nowrap;
        cursor: pointer;
      }
      .scroller {
        overflow-y: auto;
      }
      .column.stack {
        gap: 12px;
      }
      details p {
        margin: 6px 0 10px;
      }
      .empty.stack {
        gap: 16px;
        max-width: 400px;
        margin: 9vh auto 0;
      }
      .empty .row {
        align-items: start;
        gap: 12px;
        color: var(--muted);
        font-size: 14px;
      }
      .empty .icon {
        margin-top: 2px;
        color: var(--tone);
      }
      @media (max-width: 899px) {
        .title {
          ${unseen}
        }
        label {
          margin-right: auto;
        }
      }
    `,
  ];

  protected override readonly follows = [loupe.conversation, loupe.bridge];
  protected override readonly isLarge = true;
  readonly #scroll = new FollowEnd(this);
  #shown: string | undefined;

  override updated(): void {
    const { watched } = loupe.conversation;
    // The point of the replay is its first pass, so that one stays in view.
    const isLive = watched?.end === null && watched.start.model.library !== 'replay';
    if (watched?.id !== this.#shown) this.#scroll.isFollowing = isLive;
    this.#shown = watched?.id;
  }

  override render() {
    const { watch, header, composer } = this.texts;
    const { conversation } = loupe;
    const { watched, running, request, isStepping, isPaused } = conversation;
    // A finished tour task does not hide the state of a real bridge.
    const shown = running ?? (loupe.bridge.url ? null : watched);
    const isSimulated = shown?.start.bridge === 'simulated';
    return html`
      <header class="stack">
        <div class="row">
          <div class="grow title">
            <h2 tabindex="-1" data-landing>${header.watch}</h2>
            <p class="muted clip">${watch.lead}</p>
          </div>
          <label class="row">
            <input
              type="checkbox"
              .checked=${isStepping}
              @change=${() => conversation.setStepping(!isStepping)}
            />
            ${watch.stepping}
          </label>
          <button
            class="primary"
            ?hidden=${!isStepping}
            ?disabled=${!isPaused}
            @click=${() => conversation.step()}
          >
            ${icon(StepForward)}${watch.step}
          </button>
          <button ?disabled=${!request} @click=${() => conversation.stop()}>
            ${icon(CircleStop)}${composer.stop}
          </button>
        </div>
        <loupe-diagram
          .acting=${actorOf(running)}
          .bridge=${isSimulated ? 'simulated' : loupe.bridge.status.kind}
        ></loupe-diagram>
      </header>
      <div class="scroller">
        <div class="column stack">
          ${watched ? keyed(watched.id, this.#turn(watched)) : this.#empty()}
        </div>
      </div>
    `;
  }

  #empty() {
    const { emptyTitle, empty } = this.texts.watch;
    const lines = (['model', 'agent', 'bridge'] as const).map(
      (actor, index) =>
        html`<p class="row ${actor}">${icon(ACTOR_ICONS[actor])}${empty[index]}</p>`,
    );
    return html`<div class="empty stack">
      <h3>${emptyTitle}</h3>
      ${lines}
    </div>`;
  }

  #turn(turn: Turn) {
    const { texts } = this;
    const { running, draft } = loupe.conversation;
    const isDrafting = turn === running && actorOf(turn) === 'model';
    const copied = copiedIn(turn);
    return html`
      <div class="row wrap">
        <h3 class="grow clip">${turn.start.text}</h3>
        ${guard([turn, texts], () => turnLabels(turn, texts, this.language))}
      </div>
      ${copied.length > 0 ? html`<p class="muted">${texts.work.copied(copied.length)}</p>` : nothing}
      <loupe-course .turn=${turn} .draft=${isDrafting ? draft : null}></loupe-course>
      ${this.#summary(turn)}
    `;
  }

  #summary(turn: Turn) {
    const { watch, turn: texts } = this.texts;
    const status = loupe.conversation.statusOf(turn);
    if (status === 'running' || status === 'asking')
      return loupe.conversation.isPaused ? html`<p class="muted">${texts.paused}</p>` : nothing;
    const outcome = turn.end?.outcome;
    const { estimated } = usageOf(turn.events);
    return html`
      ${outcome?.status === 'failed' ? html`<loupe-failure .failure=${outcome.failure}></loupe-failure>` : nothing}
      <p class="row wrap muted">
        ${statusTag(status, this.texts)}
        <span>${figuresOf(turn, this.texts, this.language)}</span>
      </p>
      ${erasedIn(turn) > 0 ? html`<p class="muted">${this.texts.memory.erasedFigures}</p>` : nothing}
      ${estimated ? html`<p class="muted">${watch.estimated}</p>` : nothing}
      ${turn.start.model.engine === 'demo' ? nothing : this.#capture()}
    `;
  }

  #capture() {
    const { capture } = this.texts.watch;
    const save = async () => {
      const events = await loupe.conversation.readWhole();
      if (events.ok) saveBlob(new Blob([asJsonLines(capturedIn(events.value))]), 'decisions.jsonl');
    };
    return html`
      <details>
        <summary>${capture.title}</summary>
        <p class="muted">${capture.hint}</p>
        <button @click=${save}>${icon(Download)}${capture.save}</button>
      </details>
    `;
  }
}
