import { css, html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { FileUp } from 'lucide';
import { failureOf } from '../../workers/contracts/failure.ts';
import { LoupeElement } from '../components/element.ts';
import { icon } from '../components/icon.ts';
import '../components/loupe-dialog.ts';
import '../components/loupe-header.ts';
import '../components/loupe-notices.ts';
import '../components/loupe-tour.ts';
import { dropped } from '../components/picking.ts';
import { loupe } from '../state/loupe.ts';
import { actorOf } from '../state/turns.ts';
import { base } from '../styles/base.ts';
import './loupe-chat.ts';
import './loupe-files.ts';
import './loupe-models.ts';
import './loupe-watch.ts';

/** The shell: chat beside Watch, or Files, or Models. A narrow screen shows one of the four. */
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
      loupe-notices {
        flex: none;
      }
      main {
        display: grid;
        flex: 1;
        grid-template: minmax(0, 1fr) / 1fr 1fr;
        min-height: 0;
      }
      loupe-watch {
        border-left: 1px solid var(--line);
      }
      loupe-files,
      loupe-models {
        grid-column: 1 / -1;
      }
      :is(.files, .models) :is(loupe-chat, loupe-watch) {
        display: none;
      }
      nav {
        display: none;
        border-bottom: 1px solid var(--line);
      }
      nav button.quiet {
        flex: 1;
        border-width: 0 0 2px;
        border-radius: 0;
      }
      nav button.quiet[aria-pressed='true'] {
        border-color: var(--accent);
        color: var(--ink);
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
        nav {
          display: flex;
        }
        main {
          grid-template-columns: 1fr;
        }
        loupe-watch {
          border: 0;
        }
        .chat loupe-watch,
        .watch loupe-chat {
          display: none;
        }
      }
    `,
  ];

  protected override readonly follows = [loupe.layout, loupe.conversation];

  @state() private isDropping = false;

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
  }

  override render() {
    const { layout } = loupe;
    const { header, composer } = this.texts;
    const actor = actorOf(loupe.conversation.running);
    const tabs = (['chat', 'watch', 'files', 'models'] as const).map(
      (pane) => html`
        <button
          class="quiet"
          aria-pressed=${layout.pane === pane}
          @click=${() => layout.show(pane)}
        >
          ${header[pane]}${pane === 'watch' && actor ? html`<span class="dot pulse ${actor}"></span>` : nothing}
        </button>
      `,
    );
    return html`
      <loupe-header></loupe-header>
      <loupe-notices></loupe-notices>
      <nav>${tabs}</nav>
      <main class=${layout.pane}>
        ${layout.pane === 'models' ? html`<loupe-models role="region" aria-label=${header.models}></loupe-models>` : nothing}
        ${layout.pane === 'files' ? html`<loupe-files role="region" aria-label=${header.files}></loupe-files>` : nothing}
        <loupe-chat role="region" aria-label=${header.chat}></loupe-chat>
        <loupe-watch role="region" aria-label=${header.watch}></loupe-watch>
      </main>
      ${this.#dialog()}
      <div class="drop" ?hidden=${!this.isDropping} @dragleave=${() => (this.isDropping = false)}>
        ${icon(FileUp)}
        <h2>${composer.drop}</h2>
        <p class="muted">${composer.dropHint}</p>
      </div>
    `;
  }

  #dialog() {
    const { tour } = this.texts;
    switch (loupe.layout.dialog) {
      case 'tour':
        return html`<loupe-dialog heading=${tour.title}><loupe-tour></loupe-tour></loupe-dialog>`;
      case null:
        return nothing;
    }
  }
}
