import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { taughtCategory, type Exhibit, type Sorted } from '../../workers/contracts/answer.ts';
import { loupe } from '../state/loupe.ts';
import { base } from '../styles/base.ts';
import { LoupeElement } from './element.ts';

/** What was sorted where. With a `task`, the user can correct it. */
@customElement('loupe-categories')
export class LoupeCategories extends LoupeElement {
  static override styles = [
    base,
    css`
      ul {
        max-height: 380px;
        overflow: auto;
        border: 1px solid var(--line);
        border-radius: 8px;
        font-size: 13.5px;
      }
      li {
        min-height: 40px;
        padding: 4px 6px 4px 10px;
      }
      li + li {
        border-top: 1px solid var(--line);
      }
      select {
        flex: none;
        width: auto;
        max-width: 45%;
        min-height: 32px;
      }
      select.taught {
        border-color: var(--accent);
      }
      p {
        margin-top: 6px;
      }
    `,
  ];

  protected override readonly follows = [loupe.conversation];

  @property({ attribute: false }) exhibit!: Extract<Exhibit, { kind: 'categories' }>;
  @property() task = '';

  override render() {
    const rows = this.exhibit.items.map(
      (item) => html`
        <li class="row">
          <span class="grow">${item.text}</span>
          <span class="muted" ?hidden=${item.rows < 2}>${item.rows}×</span>
          ${this.task ? this.#chooser(item) : html`<span class="tag">${item.category}</span>`}
        </li>
      `,
    );
    return html`
      <ul tabindex="0">
        ${rows}
      </ul>
      <p class="muted" ?hidden=${!this.task}>${this.texts.files.correctCategories}</p>
    `;
  }

  #chooser({ key, text, category }: Sorted) {
    const { conversation } = loupe;
    const { categories } = this.exhibit;
    const taught = taughtCategory(conversation.corrections, key, categories);
    const choose = ({ target }: Event) =>
      conversation.correctCategory(this.task, key, (target as HTMLSelectElement).value);
    const options = categories.map(
      (name) =>
        html`<option value=${name} .selected=${live(name === (taught ?? category))}>
          ${name}
        </option>`,
    );
    return html`
      <select
        class=${taught ? 'taught' : ''}
        aria-label=${text}
        ?disabled=${!!conversation.request}
        @change=${choose}
      >
        ${options}
      </select>
    `;
  }
}
