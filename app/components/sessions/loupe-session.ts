import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Archive, ArchiveRestore, Check, Pencil, ScrollText, X } from 'lucide';
import type { SessionSummary } from '../../../workers/contracts/sessions.ts';
import { loupe } from '../../state/loupe.ts';
import { base } from '../../styles/base.ts';
import { parts } from '../../styles/parts.ts';
import { formatMoment } from '../../text/format.ts';
import { LoupeElement } from '../element.ts';
import { focusIn } from '../focus.ts';
import { iconButton } from '../icon-button.ts';
import { icon } from '../icon.ts';

/** One chat in the list. Fires `move` before it goes into the archive, or comes out of it. */
@customElement('loupe-session')
export class LoupeSession extends LoupeElement {
  static override styles = [
    base,
    parts,
    css`
      div.row {
        gap: 0;
        padding: 4px;
      }
      form.row {
        gap: 6px;
        min-height: 62px;
        padding: 8px 4px 8px 12px;
      }
      #open {
        display: block;
        flex: 1;
        min-width: 0;
        padding: 6px 9px;
        color: var(--ink);
        text-align: left;
      }
      #open > span {
        font-weight: 400;
      }
      #open > #subject,
      .excerpt {
        display: -webkit-box;
        overflow: hidden;
        overflow-wrap: anywhere;
        -webkit-box-orient: vertical;
        -webkit-line-clamp: 2;
      }
      #open > #subject {
        font-weight: 550;
      }
      #open .row {
        gap: 0 8px;
      }
    `,
  ];

  @property({ attribute: false }) session!: SessionSummary;
  /** While a task runs, nothing can be changed. */
  @property({ type: Boolean }) locked = false;
  @state() private isRenaming = false;

  override render() {
    if (this.isRenaming) return this.#renamer();
    const { sessions: texts } = this.texts;
    const { id, title, status, isCurrent, isBranch, used, excerpt } = this.session;
    const isArchived = status === 'archived';
    const actions = [
      {
        id: 'paper',
        shape: ScrollText,
        label: texts.workpaper.title,
        act: () => loupe.memory.showWorkpaper(id),
      },
      {
        id: 'rename',
        shape: Pencil,
        label: texts.rename,
        isDisabled: this.locked,
        act: () => this.#setRenaming(true),
      },
      {
        id: 'archive',
        shape: isArchived ? ArchiveRestore : Archive,
        label: isArchived ? texts.unarchive : texts.archive,
        // Without a title it would not be listed, so it could not be brought back.
        isDisabled: this.locked || title === '',
        act: () => this.#archive(!isArchived),
      },
    ];
    return html`
      <div class="row">
        <button
          id="open"
          class="quiet"
          title=${isCurrent ? texts.toCurrent : texts.continue}
          ?disabled=${this.locked && !isCurrent}
          @click=${() => loupe.memory.continueSession(id)}
        >
          <span id="subject">${title || texts.untitled}</span>
          ${excerpt ? html`<span class="muted excerpt">${excerpt}</span>` : nothing}
          <span class="row wrap muted">
            ${formatMoment(used, this.language)}
            ${isCurrent ? html`<span class="tag agent">${texts.current}</span>` : nothing}
            ${isBranch ? html`<span class="tag" title=${texts.branchHint}>${texts.branch}</span>` : nothing}
          </span>
        </button>
        ${actions.map(iconButton)}
      </div>
    `;
  }

  #renamer() {
    const { sessions: texts, common } = this.texts;
    const { id, title } = this.session;
    const submit = async (event: SubmitEvent) => {
      event.preventDefault();
      const name = this.renderRoot.querySelector('input')?.value.trim() ?? title;
      // A request that only stands in for a name must stay erasable, so it is never stored as one.
      if (name === title || (await loupe.memory.sessions.rename(id, name)))
        this.#setRenaming(false);
    };
    const leaveOnEscape = (event: KeyboardEvent) => {
      if (event.key !== 'Escape') return;
      // The dialog stays open.
      event.preventDefault();
      this.#setRenaming(false);
    };
    return html`
      <form class="row" @submit=${submit} @keydown=${leaveOnEscape}>
        <input
          class="grow"
          type="text"
          spellcheck="false"
          aria-label=${texts.name}
          value=${title}
          @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
        />
        <button
          class="primary"
          title=${common.save}
          aria-label=${common.save}
          ?disabled=${this.locked}
        >
          ${icon(Check)}
        </button>
        <button
          type="button"
          class="quiet"
          title=${common.cancel}
          aria-label=${common.cancel}
          @click=${() => this.#setRenaming(false)}
        >
          ${icon(X)}
        </button>
      </form>
    `;
  }

  #setRenaming(isRenaming: boolean): void {
    this.isRenaming = isRenaming;
    void focusIn(this, isRenaming ? 'input' : '#rename');
  }

  async #archive(isArchived: boolean): Promise<void> {
    this.dispatchEvent(new Event('move'));
    await loupe.memory.sessions.archive(this.session.id, isArchived);
  }
}
