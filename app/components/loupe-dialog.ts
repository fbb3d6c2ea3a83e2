import { css, html, type PropertyValues } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { X } from 'lucide';
import { base } from '../styles/base.ts';
import { LoupeElement } from './element.ts';
import { focused } from './focus.ts';
import { icon } from './icon.ts';

/** A modal dialog, which its owner removes on `close`. On a phone it is a sheet. */
@customElement('loupe-dialog')
export class LoupeDialog extends LoupeElement {
  static override styles = [
    base,
    css`
      dialog {
        width: var(--dialog-width, 600px);
        max-width: 100%;
        max-height: 90dvh;
        padding: 0;
        outline: 0;
        border: 1px solid var(--line);
        border-radius: 16px;
        background: var(--page);
        color: inherit;
        box-shadow: 0 24px 60px #0004;
      }
      dialog::backdrop {
        background: #0007;
      }
      .sheet {
        padding: 12px 20px 20px;
      }
      h2 {
        font-size: 18px;
      }
      .row button {
        margin-right: -8px;
      }
      @media (max-width: 620px) {
        dialog {
          margin-bottom: 0;
          border-radius: 16px 16px 0 0;
        }
      }
    `,
  ];

  @property() heading = '';
  @query('dialog') private dialog!: HTMLDialogElement;
  readonly #opener = focused();

  override firstUpdated(): void {
    this.dialog.showModal();
  }

  /** The browser gives the focus back only if the dialog was closed, and not if it was removed. */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#opener?.focus({ preventScroll: true });
  }

  /** The button that led to other content is gone with the old. */
  override updated(changed: PropertyValues<this>): void {
    if (changed.get('heading')) this.dialog.focus();
  }

  override render() {
    const closeOnBackdrop = (event: Event) => event.target === this.dialog && this.dialog.close();
    return html`
      <dialog
        aria-labelledby="heading"
        @close=${() => this.dispatchEvent(new Event('close'))}
        @pointerdown=${closeOnBackdrop}
      >
        <div class="sheet">
          <div class="row">
            <h2 id="heading" class="grow">${this.heading}</h2>
            <button
              class="quiet"
              aria-label=${this.texts.common.close}
              @click=${() => this.dialog.close()}
            >
              ${icon(X)}
            </button>
          </div>
          <slot></slot>
        </div>
      </dialog>
    `;
  }
}
