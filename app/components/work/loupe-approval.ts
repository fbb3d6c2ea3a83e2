import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { ShieldQuestion } from 'lucide';
import type { Effect } from '../../../workers/contracts/plan.ts';
import { partsOf } from '../../state/bridge/wording.ts';
import { loupe } from '../../state/loupe.ts';
import { base } from '../../styles/base.ts';
import { parts } from '../../styles/parts.ts';
import '../bridge/loupe-bridge-effect.ts';
import { LoupeElement } from '../element.ts';
import { focusAround } from '../focus.ts';
import { icon } from '../icon.ts';

const isOfBridge = ({ kind }: Effect) => kind === 'call' || kind === 'fetch';

/** Asks before something is changed or the bridge is used, and shows what would happen. */
@customElement('loupe-approval')
export class LoupeApproval extends LoupeElement {
  static override styles = [
    base,
    parts,
    css`
      section {
        padding: 12px 14px;
        border: 1px solid color-mix(in srgb, var(--bridge) 35%, transparent);
        border-radius: 9px;
        background: color-mix(in srgb, var(--bridge) 7%, transparent);
      }
      h3 .icon {
        color: var(--bridge);
      }
      .previews {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(220px, 100%), 1fr));
        gap: 10px;
      }
      figure {
        display: grid;
        grid-template: auto 1fr / minmax(0, 1fr);
        gap: 3px;
      }
      pre {
        max-height: 200px;
        padding: 6px 0;
        overflow: auto;
        border: 1px solid var(--line);
        background: var(--card);
      }
      pre > * {
        display: block;
        min-height: 1lh;
        padding: 0 10px;
        text-decoration: none;
      }
      del {
        background: color-mix(in srgb, var(--bad) 12%, transparent);
        box-shadow: inset 2px 0 var(--bad);
      }
      ins {
        background: color-mix(in srgb, var(--accent) 13%, transparent);
        box-shadow: inset 2px 0 var(--accent);
      }
      @media (max-width: 480px) {
        loupe-bridge-effect + .row button {
          flex: auto;
        }
      }
      #allow.delete {
        background: var(--bad);
        color: var(--card);
      }
    `,
  ];

  protected override readonly follows = [loupe.conversation, loupe.bridge];

  @property({ attribute: false }) effect!: Effect;
  /** So that a double click cannot answer twice. */
  @state() private answered: Effect | null = null;

  override render() {
    const { approval: texts } = this.texts.work;
    const { kind, target } = this.effect;
    const question =
      kind === 'fetch'
        ? this.texts.bridge.approval.fetchFrom(partsOf(target).host)
        : texts.questions[kind](target);
    return html`
      <section class="stack" role="group" aria-labelledby="question">
        <h3 id="question" class="row note">${icon(ShieldQuestion)}${question}</h3>
        ${isOfBridge(this.effect) ? html`<loupe-bridge-effect .effect=${this.effect}></loupe-bridge-effect>` : this.#previews()}
        ${loupe.conversation.request ? this.#buttons() : html`<p class="muted">${texts.elsewhere}</p>`}
      </section>
    `;
  }

  #previews() {
    const { approval: texts } = this.texts.work;
    const { kind, target, before, after } = this.effect;
    const previews =
      kind === 'rename'
        ? [
            this.#preview(texts.before, target, after, 'del'),
            this.#preview(texts.newName, after, target, 'ins'),
          ]
        : [
            this.#preview(texts.before, before, after, 'del'),
            kind === 'delete' ? nothing : this.#preview(texts.after, after, before, 'ins'),
          ];
    return html`<div class="previews">${previews}</div>`;
  }

  /** Lines that the other side lacks are marked. */
  #preview(label: string, text: string, other: string, mark: 'del' | 'ins') {
    const kept = new Set(other.split('\n'));
    const lines = text
      .replace(/\n$/, '')
      .split('\n')
      .map((line) => {
        if (kept.has(line)) return html`<span>${line}</span>`;
        return mark === 'del' ? html`<del>${line}</del>` : html`<ins>${line}</ins>`;
      });
    return html`
      <figure>
        <figcaption class="muted">${label}</figcaption>
        <pre tabindex="0" role="group" aria-label=${label}>${lines}</pre>
      </figure>
    `;
  }

  #buttons() {
    const { allow, decline } = this.texts.work.approval;
    const { once, always } = this.texts.bridge.approval;
    const { kind, target } = this.effect;
    const isAnswered = this.answered === this.effect;
    const answer = (granted: boolean) => async () => {
      this.answered = this.effect;
      focusAround(this);
      if (!(await loupe.control.approve(granted))) this.answered = null;
    };
    const trust = () => {
      loupe.bridge.trust(target, true);
      return answer(true)();
    };
    return html`
      <div class="row wrap">
        <button
          id="allow"
          class="primary ${kind}"
          aria-describedby="question"
          ?disabled=${isAnswered}
          @click=${answer(true)}
        >
          ${isOfBridge(this.effect) ? once : allow}
        </button>
        ${kind === 'call' && loupe.bridge.mayTrust(target) ? html`<button aria-describedby="question" ?disabled=${isAnswered} @click=${trust}>${always}</button>` : nothing}
        <button aria-describedby="question" ?disabled=${isAnswered} @click=${answer(false)}>
          ${decline}
        </button>
      </div>
    `;
  }
}
