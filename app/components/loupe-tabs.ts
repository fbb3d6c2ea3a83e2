import { css, html, nothing } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import {
  BookMarked,
  Cpu,
  Ellipsis,
  Eye,
  Folder,
  Gauge,
  ListTree,
  MessageSquare,
  ScrollText,
  ShieldCheck,
  type IconNode,
} from 'lucide';
import type { Pane } from '../state/layout.ts';
import { loupe } from '../state/loupe.ts';
import { actorOf } from '../state/turns.ts';
import { base } from '../styles/base.ts';
import { LoupeElement } from './element.ts';
import { icon } from './icon.ts';
import { askingDot } from './work/asking-dot.ts';

type Tab = [Pane, IconNode];

const DAILY: Tab[] = [
  ['chat', MessageSquare],
  ['watch', Eye],
  ['work', ListTree],
  ['audit', ScrollText],
  ['files', Folder],
  ['memory', BookMarked],
];

const MORE: Tab[] = [
  ['models', Cpu],
  ['benchmark', Gauge],
  ['bridge', ShieldCheck],
];

/** The navigation of a narrow screen. What is seldom needed is behind "More". */
@customElement('loupe-tabs')
export class LoupeTabs extends LoupeElement {
  static override styles = [
    base,
    css`
      nav {
        display: flex;
        overflow-x: auto;
        scrollbar-width: none;
        border-bottom: 1px solid var(--line);
      }
      nav > button.quiet {
        flex: auto;
        padding: 0 4px;
        border-width: 0 0 2px;
        border-radius: 0;
        outline-offset: -2px;
      }
      nav > button.quiet:is([aria-current='page'], .current) {
        border-color: var(--accent);
        color: var(--ink);
      }
      #more {
        inset: 0 8px auto auto;
        min-width: 190px;
        margin: 0;
        padding: 6px;
        box-shadow: 0 12px 32px #0003;
      }
      #more button.quiet {
        display: flex;
        justify-content: start;
        gap: 10px;
        width: 100%;
        color: var(--ink);
      }
      #more button.quiet[aria-current='page'] {
        background: color-mix(in srgb, var(--ink) 8%, transparent);
      }
      @media (max-width: 720px) {
        nav > button.quiet {
          position: relative;
          flex-direction: column;
          gap: 1px;
          padding: 6px 2px 3px;
          font-size: 11px;
        }
        .icon {
          font-size: 15px;
        }
        .dot {
          position: absolute;
          top: 4px;
          left: calc(50% + 10px);
        }
      }
    `,
  ];

  protected override readonly follows = [loupe.layout, loupe.conversation];

  @query('#more') private menu!: HTMLElement;

  override render() {
    const { header } = this.texts;
    const current = MORE.find(([pane]) => pane === loupe.layout.pane);
    const place = () => (this.menu.style.top = `${this.getBoundingClientRect().bottom + 4}px`);
    return html`
      <nav>
        ${DAILY.map((tab) => this.#tab(tab))}
        <button class="quiet ${current ? 'current' : ''}" popovertarget="more">
          ${icon(Ellipsis)}${header.more}
        </button>
        <div
          id="more"
          class="card"
          popover
          @beforetoggle=${place}
          @click=${() => this.menu.hidePopover()}
        >
          ${MORE.map((tab) => this.#tab(tab))}
        </div>
      </nav>
    `;
  }

  #tab([pane, shape]: Tab) {
    const { layout, conversation } = loupe;
    const actor = pane === 'watch' && actorOf(conversation.running);
    return html`
      <button
        class="quiet"
        aria-current=${layout.pane === pane && 'page'}
        @click=${() => layout.show(pane)}
      >
        ${icon(shape)}${this.texts.header[pane]}${pane === 'chat' ? askingDot(this.texts) : nothing}${actor ? html`<span class="dot pulse ${actor}"></span>` : nothing}
      </button>
    `;
  }
}
