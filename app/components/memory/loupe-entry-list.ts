import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { ListedEntry } from '../../../workers/contracts/memory-api.ts';
import type { MemoryEntry } from '../../../workers/contracts/memory.ts';
import { loupe } from '../../state/loupe.ts';
import { base } from '../../styles/base.ts';
import { parts } from '../../styles/parts.ts';
import { LoupeElement } from '../element.ts';
import './loupe-entry.ts';

const VERSIONS_IN_VIEW = 2;

/** The entries that match, each above the ones that it has made outdated. */
@customElement('loupe-entry-list')
export class LoupeEntryList extends LoupeElement {
  static override styles = [
    base,
    parts,
    css`
      .card > li {
        padding: 12px 16px 10px;
        border-radius: var(--radius);
        scroll-margin: 16px;
      }
      .card > li:not(:focus-visible) {
        border-radius: 0;
      }
      .earlier {
        margin: 8px 0 2px 29px;
        border-left: 2px solid var(--line);
      }
      .earlier li + li,
      details {
        margin-top: 8px;
      }
      summary {
        margin-left: 12px;
      }
      footer {
        justify-content: center;
        gap: 14px;
      }
      footer p {
        outline: 0;
      }
      footer.none {
        padding: 36px 0;
      }
      @media (max-width: 600px) {
        .card > li {
          padding: 12px 12px 8px;
        }
        .earlier {
          margin: 10px 0 4px;
        }
      }
    `,
  ];

  protected override readonly follows = [loupe.memory.entries];

  @property({ type: Boolean }) locked = false;

  /** Gives the keyboard a place, where the row that had it has moved or gone. */
  override updated(): void {
    const landing = loupe.memory.entries.takeLanding();
    if (!landing) return;
    const rows = [...this.renderRoot.querySelectorAll<HTMLElement>('.card > li')];
    const row = rows.find(({ dataset }) => dataset['id'] === landing.id) ?? rows[0];
    const place = row ?? this.renderRoot.querySelector<HTMLElement>('footer p');
    place?.focus({ preventScroll: true });
    // The rows have their height only once their own elements have rendered.
    if (landing.scrolls || place?.matches(':focus-visible'))
      requestAnimationFrame(() => place?.scrollIntoView({ block: 'nearest' }));
  }

  override render() {
    const { memory: texts } = this.texts;
    const { entries: state } = loupe.memory;
    if (!state.value) return nothing;
    const { entries, total } = state.value;
    const [none, some] = state.only
      ? [texts.gone, '']
      : [texts.noMatch, texts.shown(entries.length, total)];
    return html`
      <div class="stack">
        <ul class="card divided" ?hidden=${total === 0}>
          ${repeat(
            entries,
            ({ id }) => id,
            (entry) => this.#row(entry),
          )}
        </ul>
        <footer class="row ${total === 0 ? 'none' : ''}">
          <p class="muted" role="status" tabindex="-1">${total === 0 ? none : some}</p>
          <button ?hidden=${entries.length === total} @click=${() => state.showMore()}>
            ${texts.showMore}
          </button>
        </footer>
      </div>
    `;
  }

  #row(entry: ListedEntry) {
    const { memory: texts } = this.texts;
    const { text, only } = loupe.memory.entries;
    const { earlier } = entry;
    const element = (shown: MemoryEntry) =>
      html`<loupe-entry
        .entry=${shown}
        .versions=${earlier}
        ?outdated=${shown !== entry}
        ?locked=${this.locked}
      ></loupe-entry>`;
    const list = (versions: MemoryEntry[]) =>
      html`<ul aria-label=${texts.earlier}>
        ${repeat(
          versions,
          ({ id }) => id,
          (version) => html`<li>${element(version)}</li>`,
        )}
      </ul>`;
    const older = earlier.slice(VERSIONS_IN_VIEW);
    // What was searched for, or linked to, may be one of these.
    const folded = html`<details ?open=${text !== '' || only !== null}>
      <summary>${texts.moreEarlier(older.length)}</summary>
      ${list(older)}
    </details>`;
    const history = () =>
      html`<div class="earlier">
        ${list(earlier.slice(0, VERSIONS_IN_VIEW))} ${older.length > 0 ? folded : nothing}
      </div>`;
    return html`<li tabindex="-1" data-id=${entry.id}>
      ${element(entry)} ${earlier.length > 0 ? history() : nothing}
    </li>`;
  }
}
