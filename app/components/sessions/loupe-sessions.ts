import { css, html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { SessionSummary } from '../../../workers/contracts/sessions.ts';
import { loupe } from '../../state/loupe.ts';
import { base } from '../../styles/base.ts';
import { parts } from '../../styles/parts.ts';
import { LoupeElement } from '../element.ts';
import '../loupe-failure.ts';
import { searchField } from '../search-field.ts';
import './loupe-session.ts';

const PAGE = 40;

/** All chats, the last used first, and the archived ones below them. */
@customElement('loupe-sessions')
export class LoupeSessions extends LoupeElement {
  static override styles = [
    base,
    parts,
    css`
      /* So that the search field stays in place as the list shrinks. */
      :host {
        display: flex;
        flex-direction: column;
        gap: 10px;
        height: min(532px, 90dvh - 98px);
        margin-top: 8px;
      }
      .lists.stack {
        align-content: start;
        gap: 14px;
        margin: -4px;
        padding: 4px;
        outline: 0;
        overflow-y: auto;
      }
      .none {
        padding: 36px 0;
        text-align: center;
      }
      .more {
        justify-self: center;
      }
      summary {
        padding: 4px 0;
      }
    `,
  ];

  protected override readonly follows = [loupe.memory.sessions, loupe.conversation];

  @state() private limit = PAGE;

  override render() {
    const { sessions: texts } = this.texts;
    const { sessions } = loupe.memory;
    const { result, value, query } = sessions;
    const failure = sessions.failure ?? (result?.ok === false && result.error);
    const archived = value?.filter(({ status }) => status === 'archived') ?? [];
    const others = value?.filter(({ status }) => status !== 'archived') ?? [];
    const found = value?.length === 0 ? texts.noMatch : value && texts.found(value.length);
    return html`
      ${searchField(texts.search, query, (text) => sessions.search(text))}
      ${failure ? html`<loupe-failure role="alert" .failure=${failure}></loupe-failure>` : nothing}
      ${loupe.conversation.request ? html`<p class="muted">${texts.locked}</p>` : nothing}
      <p class=${value?.length === 0 ? 'muted none' : 'unseen'} role="status">${found}</p>
      <div class="lists stack" tabindex="-1">
        ${this.#list(others)}
        <details ?hidden=${archived.length === 0} ?open=${query !== ''}>
          <summary>${texts.archived(archived.length)}</summary>
          <div class="stack">${this.#list(archived)}</div>
        </details>
      </div>
    `;
  }

  #list(sessions: SessionSummary[]) {
    if (sessions.length === 0) return nothing;
    const row = (session: SessionSummary) =>
      html`<li>
        <loupe-session
          .session=${session}
          ?locked=${!!loupe.conversation.request}
          @move=${this.#keepFocus}
        ></loupe-session>
      </li>`;
    return html`
      <ul class="card divided">
        ${repeat(sessions.slice(0, this.limit), ({ id }) => id, row)}
      </ul>
      <button
        class="more"
        ?hidden=${sessions.length <= this.limit}
        @click=${() => (this.limit += PAGE)}
      >
        ${this.texts.sessions.showMore}
      </button>
    `;
  }

  /** The row that has the focus is about to go. */
  readonly #keepFocus = () =>
    this.renderRoot.querySelector<HTMLElement>('.lists')?.focus({ preventScroll: true });
}
