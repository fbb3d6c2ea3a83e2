import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Status } from '../../state/bridge/bridge.ts';
import { COMMANDS } from '../../state/bridge/commands.ts';
import { loupe } from '../../state/loupe.ts';
import { base } from '../../styles/base.ts';
import { LoupeElement } from '../element.ts';
import '../loupe-failure.ts';
import './loupe-pairing.ts';
import './loupe-snippet.ts';

const TONES: Record<Status['kind'], string> = {
  unpaired: 'idle',
  connecting: 'bridge pulse',
  connected: 'agent',
  lost: 'bad',
  revoked: 'bad',
  off: 'idle',
};

/** Where a pairing stands, and what the user can do about it. */
@customElement('loupe-bridge-status')
export class LoupeBridgeStatus extends LoupeElement {
  static override styles = [
    base,
    css`
      .card > * {
        padding: 14px 16px;
      }
      .card > * + * {
        border-top: 1px solid var(--line);
      }
      [role='status'].grow {
        flex-basis: 190px;
      }
      .address.row {
        gap: 0 14px;
        margin-left: 16px;
      }
      .hint {
        font-size: 14px;
      }
    `,
  ];

  protected override readonly follows = [loupe.bridge];

  override render() {
    const { bridge: texts } = this.texts;
    const { bridge } = loupe;
    const { kind } = bridge.status;
    const isOff = kind === 'off';
    return html`
      <section class="card">
        <div class="row wrap">
          <div class="grow" role="status">
            <h3 class="row"><span class="dot ${TONES[kind]}"></span>${texts.statuses[kind]}</h3>
            <p class="row wrap muted address">
              <span>${bridge.url}</span><span>${texts.pairingId(bridge.id ?? '')}</span>
            </p>
          </div>
          <div class="row wrap">
            <button ?hidden=${kind !== 'lost'} @click=${() => bridge.check()}>
              ${texts.retry}
            </button>
            <button
              class=${isOff ? 'primary' : ''}
              ?hidden=${kind === 'revoked'}
              @click=${() => bridge.switchTo(isOff)}
            >
              ${isOff ? texts.connect : texts.disconnect}
            </button>
            <button @click=${() => bridge.unpair()}>${texts.unpair}</button>
          </div>
        </div>
        ${this.#advice(bridge.status)}
      </section>
    `;
  }

  #advice(status: Status) {
    const { kind } = status;
    if (kind !== 'lost' && kind !== 'revoked' && kind !== 'off') return nothing;
    return html`
      <div class="stack">
        <p class="hint">${this.texts.bridge.hints[kind]}</p>
        ${status.kind === 'lost' ? html`<loupe-failure .failure=${status.failure}></loupe-failure>` : nothing}
        ${kind === 'revoked' ? html`<loupe-snippet text=${COMMANDS.code}></loupe-snippet><loupe-pairing></loupe-pairing>` : nothing}
      </div>
    `;
  }
}
