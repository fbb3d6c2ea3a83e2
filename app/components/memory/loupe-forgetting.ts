import { css, html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { loupe } from '../../state/loupe.ts';
import { base } from '../../styles/base.ts';
import { LoupeElement } from '../element.ts';
import { focusIn } from '../focus.ts';

/** Asks before an entry is forgotten, and says what that means. Fires `keep` if it is to stay. */
@customElement('loupe-forgetting')
export class LoupeForgetting extends LoupeElement {
  static override styles = [
    base,
    css`
      .stack {
        padding: 12px 14px;
        border-radius: 9px;
        background: color-mix(in srgb, var(--bad) 8%, transparent);
        font-size: 13.5px;
      }
      strong {
        display: block;
        font-weight: 600;
      }
      #forget {
        border-color: transparent;
        background: var(--bad);
        color: var(--card);
      }
    `,
  ];

  protected override readonly follows = [loupe.conversation];

  /** The entry's id. */
  @property() entry = '';
  /** '' in the chat, where the answer is the question and the keyboard stays in the composer. */
  @property() question = '';
  @state() private isErasing = false;

  override firstUpdated(): void {
    if (this.question) void focusIn(this, '#keep');
  }

  override render() {
    const { forget: texts } = this.texts.memory;
    const keep = () => this.dispatchEvent(new Event('keep'));
    return html`
      <div
        class="stack"
        role="group"
        aria-labelledby="warning"
        @keydown=${({ key }: KeyboardEvent) => key === 'Escape' && !this.isErasing && keep()}
      >
        <p id="warning">
          <strong>${this.question}</strong> ${texts.warning}
          ${this.question ? '' : texts.withEarlier}
        </p>
        <div class="row wrap">
          <button
            id="forget"
            ?disabled=${this.isErasing || !!loupe.conversation.request}
            @click=${this.#forget}
          >
            ${texts.confirm}
          </button>
          <button id="keep" ?disabled=${this.isErasing} @click=${keep}>${texts.keep}</button>
        </div>
      </div>
    `;
  }

  readonly #forget = async ({ detail: clicks }: MouseEvent) => {
    this.isErasing = true;
    await loupe.memory.entries.forget(this.entry);
    this.isErasing = false;
    // In the chat, this very turn is gone. After a tap, the composer would open the phone's keyboard.
    if (!this.question && clicks === 0) loupe.conversation.begin('');
  };
}
