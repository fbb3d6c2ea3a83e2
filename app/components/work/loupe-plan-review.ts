import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Pencil, Play } from 'lucide';
import { inOrder, type Plan } from '../../../workers/contracts/plan.ts';
import { loupe } from '../../state/loupe.ts';
import type { Turn } from '../../state/turns.ts';
import { PlanDraft } from '../../state/work/plan-draft.ts';
import { isTakenUp } from '../../state/work/status.ts';
import { base } from '../../styles/base.ts';
import { parts } from '../../styles/parts.ts';
import { LoupeElement } from '../element.ts';
import { focusAround, focusIn } from '../focus.ts';
import { icon } from '../icon.ts';
import './loupe-plan-editor.ts';
import { caveats, outline, planStyle } from './plan-parts.ts';

/** A plan that waits for the user's word. */
@customElement('loupe-plan-review')
export class LoupePlanReview extends LoupeElement {
  static override styles = [base, parts, planStyle];

  protected override readonly follows = [loupe.conversation];

  @property({ attribute: false }) turn!: Turn;
  @property({ attribute: false }) plan!: Plan;
  @property({ type: Boolean }) locked = false;
  @state() private draft: PlanDraft | null = null;

  override render() {
    const { plan, draft, texts } = this;
    const { review } = texts.work;
    if (isTakenUp(this.turn, loupe.conversation.turns))
      return html`<details>
        <summary>${review.takenUp}</summary>
        ${outline(plan, texts)}
      </details>`;
    const flaw = draft?.flaw;
    const change = ({ detail }: CustomEvent<PlanDraft>) => (this.draft = detail);
    return html`
      <div class="stack">
        <h3>${review.title}</h3>
        ${caveats(plan, texts)}
        ${draft ? html`<loupe-plan-editor .draft=${draft} @edit=${change}></loupe-plan-editor>` : outline(plan, texts)}
        <div class="row wrap">
          <button
            class="primary"
            aria-describedby="flaw"
            ?disabled=${this.locked || !!flaw}
            @click=${this.#begin}
          >
            ${icon(Play)}${review.begin}
          </button>
          <button id="edit" class=${draft ? 'quiet' : ''} @click=${this.#toggle}>
            ${draft ? texts.common.cancel : html`${icon(Pencil)}${review.edit}`}
          </button>
          <p id="flaw" class="muted" role="status">${flaw ? review.flaws[flaw] : nothing}</p>
        </div>
      </div>
    `;
  }

  readonly #toggle = () => {
    const { plan } = this;
    this.draft = this.draft ? null : new PlanDraft({ ...plan, subtasks: inOrder(plan.subtasks) });
    if (!this.draft) void focusIn(this, '#edit');
  };

  readonly #begin = () => {
    focusAround(this);
    void loupe.control.begin(this.draft?.plan ?? this.plan);
  };
}
