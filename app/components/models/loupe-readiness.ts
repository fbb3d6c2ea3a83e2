import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { CircleCheck, CircleDashed } from 'lucide';
import { loupe } from '../../state/loupe.ts';
import { base } from '../../styles/base.ts';
import { icon } from '../icon.ts';
import { ModelsElement } from './models-element.ts';

/** Whether Loupe would work if the network went away now. */
@customElement('loupe-readiness')
export class LoupeReadiness extends ModelsElement {
  static override styles = [
    base,
    css`
      .row {
        gap: 12px;
        padding: 12px 16px;
        border-radius: var(--radius);
        background: color-mix(in srgb, var(--tone, var(--muted)) 10%, transparent);
      }
      .row .grow {
        flex-basis: 220px;
      }
      button {
        margin-left: 36px;
      }
      .icon {
        color: var(--tone, var(--muted));
        font-size: 21px;
      }
    `,
  ];

  override render() {
    const { readiness, library, downloads, missingPacks } = loupe.models;
    if (!library.stock) return nothing;
    const { title, text } = this.texts.models.readiness[readiness];
    const { list } = this.texts.models;
    const lacking = missingPacks
      .filter(({ id }) => readiness === 'ready' && !downloads.wishFor(id))
      .map(({ name }) => name);
    const isOnItsWay = readiness === 'no-model' || readiness === 'downloading';
    return html`
      <div
        class="row wrap ${readiness === 'ready' ? 'agent' : isOnItsWay ? '' : 'bridge'}"
        role="status"
      >
        ${icon(readiness === 'ready' ? CircleCheck : CircleDashed)}
        <div class="grow">
          <h2>${title}</h2>
          <p class="muted">${text} ${lacking.length > 0 ? list.packsMissing(lacking) : ''}</p>
        </div>
        <button ?hidden=${lacking.length === 0} @click=${() => loupe.models.getPacks()}>
          ${list.getPacks}
        </button>
      </div>
    `;
  }
}
