import { css, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { ShieldCheck } from 'lucide';
import { COMMANDS, originsLine } from '../../state/bridge/commands.ts';
import { base } from '../../styles/base.ts';
import { LoupeElement } from '../element.ts';
import { icon } from '../icon.ts';
import './loupe-pairing.ts';
import './loupe-snippet.ts';

/** What the bridge is, and the three steps to a paired one. */
@customElement('loupe-bridge-set-up')
export class LoupeBridgeSetUp extends LoupeElement {
  static override styles = [
    base,
    css`
      header,
      li {
        display: grid;
        grid-template-columns: 24px minmax(0, 1fr);
        gap: 12px;
      }
      header,
      ol {
        padding: 18px clamp(14px, 3vw, 20px) 20px;
      }
      header {
        border-bottom: 1px solid var(--line);
      }
      header .icon {
        color: var(--bridge);
        font-size: 21px;
      }
      header p {
        max-width: 72ch;
        margin-top: 2px;
        color: var(--muted);
        font-size: 14px;
      }
      ol.stack {
        gap: 20px;
      }
      li {
        counter-increment: step;
      }
      li::before {
        height: 24px;
        border-radius: 50%;
        background: color-mix(in srgb, var(--accent) 13%, transparent);
        color: var(--accent);
        font-size: 13px;
        font-weight: 600;
        line-height: 24px;
        text-align: center;
        content: counter(step);
      }
      li .stack {
        gap: 6px;
      }
      .step {
        font-size: 14px;
        font-weight: 500;
        line-height: 24px;
      }
      loupe-snippet + p {
        margin-top: 4px;
      }
    `,
  ];

  override render() {
    const { setUp: texts } = this.texts.bridge;
    const origins = originsLine(location.origin);
    const snippet = (text: string) => html`<loupe-snippet text=${text}></loupe-snippet>`;
    const step = (title: string, ...content: unknown[]) =>
      html`<li>
        <div class="stack">
          <p class="step">${title}</p>
          ${content}
        </div>
      </li>`;
    const naming =
      origins &&
      html`<p class="muted">${texts.origins}</p>
        ${snippet(origins)}`;
    return html`
      <section class="card">
        <header>
          ${icon(ShieldCheck)}
          <div>
            <h3>${texts.title}</h3>
            <p>${texts.text}</p>
          </div>
        </header>
        <ol class="stack" role="list">
          ${step(texts.init, snippet(COMMANDS.init), naming)}
          ${step(texts.start, snippet(COMMANDS.start))}
          ${step(texts.pair, html`<loupe-pairing></loupe-pairing>`)}
        </ol>
      </section>
    `;
  }
}
