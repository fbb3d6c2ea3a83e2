import { css, html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { MEMORY_KINDS, type MemoryEntry } from '../../../workers/contracts/memory.ts';
import type { Wording } from '../../../workers/contracts/memory-api.ts';
import { loupe } from '../../state/loupe.ts';
import { base } from '../../styles/base.ts';
import { parts } from '../../styles/parts.ts';
import { LoupeElement } from '../element.ts';
import { focusIn } from '../focus.ts';

/** Writes a new entry, or new words for one. Fires `close` once saved or cancelled. */
@customElement('loupe-entry-form')
export class LoupeEntryForm extends LoupeElement {
  static override styles = [
    base,
    parts,
    css`
      label.stack {
        gap: 3px;
      }
      .fields {
        display: grid;
        grid-template-columns: minmax(0, 150px) minmax(0, 1fr);
        gap: 10px;
      }
      textarea {
        min-height: 84px;
        max-height: 50dvh;
        padding: 7px 10px;
        border: 1px solid var(--line-field);
        border-radius: 9px;
        background: var(--card);
        resize: vertical;
        field-sizing: content;
      }
      @media (pointer: coarse) {
        textarea {
          font-size: 16px;
        }
      }
    `,
  ];

  protected override readonly follows = [loupe.conversation];

  /** Null for a new one. */
  @property({ attribute: false }) entry: MemoryEntry | null = null;
  @state() private wording: Wording = { kind: 'fact', title: '', text: '' };
  @state() private isSaving = false;

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.hasUpdated) return;
    const { kind = loupe.memory.entries.kind ?? 'fact', title = '', text = '' } = this.entry ?? {};
    this.wording = { kind, title, text };
    void focusIn(this, 'textarea');
  }

  override render() {
    const { memory, common } = this.texts;
    const { kind, title, text } = this.wording;
    const set =
      (field: keyof Wording) =>
      ({ target }: Event) =>
        (this.wording = { ...this.wording, [field]: (target as HTMLInputElement).value });
    const kinds = MEMORY_KINDS.map(
      (it) => html`<option value=${it} ?selected=${it === kind}>${memory.kinds[it].one}</option>`,
    );
    return html`
      <form
        class="stack"
        aria-label=${this.entry ? memory.edit : memory.add}
        @submit=${this.#save}
        @keydown=${({ key }: KeyboardEvent) => key === 'Escape' && this.#close()}
      >
        <label class="stack">
          <span class="muted">${memory.form.text}</span>
          <textarea spellcheck="false" .value=${text} @input=${set('text')}></textarea>
        </label>
        <div class="fields">
          <label class="stack">
            <span class="muted">${memory.form.kind}</span>
            <select @change=${set('kind')}>
              ${kinds}
            </select>
          </label>
          <label class="stack">
            <span class="muted">${memory.form.title}</span>
            <input type="text" spellcheck="false" .value=${title} @input=${set('title')} />
          </label>
        </div>
        <div class="row wrap">
          <button
            class="primary"
            ?disabled=${!text.trim() || this.isSaving || !!loupe.conversation.request}
          >
            ${common.save}
          </button>
          <button type="button" class="quiet" @click=${this.#close}>${common.cancel}</button>
          <span class="muted" ?hidden=${!this.entry}
            >${this.entry?.skill ? this.texts.work.skill.keepsSteps : memory.form.keepsOld}</span
          >
        </div>
      </form>
    `;
  }

  readonly #close = () => this.dispatchEvent(new Event('close'));

  readonly #save = async (event: SubmitEvent) => {
    event.preventDefault();
    this.isSaving = true;
    if (await loupe.memory.entries.write(this.wording, this.entry?.id)) this.#close();
    this.isSaving = false;
  };
}
