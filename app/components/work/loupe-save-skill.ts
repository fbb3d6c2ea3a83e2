import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Workflow } from 'lucide';
import type { Failure } from '../../../workers/contracts/failure.ts';
import { loupe } from '../../state/loupe.ts';
import { base } from '../../styles/base.ts';
import { fields } from '../../styles/fields.ts';
import { parts } from '../../styles/parts.ts';
import { LoupeElement } from '../element.ts';
import { focusIn } from '../focus.ts';
import { icon } from '../icon.ts';
import '../loupe-failure.ts';

/** Offers to keep a plan that passed, under a name of the user's. */
@customElement('loupe-save-skill')
export class LoupeSaveSkill extends LoupeElement {
  static override styles = [
    base,
    parts,
    fields,
    css`
      input.grow {
        flex-basis: 160px;
      }
      .saved {
        font-size: 14px;
      }
      .saved .icon {
        color: var(--accent);
      }
    `,
  ];

  protected override readonly follows = [loupe.memory.skills];

  @property() task = '';
  @property({ type: Boolean }) locked = false;
  /** Null until the user takes the offer up. */
  @state() private name: string | null = null;
  @state() private isSaving = false;
  @state() private failure: Failure | null = null;

  override render() {
    const { skill } = this.texts.work;
    const { name } = this;
    const saved = loupe.memory.skills.value?.get(this.task);
    if (saved)
      return html`<p class="row note saved" role="status">
        ${icon(Workflow)}
        <span>
          ${skill.saved(saved.title)}
          <button id="show" class="link" @click=${() => loupe.memory.showEntry(saved)}>
            ${skill.show}
          </button>
        </span>
      </p>`;
    if (name !== null) return this.#form(name);
    const open = () => {
      this.name = '';
      void focusIn(this, 'input');
    };
    return html`<button id="open" ?disabled=${this.locked} @click=${open}>
      ${icon(Workflow)}${skill.save}
    </button>`;
  }

  #form(name: string) {
    const { work, common } = this.texts;
    return html`
      <form
        class="stack field"
        @submit=${this.#save}
        @keydown=${({ key }: KeyboardEvent) => key === 'Escape' && this.#close()}
      >
        <label class="muted" for="name">${work.skill.name}</label>
        <div class="row wrap">
          <input
            id="name"
            class="grow"
            type="text"
            autocomplete="off"
            maxlength="60"
            aria-describedby="hint"
            .value=${name}
            @input=${({ target }: Event) => (this.name = (target as HTMLInputElement).value)}
          />
          <button class="primary" ?disabled=${!name.trim() || this.isSaving || this.locked}>
            ${common.save}
          </button>
          <button type="button" class="quiet" @click=${this.#close}>${common.cancel}</button>
        </div>
        <p id="hint" class="muted">${work.skill.hint}</p>
        ${this.failure ? html`<loupe-failure role="alert" .failure=${this.failure}></loupe-failure>` : nothing}
      </form>
    `;
  }

  readonly #close = () => {
    [this.name, this.failure] = [null, null];
    void focusIn(this, '#open');
  };

  readonly #save = async (event: SubmitEvent) => {
    event.preventDefault();
    this.isSaving = true;
    const result = await loupe.control.saveSkill(this.task, this.name ?? '');
    const { skills } = loupe.memory;
    if (result.ok && !skills.value?.has(this.task)) await skills.nextChange();
    this.isSaving = false;
    if (result.ok) this.name = null;
    this.failure = result.ok ? null : result.error;
    void focusIn(this, result.ok ? '#show' : 'input');
  };
}
