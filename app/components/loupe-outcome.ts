import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { CircleAlert, Eraser, Info, Play, ShieldCheck, Unplug } from 'lucide';
import { isTour, type Outcome, type PayloadOf } from '../../workers/contracts/events.ts';
import { workOf, type Work } from '../../workers/contracts/work.ts';
import { loupe } from '../state/loupe.ts';
import { calledBridge, erasedIn, type Turn } from '../state/turns.ts';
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
import { approvalLines, slipLines } from './work/note-lines.ts';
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
      /* Work does not scroll along, and a long tree would hide the pause and an approval. */
      :host([detailed]) loupe-activity {
        position: sticky;
        bottom: 0;
        margin-bottom: -12px;
        padding-bottom: max(12px, env(safe-area-inset-bottom));
        background: var(--card);
      }
      #resume {
        justify-self: start;
      }
      .verdict {
        font-size: 14px;
      }
      b {
        font-weight: 600;
      }
      .verdict :is(.icon, strong) {
        color: var(--tone);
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
      ${status === 'cut-off' && !turn.end ? this.#cutOff() : nothing}
      ${turn.end && this.#end(turn.end, work)}
      ${this.latest && wasHalted(turn, status) ? this.#resume() : nothing}
      ${wantsLargerModel(turn) ? html`<loupe-larger-model .turn=${turn}></loupe-larger-model>` : nothing}
      ${work && status === 'done' && work.by !== 'skill' && !isTour(turn.start) ? html`<loupe-save-skill task=${turn.id} ?locked=${locked}></loupe-save-skill>` : nothing}
    `;
  }

  /** The steps above have said what came of each, so this says only what they do not. */
  #verdict(outcome: Outcome, work: Work) {
    const { verdicts } = this.texts.work;
    if (outcome.status === 'done') {
      const { decisions, open } = work.plan;
      const { basis, notes } = outcome.answer;
      const news = notes.filter((note) => !decisions.includes(note) && !open.includes(note));
      return html`<div class="stack" lang=${this.turn.start.language}>
        <p class="row note muted">${icon(ShieldCheck)}${basis}</p>
        ${news.map((note) => html`<p class="row note muted">${icon(Info)}${note}</p>`)}
      </div>`;
    }
    const { failure } = outcome;
    if (failure.code !== 'partial' && failure.code !== 'check-failed')
      return html`<loupe-failure .failure=${failure}></loupe-failure>`;
    const isPartial = failure.code === 'partial';
    const { title, text } = isPartial ? verdicts.partial : verdicts.failed;
    return html`
      <div class="row note verdict ${isPartial ? 'bridge' : 'bad'}">
        ${icon(CircleAlert)}
        <div class="grow">
          <strong>${title}</strong>
          <p>${text}</p>
          <details>
            <summary>${verdicts.details}</summary>
            <p class="muted" lang=${this.turn.start.language}>
              ${this.texts.message(failure.message)}
            </p>
          </details>
        </div>
      </div>
    `;
  }

  #cutOff() {
    const { work } = this.texts;
    return html`
      <div class="row note verdict bridge">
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
    const { memory } = this.texts;
    const { id, start, events } = this.turn;
    const erased = erasedIn(this.turn);
    const inSteps = work?.steps.flatMap(({ attempts }) => attempts.at(-1)?.end?.artifacts ?? []);
    const others = artifacts.filter((name) => !inSteps?.includes(name));
    return html`
      ${work ? nothing : approvalLines(events, this.texts)}
      ${work ? this.#verdict(outcome, work) : outcome.status === 'done' ? html`<loupe-answer .answer=${outcome.answer} .artifacts=${others} task=${id} spoken=${start.language} ?relayed=${calledBridge(events)}></loupe-answer>` : html`<loupe-failure .failure=${outcome.failure}></loupe-failure>`}
      ${outcome.status === 'done' && !work ? slipLines(events, this.texts) : nothing}
      ${erased > 0 ? html`<p class="row note muted">${icon(Eraser)}${memory.erased(erased)}. ${memory.erasedBecause}</p>` : nothing}
      ${others.length > 0 ? html`<loupe-artifacts .names=${others}></loupe-artifacts>` : nothing}
    `;
  }
}
