import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { ChartColumn, RotateCcw, ShieldCheck } from 'lucide';
import type { PayloadOf } from '../../../workers/contracts/events.ts';
import type { Failure } from '../../../workers/contracts/failure.ts';
import type { Plan } from '../../../workers/contracts/plan.ts';
import type { Attempt, Step } from '../../../workers/contracts/work.ts';
import { loupe } from '../../state/loupe.ts';
import { calledBridge, type Turn } from '../../state/turns.ts';
import { forkPointsIn } from '../../state/work/forks.ts';
import { isTakenOver, numberOf, shownStatusOf, type TaskStatus } from '../../state/work/status.ts';
import { base } from '../../styles/base.ts';
import { parts } from '../../styles/parts.ts';
import { dotted } from '../../text/format.ts';
import { LoupeElement } from '../element.ts';
import { focusAround } from '../focus.ts';
import { icon } from '../icon.ts';
import '../loupe-answer.ts';
import '../loupe-artifacts.ts';
import '../loupe-failure.ts';
import { approvalLines, slipLines } from './note-lines.ts';
import './loupe-decisions.ts';
import { planStyle, termsOf } from './plan-parts.ts';
import { markStyle, stepMark } from './status-marks.ts';

/** One subtask of a plan, with its result. */
@customElement('loupe-step')
export class LoupeStep extends LoupeElement {
  static override styles = [
    base,
    parts,
    planStyle,
    markStyle,
    css`
      :host {
        display: grid;
        grid-template-columns: 30px minmax(0, 1fr);
        align-items: start;
      }
      .mark {
        margin-top: 1px;
      }
      .stack {
        gap: 6px;
      }
      header.row {
        align-items: start;
      }
      #subject {
        font-weight: 550;
      }
      #subject.waiting,
      #subject.skipped {
        color: var(--muted);
        font-weight: 400;
      }
      header button {
        margin: -6px -8px -6px 0;
        font-size: 13px;
      }
      .miss {
        color: var(--bad);
        font-size: 14px;
      }
      .attempt {
        padding: 8px 12px;
        border: 1px solid var(--line);
        border-radius: 9px;
      }
      @media (max-width: 600px) {
        header .label {
          display: none;
        }
      }
    `,
  ];

  @property({ attribute: false }) step!: Step;
  @property({ attribute: false }) plan!: Plan;
  @property({ attribute: false }) turn!: Turn;
  @property() status: TaskStatus = 'done';
  @property({ type: Boolean }) locked = false;
  @property({ type: Boolean }) detailed = false;

  override render() {
    const { step, plan, texts, detailed } = this;
    const { subtask, attempts } = step;
    const shown = shownStatusOf(step, this.status);
    const last = attempts.at(-1);
    const facts = [
      shown === 'skipped' && texts.work.skipped,
      detailed && termsOf(subtask, plan, texts),
      !detailed && attempts.length > 1 && texts.work.attempt(attempts.length),
      isTakenOver(step, this.turn) && texts.work.takenOver,
    ].filter(Boolean);
    return html`
      ${stepMark(shown, texts)}
      <div class="stack">
        <header class="row">
          <div class="grow">
            <p id="subject" class=${shown} lang=${this.turn.start.language}>
              ${detailed ? `${numberOf(subtask.id, plan)}. ` : ''}${subtask.text}
            </p>
            <p class="muted" ?hidden=${facts.length === 0}>${facts.join(' · ')}</p>
          </div>
          ${this.turn.end && last && (detailed || shown === 'failed') ? this.#retry() : nothing}
        </header>
        ${last && approvalLines(last.events, texts)} ${last?.end && this.#result(last.end)}
        ${last && shown === 'passed' ? slipLines(last.events, texts) : nothing}
        ${detailed ? attempts.map((attempt, at) => this.#attempt(attempt, at + 1)) : nothing}
      </div>
    `;
  }

  #retry() {
    const { retry, retryShort } = this.texts.work;
    const again = () => {
      focusAround(this);
      void loupe.control.branch({ task: this.turn.id, how: 'retry', step: this.step.subtask.id });
    };
    return html`
      <button
        class="quiet"
        title=${retry}
        aria-label=${retry}
        aria-describedby="subject"
        ?disabled=${this.locked}
        @click=${again}
      >
        ${icon(RotateCcw)}<span class="label">${retryShort}</span>
      </button>
    `;
  }

  #result({ outcome, artifacts, checked }: PayloadOf<'step.ended'>) {
    const { id, start } = this.turn;
    const isDrawnLater =
      outcome.status === 'done' && this.step.subtask.check === 'chart' && artifacts.length === 0;
    const isRelayed = calledBridge(this.step.attempts.at(-1)?.events ?? []);
    const isChecked = this.detailed && outcome.status === 'done' && checked !== '';
    return html`
      ${outcome.status === 'done' ? html`<loupe-answer compact .answer=${outcome.answer} .artifacts=${artifacts} task=${id} spoken=${start.language} ?relayed=${isRelayed}></loupe-answer>` : this.#failure(outcome.failure)}
      ${isDrawnLater ? html`<p class="row note muted">${icon(ChartColumn)}${this.texts.work.chartLater}</p>` : nothing}
      ${artifacts.length > 0 ? html`<loupe-artifacts .names=${artifacts}></loupe-artifacts>` : nothing}
      ${
        isChecked
          ? html`<p class="row note muted">
              ${icon(ShieldCheck)}<span><b>${this.texts.work.checked}:</b> ${checked}</span>
            </p>`
          : nothing
      }
    `;
  }

  /** A check words its own miss, in the task's language. */
  #failure(failure: Failure) {
    return ['check-failed', 'not-found', 'no-tool'].includes(failure.code)
      ? html`<p class="miss" lang=${this.turn.start.language}>
          ${this.texts.message(failure.message)}
        </p>`
      : html`<loupe-failure .failure=${failure}></loupe-failure>`;
  }

  #attempt({ start, events, end }: Attempt, number: number) {
    const { work, models } = this.texts;
    const points = forkPointsIn(events);
    const decisions = html`<loupe-decisions
      task=${this.turn.id}
      .points=${points}
      ?hidden=${points.length === 0}
      ?locked=${this.locked}
    ></loupe-decisions>`;
    if (this.step.attempts.length === 1 && start.role === 'guardian') return decisions;
    const shown = !end ? null : end.outcome.status === 'done' ? 'passed' : 'failed';
    const facts = [models.roles[start.role].name, shown && work.stepStatuses[shown]];
    return html`
      <div class="stack attempt">
        <p class="muted"><b>${work.attempt(number)}</b> · ${dotted(...facts)}</p>
        ${start.reason ? html`<p class="muted">${work.because}: ${this.texts.message(start.reason)}</p>` : nothing}
        ${decisions}
      </div>
    `;
  }
}
