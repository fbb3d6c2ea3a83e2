import { css, html, nothing } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { ArrowUp, CircleStop, Paperclip } from 'lucide';
import { loupe } from '../state/loupe.ts';
import { base } from '../styles/base.ts';
import { LoupeElement } from './element.ts';
import { icon } from './icon.ts';
import { pickedFrom } from './picking.ts';

@customElement('loupe-composer')
export class LoupeComposer extends LoupeElement {
  static override styles = [
    base,
    css`
      form.card {
        align-items: end;
        gap: 4px;
        padding: 6px;
        border-color: var(--line-field);
        border-radius: 14px;
      }
      form:has(textarea:focus) {
        /* It shows where the system sets all colours, which drops shadows. */
        outline: 2px solid transparent;
        border-color: var(--accent);
        box-shadow: 0 0 0 3px color-mix(in srgb, var(--accent) 18%, transparent);
      }
      textarea {
        max-height: 160px;
        padding: 7px 2px;
        border: 0;
        background: none;
        /* Below 16px, iOS zooms in on focus. */
        font-size: 16px;
        resize: none;
        field-sizing: content;
      }
      textarea:focus-visible {
        outline: 0;
      }
      textarea::placeholder {
        color: var(--muted);
      }
      form button {
        width: 38px;
        min-height: 38px;
        padding: 0;
        font-size: 16px;
      }
    `,
  ];

  protected override readonly follows = [loupe.conversation];

  @state() private text = '';
  @query('input') private picker!: HTMLInputElement;

  override firstUpdated(): void {
    loupe.conversation.begin = (opening) => {
      this.text = opening + this.text.replace(opening, '');
      this.renderRoot.querySelector('textarea')?.focus();
    };
  }

  override render() {
    const { composer, work } = this.texts;
    const { conversation, control } = loupe;
    const isBlank = !this.text.trim();
    return html`
      <form class="card row" @submit=${this.#send}>
        <input type="file" multiple hidden @change=${this.#addPicked} />
        <button
          type="button"
          class="quiet"
          title=${composer.addFiles}
          aria-label=${composer.addFiles}
          @click=${() => this.picker.click()}
        >
          ${icon(Paperclip)}
        </button>
        <textarea
          class="grow"
          rows="1"
          enterkeyhint="send"
          spellcheck="false"
          aria-label=${composer.label}
          placeholder=${control.canSteer ? work.steer.placeholder : composer.placeholder}
          .value=${live(this.text)}
          @input=${(event: InputEvent) => (this.text = (event.target as HTMLTextAreaElement).value)}
          @keydown=${this.#sendOnEnter}
        ></textarea>
        ${
          conversation.request
            ? html`<button
                type="button"
                aria-label=${composer.stop}
                title=${composer.stop}
                @click=${() => conversation.stop()}
              >
                ${icon(CircleStop)}
              </button>`
            : nothing
        }
        ${!conversation.request || (control.canSteer && !isBlank) ? html`<button class="primary" aria-label=${composer.send} ?disabled=${isBlank}>${icon(ArrowUp)}</button>` : nothing}
      </form>
    `;
  }

  readonly #sendOnEnter = (event: KeyboardEvent) => {
    if (event.key === 'Enter' && !event.shiftKey && !event.isComposing) void this.#send(event);
  };

  readonly #send = async (event: Event) => {
    event.preventDefault();
    const { text } = this;
    if (!text.trim() || (loupe.conversation.request && !loupe.control.canSteer)) return;
    this.text = '';
    // A task that never began is in no log, so its words come back.
    if (!(await loupe.control.say(text))) this.text ||= text;
  };

  readonly #addPicked = async () => {
    await loupe.files.add(pickedFrom(this.picker.files));
    this.picker.value = '';
  };
}
