import { css, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { LoupeElement } from '../components/element.ts';
import '../components/models/loupe-machine.ts';
import '../components/models/loupe-model-list.ts';
import '../components/models/loupe-model-sources.ts';
import '../components/models/loupe-offer.ts';
import '../components/models/loupe-queue.ts';
import '../components/models/loupe-readiness.ts';
import '../components/models/loupe-roles.ts';
import '../components/models/loupe-runtime.ts';
import { loupe } from '../state/loupe.ts';
import { base } from '../styles/base.ts';

/** What this device can run, what it has, and who is at work. */
@customElement('loupe-models')
export class LoupeModels extends LoupeElement {
  static override styles = [
    base,
    css`
      :host {
        overflow-y: auto;
      }
      .page {
        display: grid;
        grid-template-columns: minmax(0, 1fr) 340px;
        gap: 28px;
        align-items: start;
        max-width: 1120px;
        margin: 0 auto;
        padding: 24px clamp(14px, 3vw, 28px) max(40px, env(safe-area-inset-bottom));
      }
      .stack {
        gap: 28px;
      }
      .aside.stack {
        gap: 14px;
      }
      @media (max-width: 899px) {
        .page {
          grid-template-columns: minmax(0, 1fr);
          padding-top: 16px;
        }
      }
    `,
  ];

  override connectedCallback(): void {
    super.connectedCallback();
    void loupe.models.library.refresh();
  }

  override render() {
    return html`
      <div class="page">
        <div class="stack">
          <loupe-readiness></loupe-readiness>
          <loupe-offer></loupe-offer>
          <loupe-queue></loupe-queue>
          <loupe-roles></loupe-roles>
          <loupe-model-list></loupe-model-list>
        </div>
        <div class="stack aside">
          <loupe-machine></loupe-machine>
          <loupe-model-sources></loupe-model-sources>
          <loupe-runtime></loupe-runtime>
        </div>
      </div>
    `;
  }
}
