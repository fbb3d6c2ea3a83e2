import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { TriangleAlert } from 'lucide';
import type { Effect } from '../../../workers/contracts/plan.ts';
import { partsOf, spelledOut } from '../../state/bridge/wording.ts';
import { base } from '../../styles/base.ts';
import { parts } from '../../styles/parts.ts';
import { LoupeElement } from '../element.ts';
import { icon } from '../icon.ts';

/** What the user is to approve of the bridge. It is never cut: the end may be what matters. */
@customElement('loupe-bridge-effect')
export class LoupeBridgeEffect extends LoupeElement {
  static override styles = [
    base,
    parts,
    css`
      figure.stack {
        gap: 3px;
      }
      pre {
        border: 1px solid var(--line);
        background: var(--card);
      }
      pre.address {
        word-break: break-all;
      }
      mark {
        padding: 1px 3px;
        border-radius: 4px;
        background: color-mix(in srgb, var(--bridge) 18%, transparent);
        color: inherit;
        font-weight: 700;
      }
      .note {
        margin-top: 8px;
        font-size: 13.5px;
      }
      .note .icon {
        color: var(--bridge);
      }
    `,
  ];

  @property({ attribute: false }) effect!: Effect;

  override render() {
    const { approval: texts } = this.texts.bridge;
    const figure = (caption: string, content: unknown) => html`
      <figure class="stack">
        <figcaption class="muted">${caption}</figcaption>
        ${content}
      </figure>
    `;
    if (this.effect.kind !== 'fetch')
      return figure(texts.would, html`<pre translate="no">${spelledOut(this.effect.after)}</pre>`);
    const { before, host, after } = partsOf(this.effect.target);
    const address = html`${before}<mark>${host}</mark>${after}`;
    return html`
      ${figure(texts.address, html`<pre class="address" translate="no">${address}</pre>`)}
      <p class="row note">${icon(TriangleAlert)}${texts.carries}</p>
    `;
  }
}
