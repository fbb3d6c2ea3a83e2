import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { CircleCheck, Eraser, X } from 'lucide';
import { loupe } from '../state/loupe.ts';
import type { Passing } from '../state/notices.ts';
import { base } from '../styles/base.ts';
import { LoupeElement } from './element.ts';
import { icon } from './icon.ts';

/** A notice that goes by itself. It floats, so that nothing moves under the pointer when it does. */
@customElement('loupe-passing')
export class LoupePassing extends LoupeElement {
  static override styles = [
    base,
    css`
      :host {
        pointer-events: none;
      }
      .card {
        align-items: start;
        gap: 10px;
        padding: 4px 4px 4px 14px;
        border-color: color-mix(in srgb, var(--accent) 45%, var(--card));
        background: color-mix(in srgb, var(--accent) 8%, var(--card));
        box-shadow: 0 8px 28px #0003;
        font-size: 14px;
        pointer-events: auto;
      }
      .card > .icon {
        margin-top: 10px;
        color: var(--accent);
      }
      .grow {
        padding: 8px 0;
      }
      strong {
        font-weight: 600;
      }
    `,
  ];

  protected override readonly follows = [loupe.notices];

  override render() {
    const { passing } = loupe.notices;
    return html`<div role="status">${passing ? this.#card(passing) : nothing}</div>`;
  }

  #card(passing: Passing) {
    const [title, ...details] = this.#sentences(passing);
    return html`
      <div class="card row">
        ${icon(passing.kind === 'forgotten' ? Eraser : CircleCheck)}
        <div class="grow">
          <strong>${title}</strong>
          <p class="muted">${details.join(' ')}</p>
        </div>
        <button
          class="quiet"
          aria-label=${this.texts.common.dismiss}
          @click=${() => loupe.notices.pass(null)}
        >
          ${icon(X)}
        </button>
      </div>
    `;
  }

  #sentences(passing: Passing): string[] {
    const { forget, forgotten } = this.texts.memory;
    const { closed } = this.texts.sessions;
    if (passing.kind === 'added')
      return [this.texts.notices.added(passing.names), this.texts.notices.askNow];
    if (passing.kind === 'forgotten')
      return [forgotten, forget.done(passing.entries, passing.events), forget.backups];
    return [
      closed.title(passing.tasks),
      ...(passing.decisions > 0 ? [closed.decisions(passing.decisions)] : []),
      ...(passing.isNoted ? [closed.noted] : []),
      closed.stays,
    ];
  }
}
