import { css, html } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { DEFAULT_BRIDGE_PORT } from '../../../workers/contracts/bridge.ts';
import type { Failure } from '../../../workers/contracts/failure.ts';
import { loupe } from '../../state/loupe.ts';
import { base } from '../../styles/base.ts';
import { parts } from '../../styles/parts.ts';
import { LoupeElement } from '../element.ts';
import '../loupe-failure.ts';

/** The form that trades a one-time code for a pairing. */
@customElement('loupe-pairing')
export class LoupePairing extends LoupeElement {
  static override styles = [
    base,
    parts,
    css`
      form.row {
        align-items: end;
      }
      label {
        display: grid;
        flex: 1 1 150px;
        gap: 2px;
      }
      label:first-child {
        flex-basis: 220px;
      }
      input {
        width: 100%;
      }
      #code {
        font-family: var(--mono);
        letter-spacing: 0.04em;
      }
      #code[aria-invalid='true'],
      #address[aria-invalid='true'] {
        border-color: var(--bad);
      }
      button {
        min-width: 88px;
      }
      loupe-failure {
        margin-top: 12px;
      }
    `,
  ];

  @state() private isPairing = false;
  @state() private failure: Failure | null = null;

  override render() {
    const { pairing: texts } = this.texts.bridge;
    const cause = this.failure?.code;
    return html`
      <form class="row wrap" @submit=${this.#pair}>
        <label class="muted"
          >${texts.address}<input
            id="address"
            name="address"
            type="text"
            required
            inputmode="url"
            autocapitalize="off"
            spellcheck="false"
            aria-invalid=${cause === 'not-loopback' || cause === 'not-a-bridge'}
            value=${loupe.bridge.url ?? `http://127.0.0.1:${DEFAULT_BRIDGE_PORT}`}
        /></label>
        <label class="muted"
          >${texts.code}<input
            id="code"
            name="code"
            type="text"
            required
            autocomplete="off"
            autocapitalize="characters"
            spellcheck="false"
            aria-invalid=${cause === 'wrong-code'}
        /></label>
        <button class="primary" aria-disabled=${this.isPairing}>
          ${this.isPairing ? texts.busy : texts.pair}
        </button>
      </form>
      <div role="alert">
        ${this.failure && html`<loupe-failure .failure=${this.failure}></loupe-failure>`}
      </div>
    `;
  }

  readonly #pair = async (event: SubmitEvent) => {
    event.preventDefault();
    // A disabled button would drop the focus, and a second try would spend a used code.
    if (this.isPairing) return;
    const fields = new FormData(event.target as HTMLFormElement);
    const text = (name: string) => fields.get(name) as string;
    [this.isPairing, this.failure] = [true, null];
    const paired = await loupe.bridge.pair(text('address'), text('code'));
    [this.isPairing, this.failure] = [false, paired.ok ? null : paired.error];
  };
}
