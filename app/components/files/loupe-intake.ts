import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { X } from 'lucide';
import type { Failure } from '../../../workers/contracts/failure.ts';
import { loupe } from '../../state/loupe.ts';
import { base } from '../../styles/base.ts';
import { notice } from '../../styles/notice.ts';
import { LoupeElement } from '../element.ts';
import { icon } from '../icon.ts';
import '../loupe-failure.ts';

/** The files that are being added, and those that were refused. */
@customElement('loupe-intake')
export class LoupeIntake extends LoupeElement {
  static override styles = [
    base,
    notice,
    css`
      progress {
        width: 120px;
      }
      summary {
        color: var(--tone);
      }
    `,
  ];

  protected override readonly follows = [loupe.files, loupe.sandbox];

  override render() {
    const { adding, refused } = loupe.files;
    const { files: texts } = this.texts;
    const { scanning } = loupe.sandbox;
    const label = adding && (scanning ? texts.scanning(scanning) : texts.reading(adding.name));
    return html`
      ${
        adding
          ? html`<p class="notice row agent" role="status">
              <span class="grow clip">${label}</span>
              <progress
                ?hidden=${adding.total < 2}
                aria-label=${label ?? ''}
                max=${adding.total}
                value=${adding.done}
              ></progress>
              <button
                class="quiet"
                ?hidden=${!scanning}
                @click=${() => loupe.sandbox.stopScanning()}
              >
                ${this.texts.common.cancel}
              </button>
            </p>`
          : nothing
      }
      ${refused.length > 0 ? this.#refused(refused) : nothing}
    `;
  }

  #refused(refused: Failure[]) {
    return html`
      <div class="notice row bad" role="alert">
        ${
          refused.length === 1
            ? html`<loupe-failure class="grow" .failure=${refused[0]}></loupe-failure>`
            : html`<details class="grow" ?open=${refused.length < 4}>
                <summary>${this.texts.files.refused(refused.length)}</summary>
                <ul>
                  ${refused.map(({ message }) => html`<li>${this.texts.message(message)}</li>`)}
                </ul>
              </details>`
        }
        <button
          class="quiet"
          aria-label=${this.texts.common.dismiss}
          @click=${() => loupe.files.dismissRefused()}
        >
          ${icon(X)}
        </button>
      </div>
    `;
  }
}
