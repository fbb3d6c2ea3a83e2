import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { TriangleAlert } from 'lucide';
import '../components/bridge/loupe-bridge-set-up.ts';
import '../components/bridge/loupe-bridge-status.ts';
import '../components/bridge/loupe-bridge-tools.ts';
import '../components/bridge/loupe-snippet.ts';
import { LoupeElement } from '../components/element.ts';

import { icon } from '../components/icon.ts';
import { COMMANDS } from '../state/bridge/commands.ts';
import { loupe } from '../state/loupe.ts';
import { base } from '../styles/base.ts';
import { page } from '../styles/page.ts';
import { parts } from '../styles/parts.ts';

/** The way to a paired bridge, and then its state and its tools. */
@customElement('loupe-bridge')
export class LoupeBridge extends LoupeElement {
  static override styles = [
    base,
    parts,
    page,
    css`
      .page.stack {
        gap: 14px;
      }

      loupe-bridge-tools {
        margin-top: 14px;
      }
      .card {
        padding: 14px 16px;
        font-size: 14px;
      }
      .note .icon {
        color: var(--bridge);
      }
    `,
  ];

  protected override readonly follows = [loupe.bridge];
  override render() {
    const { bridge: texts, header } = this.texts;
    const { status, tools, unrevoked } = loupe.bridge;
    return html`
      <div class="page stack">
        <header>
          <h2 tabindex="-1" data-landing>${header.bridge}</h2>
          <p class="muted">${texts.lead}</p>
        </header>
        ${unrevoked ? this.#unrevoked(unrevoked) : nothing}
        ${status.kind === 'unpaired' ? html`<loupe-bridge-set-up></loupe-bridge-set-up>` : html`<loupe-bridge-status></loupe-bridge-status>`}
        ${tools ? html`<loupe-bridge-tools></loupe-bridge-tools>` : nothing}
      </div>
    `;
  }

  #unrevoked(id: string) {
    return html`
      <div class="card stack" role="alert">
        <p class="row note">${icon(TriangleAlert)}${this.texts.bridge.notRevoked}</p>
        <loupe-snippet text=${COMMANDS.revoke(id)}></loupe-snippet>
      </div>
    `;
  }
}
