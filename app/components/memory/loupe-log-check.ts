import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Link2, ShieldAlert, ShieldCheck } from 'lucide';
import type { Verification } from '../../../workers/contracts/sessions.ts';
import { loupe } from '../../state/loupe.ts';
import { base } from '../../styles/base.ts';
import { parts } from '../../styles/parts.ts';
import { LoupeElement } from '../element.ts';
import { icon } from '../icon.ts';
import '../loupe-failure.ts';

/** Checks the log's hash chain, and says what that does and does not prove. */
@customElement('loupe-log-check')
export class LoupeLogCheck extends LoupeElement {
  static override styles = [
    base,
    parts,
    css`
      .card {
        padding: 14px 16px;
      }
      .card > .row {
        gap: 10px 20px;
      }
      .card > .row > p {
        flex-basis: 300px;
      }
      [role='status'] > * {
        margin-top: 12px;
      }
      .verdict {
        align-items: start;
        gap: 10px;
        padding: 10px 12px;
        border-radius: 9px;
        background: color-mix(in srgb, var(--tone) 10%, transparent);
        font-size: 14px;
      }
      .verdict > .icon {
        margin-top: 2px;
        color: var(--tone);
      }
      strong {
        font-weight: 600;
      }
    `,
  ];

  protected override readonly follows = [loupe.memory.logCheck];

  override render() {
    const { verify: texts } = this.texts.memory;
    const { logCheck } = loupe.memory;
    return html`
      <section class="stack" aria-labelledby="title">
        <h2 id="title">${texts.title}</h2>
        <div class="card">
          <div class="row wrap">
            <p class="grow muted">${texts.proves}</p>
            <button @click=${() => logCheck.run()}>${icon(Link2)}${texts.run}</button>
          </div>
          <div role="status">${this.#outcome()}</div>
        </div>
      </section>
    `;
  }

  #outcome() {
    const { verify: texts } = this.texts.memory;
    const { result, isRunning } = loupe.memory.logCheck;
    if (isRunning) return html`<p class="muted">${texts.running}</p>`;
    if (!result) return nothing;
    if (!result.ok) return html`<loupe-failure .failure=${result.error}></loupe-failure>`;
    return result.value.events > 0 ? this.#verdict(result.value) : html`<p>${texts.empty}</p>`;
  }

  #verdict({ sessions, events, erased, broken }: Verification) {
    const { verify: texts } = this.texts.memory;
    const holds = broken.length === 0;
    const breaks = broken.map(
      ({ session, title, position }) =>
        html`<p>
          <button class="link" @click=${() => loupe.memory.showWorkpaper(session)}>
            ${title || this.texts.sessions.untitled}</button
          >: ${texts.at(position + 1)}
        </p>`,
    );
    return html`
      <div class="row verdict ${holds ? 'agent' : 'bad'}">
        ${icon(holds ? ShieldCheck : ShieldAlert)}
        <div class="grow">
          <strong>${holds ? texts.holds : texts.broken(broken.length)}</strong>
          ${breaks}
          <p class="muted">${texts.checked(events, sessions, erased)}</p>
        </div>
      </div>
    `;
  }
}
