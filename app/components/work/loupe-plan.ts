import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { MessageSquareText, Target } from 'lucide';
import { payloadsOf } from '../../../workers/contracts/events.ts';
import type { Work } from '../../../workers/contracts/work.ts';
import { loupe } from '../../state/loupe.ts';
import type { Turn } from '../../state/turns.ts';
import { isLive, passedIn, type TaskStatus } from '../../state/work/status.ts';
import { base } from '../../styles/base.ts';
import { parts } from '../../styles/parts.ts';
import { LoupeElement } from '../element.ts';
import { icon } from '../icon.ts';
import './loupe-step.ts';
import { caveats, planStyle } from './plan-parts.ts';
import { statusTag } from './status-marks.ts';

/** A plan as it runs: a checklist of its steps. */
@customElement('loupe-plan')
export class LoupePlan extends LoupeElement {
  static override styles = [
    base,
    parts,
    planStyle,
    css`
      ol {
        margin: 4px 0 2px;
      }
      li {
        position: relative;
      }
      li:not(:last-child) {
        padding-bottom: 14px;
      }
      li:not(:last-child)::before {
        position: absolute;
        inset: 25px auto 2px 9.5px;
        border-left: 1px solid var(--line-strong);
        content: '';
      }
      header.row {
        row-gap: 0;
      }
      h3.grow {
        flex-basis: auto;
        font-size: 14px;
      }
    `,
  ];

  protected override readonly follows = [loupe.control];

  @property({ attribute: false }) turn!: Turn;
  @property({ attribute: false }) work!: Work;
  @property() status: TaskStatus = 'done';
  @property({ type: Boolean }) locked = false;
  @property({ type: Boolean }) detailed = false;

  override render() {
    const { turn, work, status, texts, detailed } = this;
    const { plan, steps, by } = work;
    const items = repeat(
      steps,
      ({ subtask }) => subtask.id,
      (step) => html`
        <li>
          <loupe-step
            .step=${step}
            .plan=${plan}
            .turn=${turn}
            .status=${status}
            ?locked=${this.locked}
            ?detailed=${detailed}
          ></loupe-step>
        </li>
      `,
    );
    const isReworded = plan.understood !== turn.start.text;
    return html`
      <div class="stack">
        <header class="row wrap">
          <h3 class="grow">${texts.work.passed(passedIn(work), steps.length)}</h3>
          ${detailed ? html`<span class="muted">${texts.work.authors[by]}</span>` : statusTag(status, texts)}
        </header>
        ${
          detailed || isReworded
            ? html`<p class="row note muted">
                ${icon(Target)}<span><b>${texts.work.understood}:</b> ${plan.understood}</span>
              </p>`
            : nothing
        }
        ${caveats(plan, texts)}
        <ol role="list">
          ${items}
        </ol>
        ${this.#messages()}
      </div>
    `;
  }

  #messages() {
    const { steer } = this.texts.work;
    const line = (label: string) => (message: { text: string }) =>
      html`<p class="row note muted">
        ${icon(MessageSquareText)}<span><b>${label}:</b> ${message.text}</span>
      </p>`;
    const said = payloadsOf(this.turn.events, 'user.steered');
    const pending = isLive(this.status) ? loupe.control.pending : [];
    return [...said.map(line(steer.said)), ...pending.map(line(steer.pending))];
  }
}
