import { css, html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { join } from 'lit/directives/join.js';
import { Check, Copy } from 'lucide';
import { base } from '../../styles/base.ts';
import { parts } from '../../styles/parts.ts';
import { LoupeElement } from '../element.ts';
import { icon } from '../icon.ts';

const COPIED_MS = 2000;

/** A line to take to the terminal or into a file. */
@customElement('loupe-snippet')
export class LoupeSnippet extends LoupeElement {
  static override styles = [
    base,
    parts,
    css`
      .row {
        position: relative;
        gap: 0;
        border: 1px solid var(--line);
        border-radius: 9px;
        background: var(--inset);
      }
      pre {
        padding: 8px 0 8px 12px;
        font-size: 13px;
        user-select: all;
      }
      /* Or a line would break after the dashes of an option. */
      pre span {
        display: inline-block;
      }
    `,
  ];

  @property() text = '';
  @state() private isCopied = false;

  override render() {
    const { copy, copied } = this.texts.bridge.setUp;
    const label = copy(this.text);
    const words = this.text.split(' ').map((word) => html`<span>${word}</span>`);
    return html`
      <div class="row">
        <pre class="grow" translate="no">${join(words, ' ')}</pre>
        <button class="quiet" title=${label} aria-label=${label} @click=${this.#copy}>
          ${icon(this.isCopied ? Check : Copy)}
        </button>
        <span class="unseen" role="status">${this.isCopied ? copied : ''}</span>
      </div>
    `;
  }

  readonly #copy = async () => {
    try {
      await navigator.clipboard.writeText(this.text);
      this.isCopied = true;
      setTimeout(() => (this.isCopied = false), COPIED_MS);
    } catch {
      // Where the clipboard is closed to the page, the user can still copy a selection.
      getSelection()?.selectAllChildren(this.renderRoot.querySelector('pre') ?? this);
    }
  };
}
