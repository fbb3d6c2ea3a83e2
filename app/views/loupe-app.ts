import { css, html, nothing, type LitElement } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { FileUp } from 'lucide';
import { failureOf } from '../../workers/contracts/failure.ts';
import { LoupeElement } from '../components/element.ts';
import { focusIn } from '../components/focus.ts';
import { icon } from '../components/icon.ts';
import '../components/loupe-dialog.ts';
import '../components/loupe-header.ts';
import '../components/loupe-notices.ts';
import '../components/loupe-passing.ts';
import '../components/loupe-tabs.ts';
import '../components/loupe-tour.ts';
import { dropped } from '../components/picking.ts';
import { loupe } from '../state/loupe.ts';
import { base, unseen } from '../styles/base.ts';
import { load } from './later.ts';
import './loupe-chat.ts';
import './loupe-watch.ts';

/** The shell: chat beside Watch, or one of the other views. A narrow screen shows one pane. */
@customElement('loupe-app')
export class LoupeApp extends LoupeElement {
  static override styles = [
    base,
    css`
      :host {
        display: flex;
        flex-direction: column;
        height: 100dvh;
        padding: env(safe-area-inset-top) env(safe-area-inset-right) 0 env(safe-area-inset-left);
        box-sizing: border-box;
      }
      .skip {
        position: absolute;
        z-index: 1;
        top: 8px;
        left: 8px;
      }

      .skip:not(:focus) {
        ${unseen}
        min-height: 0;
      }

      loupe-notices {
        flex: none;
      }
      main {
        position: relative;
        display: grid;
        flex: 1;
        grid-template: minmax(0, 1fr) / 1fr 1fr;
        min-height: 0;
      }
      /* This pane has the name of a tone, and must not take it on. */
      main.bridge {
        --tone: initial;
      }
      loupe-watch {
        border-left: 1px solid var(--line);
      }
      loupe-work,
      loupe-audit,
      loupe-files,
      loupe-memory,
      loupe-models,
      loupe-benchmark,
      loupe-bridge {
        grid-column: 1 / -1;
      }
      loupe-passing {
        position: absolute;
        right: 14px;
        bottom: max(14px, env(safe-area-inset-bottom));
        width: min(420px, 100% - 28px);
      }
      main:not(.chat, .watch) :is(loupe-chat, loupe-watch) {
        display: none;
      }
      loupe-tabs {
        display: none;
        flex: none;
      }
      .drop {
        position: fixed;
        inset: 12px;
        display: grid;
        border: 2px dashed var(--accent);
        border-radius: 16px;
        background: color-mix(in srgb, var(--page) 94%, transparent);
        place-content: center;
        justify-items: center;
        gap: 4px;
      }
      .drop > * {
        pointer-events: none;
      }
      .drop .icon {
        color: var(--accent);
        font-size: 36px;
      }
      @media (max-width: 899px) {
        loupe-tabs {
          display: block;
        }
        main {
          grid-template-columns: 1fr;
        }
        loupe-watch {
          border: 0;
        }
        /* Clear of the composer. */
        .chat loupe-passing {
          inset-block: 12px auto;
        }
        .chat loupe-watch,
        .watch loupe-chat {
          display: none;
        }
      }
    `,
  ];

  protected override readonly follows = [loupe.layout];

  @state() private isDropping = false;

  #shown = loupe.layout.pane;

  constructor() {
    super();
    this.addEventListener('dragover', (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      this.isDropping = true;
    });
    this.addEventListener('drop', (event) => {
      this.isDropping = false;
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      dropped(event.dataTransfer).then(
        (picked) => loupe.files.add(picked),
        (thrown: unknown) => loupe.notices.add(failureOf(thrown, 'bad-file')),
      );
    });
  }

  override updated(): void {
    document.documentElement.lang = this.language;
    document.documentElement.dataset['theme'] = loupe.preferences.chosen.theme;
    const { pane, dialog } = loupe.layout;
    document.title = pane === 'chat' ? 'Loupe' : `${this.texts.header[pane]} · Loupe`;
    void load(dialog ?? pane);
    if (pane !== this.#shown) this.#enter();
    this.#shown = pane;
  }

  /** Takes the focus to the start of the pane. A view that knows a better place moves it on. */
  #enter(): void {
    const watch = this.renderRoot.querySelector<LitElement>('loupe-watch');
    if (watch && loupe.layout.pane === 'watch') void focusIn(watch, 'h2');
    else this.renderRoot.querySelector('h1')?.focus();
  }

  override render() {
    const { layout } = loupe;
    const { header, composer } = this.texts;
    return html`
      <button class="skip" @click=${() => this.#enter()}>${header.skip}</button>
      <loupe-header></loupe-header>
      <loupe-tabs></loupe-tabs>
      <loupe-notices aria-live="polite"></loupe-notices>
      <main class=${layout.pane}>
        <h1 class="unseen" tabindex="-1" data-landing>${header[layout.view]}</h1>
        <button
          class="skip"
          ?hidden=${layout.pane !== 'chat'}
          @click=${() => loupe.conversation.begin('')}
        >
          ${composer.skip}
        </button>
        ${layout.pane === 'work' ? html`<loupe-work role="region" aria-label=${header.work}></loupe-work>` : nothing}
        ${layout.pane === 'audit' ? html`<loupe-audit role="region" aria-label=${header.audit}></loupe-audit>` : nothing}
        ${layout.pane === 'models' ? html`<loupe-models role="region" aria-label=${header.models}></loupe-models>` : nothing}
        ${layout.pane === 'benchmark' ? html`<loupe-benchmark role="region" aria-label=${header.benchmark}></loupe-benchmark>` : nothing}
        ${layout.pane === 'bridge' ? html`<loupe-bridge role="region" aria-label=${header.bridge}></loupe-bridge>` : nothing}
        ${layout.pane === 'files' ? html`<loupe-files role="region" aria-label=${header.files}></loupe-files>` : nothing}
        ${layout.pane === 'memory' ? html`<loupe-memory role="region" aria-label=${header.memory}></loupe-memory>` : nothing}
        <loupe-chat role="region" aria-label=${header.chat}></loupe-chat>
        <loupe-watch role="region" aria-label=${header.watch}></loupe-watch>
        <loupe-passing></loupe-passing>
        <loupe-announcer></loupe-announcer>
      </main>
      ${this.#dialog()}
      <div class="drop" ?hidden=${!this.isDropping} @dragleave=${() => (this.isDropping = false)}>
        ${icon(FileUp)}
        <h2>${composer.drop}</h2>
        <p class="muted">${composer.dropHint}</p>
      </div>
    `;
  }

  /** One dialog serves them all, so it stays open from the list of chats to a workpaper and back. */
  #dialog() {
    const { tour, header, sessions } = this.texts;
    const { dialog } = loupe.layout;
    if (!dialog) return nothing;
    const [heading, content] = {
      tour: [tour.title, html`<loupe-tour></loupe-tour>`] as const,
      sessions: [header.sessions, html`<loupe-sessions></loupe-sessions>`] as const,
      workpaper: [sessions.workpaper.title, html`<loupe-workpaper></loupe-workpaper>`] as const,
    }[dialog];
    return html`<loupe-dialog heading=${heading} @close=${() => loupe.layout.open(null)}
      >${content}</loupe-dialog
    >`;
  }
}
