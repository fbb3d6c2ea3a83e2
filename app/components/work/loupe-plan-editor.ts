import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { ArrowDown, ArrowUp, Plus, Trash2, type IconNode } from 'lucide';
import { CHECKS, type Check, type Subtask } from '../../../workers/contracts/plan.ts';
import type { PlanDraft } from '../../state/work/plan-draft.ts';
import { base } from '../../styles/base.ts';
import { fields } from '../../styles/fields.ts';
import { parts } from '../../styles/parts.ts';
import { LoupeElement } from '../element.ts';
import { icon } from '../icon.ts';
import { planStyle } from './plan-parts.ts';

/** The steps of a draft, to reword, add, remove and reorder. Fires `edit` with each new draft. */
@customElement('loupe-plan-editor')
export class LoupePlanEditor extends LoupeElement {
  static override styles = [
    base,
    parts,
    fields,
    planStyle,
    css`
      ol.stack {
        gap: 16px;
        margin-top: 4px;
      }
      li.row {
        align-items: start;
        gap: 10px;
      }
      .number {
        margin-top: 7px;
      }
      li .stack {
        gap: 4px;
      }
      .terms {
        gap: 4px 14px;
      }
      .terms .row {
        gap: 6px;
      }
      @media (pointer: fine) {
        .terms select {
          height: 30px;
          font-size: 13px;
        }
        .terms button {
          min-height: 30px;
        }
      }
      button.need {
        min-width: 30px;
        padding: 0;
        border-color: var(--line);
        font-size: 13px;
      }
      button.need[aria-pressed='true'] {
        border-color: var(--accent);
        background: color-mix(in srgb, var(--accent) 13%, var(--card));
        color: var(--ink);
      }
      .terms .actions {
        gap: 0;
        margin-left: auto;
      }
      .hint {
        margin: 8px 0 0 32px;
      }
      #add {
        margin: 4px 0 0 -7px;
      }
    `,
  ];

  @property({ attribute: false }) draft!: PlanDraft;
  /** What takes the focus after the next update: the first of these that can. */
  #landings = ['textarea'];

  override updated(): void {
    const found = this.#landings.map((selector) =>
      this.renderRoot.querySelector<HTMLElement>(`${selector}:enabled`),
    );
    found.find(Boolean)?.focus();
    this.#landings = [];
  }

  override render() {
    const { draft } = this;
    const add = () => this.#edit(draft.add(), 'li:last-child textarea');
    return html`
      <ol class="stack" role="list">
        ${repeat(
          draft.plan.subtasks,
          ({ id }) => id,
          (subtask, at) => this.#step(subtask, at + 1),
        )}
      </ol>
      <p class="muted hint" ?hidden=${draft.plan.subtasks.every(({ needs }) => needs.length === 0)}>
        ${this.texts.work.review.order}
      </p>
      <button id="add" class="quiet" ?disabled=${draft.isFull} @click=${add}>
        ${icon(Plus)}${this.texts.work.review.add}
      </button>
    `;
  }

  #step(subtask: Subtask, number: number) {
    const { draft } = this;
    const { id, text, check } = subtask;
    const { work } = this.texts;
    const valueOf = ({ target }: Event) => (target as HTMLInputElement).value;
    const checks = CHECKS.map(
      (it) => html`<option value=${it} .selected=${live(it === check)}>${work.checks[it]}</option>`,
    );
    return html`
      <li id="step-${id}" class="row">
        <span class="number" aria-hidden="true">${number}</span>
        <div class="grow stack" role="group" aria-label=${work.step(number)}>
          <textarea
            rows="1"
            spellcheck="false"
            aria-label=${work.step(number)}
            placeholder=${work.review.placeholder}
            .value=${live(text)}
            @input=${(event: Event) => this.#edit(draft.reword(id, valueOf(event)))}
          ></textarea>
          <div class="row wrap terms">
            <div class="row">
              <label class="muted" for="check-${id}">${work.check}</label>
              <select
                id="check-${id}"
                @change=${(event: Event) => this.#edit(draft.setCheck(id, valueOf(event) as Check))}
              >
                ${checks}
              </select>
            </div>
            ${number > 1 ? this.#needs(subtask) : nothing}
            <div class="row actions">${this.#actions(id)}</div>
          </div>
        </div>
      </li>
    `;
  }

  #needs({ id, needs }: Subtask) {
    const { work } = this.texts;
    const offered = this.draft
      .offeredNeeds(id)
      .map(
        (other, at) => html`
          <button
            class="need"
            title=${other.text}
            aria-label=${work.buildsOn([at + 1])}
            aria-pressed=${needs.includes(other.id)}
            @click=${() => this.#edit(this.draft.toggleNeed(id, other.id))}
          >
            ${at + 1}
          </button>
        `,
      );
    return html`<div class="row wrap muted">${work.needs} ${offered}</div>`;
  }

  #actions(id: number) {
    const { draft } = this;
    const { review } = this.texts.work;
    const own = `#step-${id}`;
    const button = (name: 'up' | 'down' | 'remove', shape: IconNode, act: (() => void) | false) =>
      html`<button
        class="quiet ${name}"
        title=${review[name]}
        aria-label=${review[name]}
        ?disabled=${!act}
        @click=${act || nothing}
      >
        ${icon(shape)}
      </button>`;
    const move = (by: -1 | 1, name: string) =>
      draft.canMove(id, by) &&
      (() => this.#edit(draft.move(id, by), `${own} .${name}`, `${own} textarea`));
    return [
      button('up', ArrowUp, move(-1, 'up')),
      button('down', ArrowDown, move(1, 'down')),
      button('remove', Trash2, () => this.#edit(draft.remove(id), '#add')),
    ];
  }

  #edit(detail: PlanDraft, ...landings: string[]): void {
    this.#landings = landings;
    this.dispatchEvent(new CustomEvent('edit', { detail }));
  }
}
