import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Eraser, Play, RotateCcw, Unplug } from 'lucide';
import { payloadsOf, type PayloadOf } from '../../workers/contracts/events.ts';
import { workOf, type Work } from '../../workers/contracts/work.ts';
import { loupe } from '../state/loupe.ts';
import { erasedIn, type Turn } from '../state/turns.ts';
import { isLive, wantsLargerModel, wasHalted, type TaskStatus } from '../state/work/status.ts';
import { base } from '../styles/base.ts';
import { parts } from '../styles/parts.ts';
import { LoupeElement } from './element.ts';
import { focusAround } from './focus.ts';
import { icon } from './icon.ts';
import './loupe-activity.ts';
import './loupe-answer.ts';
import './loupe-artifacts.ts';
import './loupe-failure.ts';
import './work/loupe-larger-model.ts';
import './work/loupe-plan-review.ts';
import './work/loupe-plan.ts';
import './work/loupe-save-skill.ts';

/** What has come of a task so far, and what the user can do next. Chat and Work both show it. */
@customElement('loupe-outcome')
export class LoupeOutcome extends LoupeElement {
  static override styles = [
    base,
    parts,
    css`
      :host {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 10px;
      }
      loupe-plan + * {
        padding-top: 12px;
        border-top: 1px solid var(--line);
      }
      #resume {
        justify-self: start;
      }
      .cut-off {
        font-size: 14px;
      }
      .cut-off :is(.icon, strong) {
        color: var(--bridge);
        font-weight: 600;
      }
    `,
  ];

  @property({ attribute: false }) turn!: Turn;
  @property() status: TaskStatus = 'done';
  @property({ type: Boolean }) latest = false;
  /** While a task runs, no other can begin. */
  @property({ type: Boolean }) locked = false;
  /** With each step's check, attempts and decisions. */
  @property({ type: Boolean }) detailed = false;

  override render() {
    const { turn, status, locked, detailed } = this;
    const work = workOf(turn.events);
    if (work && status === 'waiting')
      return html`<loupe-plan-review
        .turn=${turn}
        .plan=${work.plan}
        ?locked=${locked}
      ></loupe-plan-review>`;
    return html`
      ${work ? html`<loupe-plan .turn=${turn} .work=${work} .status=${status} ?locked=${locked} ?detailed=${detailed}></loupe-plan>` : nothing}
      ${isLive(status) ? html`<loupe-activity ?pausable=${!!work || detailed}></loupe-activity>` : nothing}
      ${status === 'cut-off' ? this.#cutOff() : nothing} ${turn.end && this.#end(turn.end, work)}
      ${this.latest && wasHalted(turn, status) ? this.#resume() : nothing}
      ${wantsLargerModel(turn) ? html`<loupe-larger-model .turn=${turn}></loupe-larger-model>` : nothing}
      ${work && status === 'done' && work.by !== 'skill' && !turn.start.bridge ? html`<loupe-save-skill task=${turn.id} ?locked=${locked}></loupe-save-skill>` : nothing}
    `;
  }

  #cutOff() {
    const { work } = this.texts;
    return html`
      <div class="row note cut-off">
        ${icon(Unplug)}
        <div class="grow">
          <strong>${work.statuses['cut-off']}</strong>
          <p>${work.cutOff}</p>
        </div>
      </div>
    `;
  }

  #resume() {
    const resume = () => {
      focusAround(this);
      void loupe.resume('ask');
    };
    return html`<button id="resume" class="primary" ?disabled=${this.locked} @click=${resume}>
      ${icon(Play)}${this.texts.work.resume}
    </button>`;
  }

  #end({ outcome, artifacts }: PayloadOf<'task.ended'>, work: Work | null) {
    const { turn: texts, watch, memory } = this.texts;
    const { id, start, events } = this.turn;
    const erased = erasedIn(this.turn);
    const inSteps = work?.steps.flatMap(({ attempts }) => attempts.at(-1)?.end?.artifacts ?? []);
    const others = artifacts.filter((name) => !inSteps?.includes(name));
    const slips = payloadsOf(events, 'reply.rejected').map(
      ({ pass, mistake }) =>
        html`<p class="row note muted">
          ${icon(RotateCcw)}${texts.corrected(watch.pass(pass), watch.mistakes[mistake.kind])}
        </p>`,
    );
    return html`
      ${outcome.status === 'done' ? html`<loupe-answer .answer=${outcome.answer} .artifacts=${others} task=${id} spoken=${start.language}></loupe-answer>` : html`<loupe-failure .failure=${outcome.failure}></loupe-failure>`}
      ${outcome.status === 'done' ? slips : nothing}
      ${erased > 0 ? html`<p class="row note muted">${icon(Eraser)}${memory.erased(erased)}. ${memory.erasedBecause}</p>` : nothing}
      ${others.length > 0 ? html`<loupe-artifacts .names=${others}></loupe-artifacts>` : nothing}
    `;
  }
}
