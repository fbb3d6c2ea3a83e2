import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Gauge } from 'lucide';
import { loupe } from '../../state/loupe.ts';
import { base } from '../../styles/base.ts';
import { notice } from '../../styles/notice.ts';
import { parts } from '../../styles/parts.ts';
import { LoupeElement } from '../element.ts';
import { icon } from '../icon.ts';

/** Tells the other views that a series has the model. It is part of the shell. */
@customElement('loupe-measuring-notice')
export class LoupeMeasuringNotice extends LoupeElement {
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

  protected override readonly follows = [loupe.measuring, loupe.layout];

  override render() {
    const { measuring, layout } = loupe;
    const { notices } = this.texts;
    if (!measuring.progress || layout.view === 'benchmark') return nothing;
    return html`
      <p class="notice row model">
        ${icon(Gauge)}
        <span>
          ${notices.measuring(measuring.progress.at, measuring.progress.total)}
          <button class="link" @click=${() => layout.show('benchmark')}>
            ${notices.toBenchmark}
          </button>
        </span>
      </p>
    `;
  }
}
