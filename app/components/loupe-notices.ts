import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Plug, RefreshCw, X } from 'lucide';
import { loupe } from '../state/loupe.ts';
import { base } from '../styles/base.ts';
import { LoupeElement } from './element.ts';
import { icon } from './icon.ts';
import './loupe-failure.ts';

@customElement('loupe-notices')
export class LoupeNotices extends LoupeElement {
  static override styles = [
    base,
    css`
      :host {
        max-height: 40dvh;
        overflow: auto;
      }
      .notice {
        padding: 7px 12px 7px 20px;
        border-bottom: 1px solid var(--line);
        background: color-mix(in srgb, var(--tone) 9%, var(--page));
        font-size: 13.5px;
      }
      .notice > .icon {
        color: var(--tone);
      }
    `,
  ];

  protected override readonly follows = [
    loupe.notices,
    loupe.models,
    loupe.installation,
    loupe.conversation,
  ];

  override render() {
    const { notices: texts, common } = this.texts;
    const { notices, installation, models } = loupe;
    const { guardian } = models;
    const problems = notices.failures.filter(
      (failure) => guardian.kind !== 'failed' || failure.message !== guardian.failure.message,
    );
    return html`
      ${
        guardian.choice.engine === 'local' && guardian.kind === 'ready'
          ? html`<p class="notice row bridge" role="status">
              ${icon(Plug)}${texts.runtime(guardian.choice.url)}
            </p>`
          : nothing
      }
      ${
        guardian.kind === 'failed'
          ? html`
              <div class="notice row bad" role="alert">
                <loupe-failure class="grow" .failure=${guardian.failure}></loupe-failure>
                <button @click=${() => models.choose(guardian.choice)}>${common.retry}</button>
              </div>
            `
          : nothing
      }
      ${
        installation.hasUpdate
          ? html`
              <p class="notice row agent" role="status">
                ${icon(RefreshCw)}<span class="grow">${texts.update}</span>
                <button
                  ?disabled=${!!loupe.conversation.request || models.download?.kind === 'running'}
                  @click=${() => installation.update()}
                >
                  ${texts.reload}
                </button>
              </p>
            `
          : nothing
      }
      ${problems.map(
        (failure) => html`
          <div class="notice row bad" role="alert">
            <loupe-failure class="grow" .failure=${failure}></loupe-failure>
            <button
              class="quiet"
              aria-label=${common.dismiss}
              @click=${() => notices.dismiss(failure)}
            >
              ${icon(X)}
            </button>
          </div>
        `,
      )}
    `;
  }
}
