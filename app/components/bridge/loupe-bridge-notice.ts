import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Plug } from 'lucide';
import { loupe } from '../../state/loupe.ts';
import { base } from '../../styles/base.ts';
import { notice } from '../../styles/notice.ts';
import { parts } from '../../styles/parts.ts';
import { LoupeElement } from '../element.ts';
import { icon } from '../icon.ts';

/** Stands in every view while a bridge is connected, and cannot be dismissed. */
@customElement('loupe-bridge-notice')
export class LoupeBridgeNotice extends LoupeElement {
  static override styles = [
    base,
    parts,
    notice,
    css`
      button.link {
        min-height: 0;
      }
    `,
  ];

  protected override readonly follows = [loupe.bridge, loupe.layout];

  override render() {
    const { bridge, layout } = loupe;
    const { bridge: texts } = this.texts;
    if (!bridge.tools || !bridge.url) return nothing;
    return html`
      <p class="notice row bridge" role="status">
        ${icon(Plug)}
        <span>
          ${texts.notice(new URL(bridge.url).host)}
          <button
            class="link"
            ?hidden=${layout.view === 'bridge'}
            @click=${() => layout.show('bridge')}
          >
            ${texts.manage}
          </button>
        </span>
      </p>
    `;
  }
}
