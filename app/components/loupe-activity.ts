import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Pause, Play } from 'lucide';
import { awaitedEffect } from '../../workers/contracts/work.ts';
import { loupe } from '../state/loupe.ts';
import { actorOf, jobOf } from '../state/turns.ts';
import { base } from '../styles/base.ts';
import { LoupeElement } from './element.ts';
import { icon } from './icon.ts';
import './work/loupe-approval.ts';

/** What the running task is doing, or what it waits for. */
@customElement('loupe-activity')
export class LoupeActivity extends LoupeElement {
  static override styles = [
    base,
    css`
      p.grow {
        flex-basis: 150px;
      }
    `,
  ];

  protected override readonly follows = [loupe.conversation, loupe.models.roles];

  @property({ type: Boolean }) pausable = false;

  override render() {
    const { running, isPaused, draft } = loupe.conversation;
    if (!running) return nothing;
    const effect = awaitedEffect(running.events);
    if (effect) return html`<loupe-approval .effect=${effect}></loupe-approval>`;
    const { turn } = this.texts;
    const actor = actorOf(running) ?? 'agent';
    const job = jobOf(running);
    const isLoading = Object.values(loupe.models.roles.seats).some(
      ({ kind }) => kind === 'loading',
    );
    const read = draft.kind === 'reading' ? draft.share : 0;
    const doing = job ? turn.job(job.done + 1, job.total) : turn.acting[actor];
    return html`
      <div class="stack">
        <div class="row wrap ${actor}">
          <span class="dot ${isPaused ? '' : 'pulse'}"></span>
          <p class="grow">${isPaused ? turn.paused : isLoading ? turn.waiting : doing}</p>
          ${this.#buttons()}
        </div>
        <progress
          class="model"
          aria-hidden="true"
          value=${job ? job.done / job.total : read}
          ?hidden=${!job && read === 0}
        ></progress>
      </div>
    `;
  }

  #buttons() {
    const { conversation, control } = loupe;
    const { request, isStepping, isPaused } = conversation;
    const { work, watch } = this.texts;
    const toggle = () => (isStepping ? conversation.setStepping(false) : control.pause());
    return html`
      <button ?hidden=${!isPaused} @click=${() => conversation.step()}>${watch.step}</button>
      <button ?hidden=${!this.pausable || !request} @click=${toggle}>
        ${icon(isStepping ? Play : Pause)}${isStepping ? work.proceed : work.pause}
      </button>
    `;
  }
}
