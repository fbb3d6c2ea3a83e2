import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { BookmarkPlus, Pin } from 'lucide';
import type { MemoryEntry } from '../../../workers/contracts/memory.ts';
import { loupe } from '../../state/loupe.ts';
import { base } from '../../styles/base.ts';
import { parts } from '../../styles/parts.ts';
import { LoupeElement } from '../element.ts';
import { icon } from '../icon.ts';
import { KIND_ICONS } from './kind-icons.ts';

const LONGEST_LINE = 160;

/** In an empty chat: what is pinned, what was decided last, and how to add to it. */
@customElement('loupe-highlights')
export class LoupeHighlights extends LoupeElement {
  static override styles = [
    base,
    parts,
    css`
      header .grow {
        flex-basis: auto;
      }
      header .icon,
      li .icon {
        color: var(--accent);
      }
      ul {
        overflow: hidden;
      }
      li button.quiet {
        gap: 10px;
        width: 100%;
        min-height: 40px;
        padding: 0 12px;
        border-radius: 0;
        outline-offset: -3px;
        color: var(--ink);
        font-weight: 400;
        text-align: left;
      }
    `,
  ];

  protected override readonly follows = [loupe.memory.highlights];

  override render() {
    const { welcome, suggestion, opening } = this.texts.memory;
    const entries = loupe.memory.highlights.value ?? [];
    const isEmpty = entries.length === 0;
    return html`
      <section class="stack">
        <header class="row wrap">
          <div class="grow">
            <h2>${isEmpty ? welcome.emptyTitle : welcome.title}</h2>
            ${isEmpty ? html`<p class="muted">${welcome.emptyText}</p>` : nothing}
          </div>
          <button @click=${() => loupe.conversation.begin(opening)}>
            ${icon(BookmarkPlus)}${suggestion}
          </button>
        </header>
        <ul class="card divided" ?hidden=${isEmpty}>
          ${entries.map((entry) => this.#row(entry))}
        </ul>
      </section>
    `;
  }

  #row(entry: MemoryEntry) {
    const { memory: texts } = this.texts;
    const { kind, title, text, pinned } = entry;
    return html`
      <li>
        <button class="quiet" title=${texts.open} @click=${() => loupe.memory.showEntry(entry)}>
          ${icon(pinned ? Pin : KIND_ICONS[kind])}
          <span class="grow clip">${title && `${title}: `}${text.slice(0, LONGEST_LINE)}</span>
          <span class="muted">${pinned ? texts.pinned : texts.kinds[kind].one}</span>
        </button>
      </li>
    `;
  }
}
