import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import {
  Compass,
  History,
  MonitorDown,
  Moon,
  SquarePen,
  Sun,
  SunMoon,
  type IconNode,
} from 'lucide';
import { installPrompt } from '../state/install-prompt.ts';
import { VIEWS } from '../state/layout.ts';
import { loupe } from '../state/loupe.ts';
import { base } from '../styles/base.ts';
import { dotted, formatShare } from '../text/format.ts';
import { LoupeElement } from './element.ts';
import { icon } from './icon.ts';
import { askingDot } from './work/asking-dot.ts';

const THEMES = {
  system: { shape: SunMoon, next: 'light' },
  light: { shape: Sun, next: 'dark' },
  dark: { shape: Moon, next: 'system' },
} as const;

@customElement('loupe-header')
export class LoupeHeader extends LoupeElement {
  static override styles = [
    base,
    css`
      header.row {
        gap: 2px;
        padding: 9px 12px 9px 20px;
        border-bottom: 1px solid var(--line);
      }
      .brand {
        margin: 0 14px 0 9px;
        font-size: 17px;
        font-weight: 650;
        letter-spacing: -0.02em;
      }
      nav.row {
        flex: none;
        gap: 2px;
        margin-right: 12px;
      }
      nav button.quiet {
        padding: 0 12px;
      }
      nav button.quiet[aria-current='page'] {
        background: color-mix(in srgb, var(--ink) 8%, transparent);
        color: var(--ink);
      }
      .chip {
        flex: 0 1 auto;
        gap: 8px;
        min-width: 0;
        margin-right: auto;
        border-color: var(--line);
        border-radius: 99px;
      }
      .chip .muted {
        flex-shrink: 100;
        overflow: hidden;
        text-overflow: ellipsis;
        font-weight: 400;
        white-space: nowrap;
      }
      @media (max-width: 1500px) {
        .label:lang(de) {
          display: none;
        }
      }
      @media (max-width: 1380px) {
        .label {
          display: none;
        }
      }
      @media (min-width: 900px) and (max-width: 1240px) {
        img {
          margin-right: 10px;
        }
        nav button.quiet {
          padding: 0 7px;
        }
        .brand,
        .dot:not(.pulse) ~ .muted {
          display: none;
        }
      }
      @media (min-width: 900px) and (max-width: 1020px) {
        header.row {
          padding-left: 10px;
        }
        img {
          display: none;
        }
        nav button.quiet {
          padding: 0 6px;
          font-size: 13px;
        }
      }
      @media (max-width: 899px) {
        nav.row {
          display: none;
        }
      }
      @media (max-width: 760px) {
        header.row {
          gap: 0;
          padding: 6px 6px 6px 12px;
        }
        img {
          margin-right: 8px;
        }
        .brand,
        .dot:not(.pulse) ~ .muted {
          display: none;
        }
      }
      /* The model's name needs the room more. */
      @media (max-width: 400px) {
        header > button.quiet {
          padding: 0 6px;
        }
        .chip {
          padding: 0 10px;
        }
        img {
          display: none;
        }
      }
    `,
  ];

  protected override readonly follows = [
    ...loupe.models.parts,
    loupe.layout,
    loupe.conversation,
    installPrompt,
  ];

  override render() {
    const { header } = this.texts;
    const { preferences, layout, conversation, memory } = loupe;
    const { theme } = preferences.chosen;
    const other = this.language === 'de' ? 'en' : 'de';
    const action = (shape: IconNode, label: string, act: () => unknown, isDisabled = false) => html`
      <button
        class="quiet"
        title=${label}
        aria-label=${label}
        ?disabled=${isDisabled}
        @click=${act}
      >
        ${icon(shape)}<span class="label">${label}</span>
      </button>
    `;
    return html`
      <header class="row">
        <img src="icons/icon.svg" alt="" width="28" height="28" />
        <span class="brand">Loupe</span>
        ${this.#views()} ${this.#modelChip()}
        ${installPrompt.isOffered ? action(MonitorDown, header.install, () => installPrompt.show()) : nothing}
        ${action(Compass, header.tour, () => layout.open('tour'))}
        ${action(History, header.sessions, () => memory.showSessions())}
        ${action(SquarePen, header.newChat, () => memory.startOver(), !!conversation.request || conversation.tasks.length === 0)}
        <button
          class="quiet"
          lang=${other}
          title=${header.otherLanguage}
          aria-label="${other.toUpperCase()}: ${header.otherLanguage}"
          @click=${() => preferences.set({ language: other })}
        >
          ${other.toUpperCase()}
        </button>
        <button
          class="quiet"
          title=${header.theme[theme]}
          aria-label=${header.theme[theme]}
          @click=${() => preferences.set({ theme: THEMES[theme].next })}
        >
          ${icon(THEMES[theme].shape)}
        </button>
      </header>
    `;
  }

  #status(): { tone: string; name: string; detail: string } {
    const { models: texts, turn } = this.texts;
    const { roles, downloads } = loupe.models;
    const { guardian } = roles.seats;
    const { activity } = downloads;
    if (activity) {
      const name = this.texts.message(downloads.wishFor(activity.id)?.name ?? texts.queue.title);
      return { tone: 'model pulse', name, detail: formatShare(activity.done, activity.total) };
    }
    if (roles.isStarting) return { tone: 'model pulse', name: texts.loading, detail: '' };
    if (guardian.kind === 'empty' || guardian.kind === 'failed') {
      const detail = roles.holder === 'silent' ? texts.inOtherTab : texts.notLoaded;
      return {
        tone: guardian.kind === 'failed' ? 'bad' : '',
        name: texts.roles.guardian.name,
        detail,
      };
    }
    if (guardian.kind !== 'ready') {
      return { tone: 'model pulse', name: guardian.name, detail: texts.loading };
    }
    const { engine, name, degraded } = guardian.info;
    if (engine === 'demo') return { tone: 'bridge', name: turn.demo, detail: texts.engines.demo };
    const details = [
      texts.engines[engine],
      degraded && texts.degraded,
      roles.holder === 'other' && texts.inOtherTab,
    ];
    return {
      tone: degraded ? 'bridge' : 'agent',
      name,
      detail: dotted(...details),
    };
  }

  #views() {
    const { layout } = loupe;
    const views = VIEWS.map(
      (pane) => html`
        <button
          class="quiet"
          aria-current=${layout.view === pane && 'page'}
          @click=${() => layout.show(pane)}
        >
          ${this.texts.header[pane]}${pane === 'chat' ? askingDot(this.texts) : nothing}
        </button>
      `,
    );
    return html`<nav class="row">${views}</nav>`;
  }

  #modelChip() {
    const { tone, name, detail } = this.#status();
    return html`
      <button
        class="chip"
        title=${this.texts.header.chooseModel}
        @click=${() => loupe.layout.show('models')}
      >
        <span class="dot ${tone}"></span><span class="clip">${name}</span>
        <span class="muted">${detail}</span>
      </button>
    `;
  }
}
