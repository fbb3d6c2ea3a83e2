import { css, html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { ArrowDown, ArrowLeft, BookmarkPlus, Plus } from 'lucide';
import { MEMORY_KINDS, type MemoryKind } from '../../workers/contracts/memory.ts';
import '../components/backup/loupe-backup.ts';
import { LoupeElement } from '../components/element.ts';
import { focusIn } from '../components/focus.ts';
import { icon } from '../components/icon.ts';
import '../components/loupe-failure.ts';
import '../components/memory/loupe-entry-form.ts';
import '../components/memory/loupe-entry-list.ts';
import '../components/memory/loupe-log-check.ts';
import '../components/models/loupe-meaning.ts';
import { searchField } from '../components/search-field.ts';
import { loupe } from '../state/loupe.ts';
import type { Listing } from '../state/memory/entries.ts';
import { base, unseen } from '../styles/base.ts';
import { page } from '../styles/page.ts';
import { parts } from '../styles/parts.ts';
import { formatCount } from '../text/format.ts';

/** All that Loupe remembers, for the user to read and correct; then the log, and the backup. */
@customElement('loupe-memory')
export class LoupeMemory extends LoupeElement {
  static override styles = [
    base,
    parts,
    page,
    css`
      section.stack {
        gap: 12px;
      }
      loupe-entry-form {
        padding: 14px 16px;
      }
      .kinds {
        gap: 6px;
      }
      .kinds button {
        min-height: 32px;
        border-color: var(--line);
        border-radius: 99px;
        font-size: 13.5px;
      }
      .kinds button[aria-pressed='true'] {
        border-color: var(--accent);
        background: color-mix(in srgb, var(--accent) 13%, var(--card));
      }
      .kinds .muted {
        font-variant-numeric: tabular-nums;
        font-weight: 400;
      }
      .back {
        justify-self: start;
        margin: 0 -9px;
      }
      /* Margins, unlike a grid's gaps, take no room beside a part that shows nothing. */
      .page > * + * {
        margin-top: 28px;
      }
      /* Else the foot would show at the top for a moment, and then be pushed down. */
      .reading > section {
        min-height: 100dvh;
      }
      #backup {
        outline: 0;
        scroll-margin: 16px;
      }
      @media (max-width: 600px) {
        /* The tab above says it, and the entries need the room. */
        header .grow:not(.locked) {
          ${unseen}
        }
        header > .row {
          flex-basis: 100%;
          justify-content: space-between;
        }
        .kinds button {
          min-height: 36px;
          padding: 0 10px;
        }
      }
    `,
  ];

  protected override readonly follows = [loupe.memory.entries, loupe.conversation];

  @state() private isAdding = false;

  /** With the last entry, the list that would take the focus is gone too. */
  override updated(): void {
    const { entries } = loupe.memory;
    if (entries.value?.isEmpty && entries.takeLanding()) void focusIn(this, '#add');
  }

  override render() {
    const { memory: texts, header } = this.texts;
    const { result, value, only } = loupe.memory.entries;
    const isLocked = !!loupe.conversation.request;
    return html`
      <div class="page ${result ? '' : 'reading'}">
        <section class="stack">
          <header class="row wrap">
            <div class="grow ${isLocked ? 'locked' : ''}">
              <h2>${header.memory}</h2>
              <p class="muted">${isLocked ? texts.locked : texts.lead}</p>
            </div>
            <div class="row">
              <button
                id="add"
                class="primary"
                ?disabled=${isLocked || this.isAdding}
                @click=${() => (this.isAdding = true)}
              >
                ${icon(Plus)}${texts.add}
              </button>
              <button class="quiet" @click=${this.#toBackup}>
                ${icon(ArrowDown)}${texts.toBackup}
              </button>
            </div>
          </header>
          ${this.isAdding ? html`<loupe-entry-form class="card" @close=${this.#stopAdding}></loupe-entry-form>` : nothing}
          ${result?.ok === false ? html`<loupe-failure role="alert" .failure=${result.error}></loupe-failure>` : nothing}
          ${only ? this.#back() : value && (value.isEmpty ? this.#empty() : this.#finder(value))}
          ${value?.isEmpty ? nothing : html`<loupe-entry-list ?locked=${isLocked}></loupe-entry-list>`}
        </section>
        <loupe-meaning></loupe-meaning>
        <loupe-log-check></loupe-log-check>
        <div id="backup" tabindex="-1"><loupe-backup></loupe-backup></div>
      </div>
    `;
  }

  #back() {
    return html`<button class="quiet back" @click=${() => loupe.memory.entries.showAll()}>
      ${icon(ArrowLeft)}${this.texts.memory.showAll}
    </button>`;
  }

  #finder({ counts }: Listing) {
    const { memory: texts } = this.texts;
    const { entries } = loupe.memory;
    const filter = (kind: MemoryKind | null, name: string, count: number) => html`
      <button
        aria-pressed=${entries.kind === kind}
        @click=${() => entries.search(entries.text, kind)}
      >
        ${name} <span class="muted">${formatCount(count, this.language)}</span>
      </button>
    `;
    const total = Object.values(counts).reduce((sum, count) => sum + count);
    return html`
      ${searchField(texts.search, entries.text, (text) => entries.search(text))}
      <div class="row wrap kinds" role="group" aria-label=${texts.filter}>
        ${filter(null, texts.all, total)}
        ${MEMORY_KINDS.map((kind) => filter(kind, texts.kinds[kind].many, counts[kind]))}
      </div>
    `;
  }

  #empty() {
    const { empty, opening } = this.texts.memory;
    const tryIt = () => {
      loupe.layout.show('chat');
      // The composer can take the focus only once it is shown.
      requestAnimationFrame(() => loupe.conversation.begin(opening));
    };
    return html`
      <div class="card stack empty" ?hidden=${this.isAdding}>
        ${icon(BookmarkPlus)}
        <h3>${empty.title}</h3>
        <p>${empty.text}</p>
        <ul class="stack">
          ${empty.examples.map((example) => html`<li>${example}</li>`)}
        </ul>
        <button @click=${tryIt}>${empty.tryIt}</button>
      </div>
    `;
  }

  readonly #toBackup = () => {
    const backup = this.renderRoot.querySelector<HTMLElement>('#backup');
    backup?.focus({ preventScroll: true });
    backup?.scrollIntoView();
  };

  readonly #stopAdding = () => {
    this.isAdding = false;
    void focusIn(this, '#add');
  };
}
