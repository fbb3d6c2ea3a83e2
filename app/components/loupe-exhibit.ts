import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Exhibit, Passage, Rows } from '../../workers/contracts/answer.ts';
import { loupe } from '../state/loupe.ts';
import { base } from '../styles/base.ts';
import { dotted } from '../text/format.ts';
import { LoupeElement } from './element.ts';
import './loupe-categories.ts';
import './memory/loupe-memories.ts';

/** Rows, text or passages from a file, or entries from memory. They are always text, never markup. */
@customElement('loupe-exhibit')
export class LoupeExhibit extends LoupeElement {
  static override styles = [
    base,
    css`
      .frame,
      pre {
        max-height: var(--most-height, 340px);
        overflow: auto;
      }
      .frame {
        border: 1px solid var(--line);
        border-radius: 8px;
        background: var(--card);
      }
      table {
        width: 100%;
        border-spacing: 0;
        font-size: 13px;
        font-variant-numeric: tabular-nums;
      }
      th,
      td {
        padding: 5px 10px;
        text-align: left;
        white-space: nowrap;
      }
      th {
        position: sticky;
        top: 0;
        background: var(--inset);
        font-weight: 600;
        line-height: 1.3;
        white-space: normal;
      }
      td {
        border-top: 1px solid var(--line);
      }
      .number {
        text-align: right;
      }
      tr > :first-child {
        width: 1%;
        color: var(--muted);
        font-weight: 400;
      }
      @media (max-width: 480px) {
        th,
        td {
          padding: 5px 6px;
        }
      }
      th small {
        display: block;
        color: var(--muted);
        font-size: 12px;
        font-weight: 400;
      }
      button.place {
        min-height: 0;
        padding: 0;
        border: 0;
        background: none;
        color: var(--muted);
        font-size: 13px;
        font-weight: 400;
        text-align: left;
        text-decoration: underline;
        text-underline-offset: 2px;
        white-space: normal;
      }
      blockquote {
        padding-left: 10px;
        border-left: 2px solid var(--line-strong);
        font-size: 14px;
      }
    `,
  ];

  @property({ attribute: false }) exhibit!: Exhibit;
  /** A small line under each column's name. */
  @property({ attribute: false }) captions: string[] = [];
  /** The task whose answer this is, where the user may correct or confirm it. */
  @property() task = '';

  protected override readonly follows = [loupe.files];

  override render() {
    const { exhibit } = this;
    if (exhibit.kind === 'text') return html`<pre tabindex="0">${exhibit.text}</pre>`;
    if (exhibit.kind === 'categories')
      return html`<loupe-categories .exhibit=${exhibit} task=${this.task}></loupe-categories>`;
    if (exhibit.kind === 'memories')
      return html`<loupe-memories .exhibit=${exhibit} task=${this.task}></loupe-memories>`;
    if (exhibit.kind === 'rows') return this.#table(exhibit, exhibit.file);
    return html`<div class="stack">
      ${exhibit.passages.map((passage) => this.#quote(passage))}
    </div>`;
  }

  #quote(passage: Passage) {
    const { text, file, line, page, heading } = passage;
    const spot = page ? this.texts.files.page(page) : this.texts.turn.line(line);
    const place = dotted(file, heading, spot);
    // It may be from the chat, or from a file that is gone.
    const isThere = loupe.files.entries.some(({ name }) => name === file);
    const link = html`<button class="place" @click=${() => loupe.showFile(file, passage)}>
      ${place}
    </button>`;
    return html`<blockquote>
      <p>${text}</p>
      ${isThere ? link : html`<small class="muted">${place}</small>`}
    </blockquote>`;
  }

  #table({ columns, rows, total }: Rows, file: string) {
    const { turn } = this.texts;
    const align = columns.map((_, index) =>
      rows.every(({ cells }) => /^[-+−]?[\d.,]*$/.test(cells[index] ?? '')) ? 'number' : '',
    );
    return html`
      <div class="frame" tabindex="0" role="group" aria-label=${file}>
        <table>
          <tr>
            <th scope="col">
              <span aria-hidden="true">#</span><span class="unseen">${turn.row}</span>
            </th>
            ${columns.map((name, index) => html`<th scope="col" class=${align[index] ?? ''}>${name}${this.captions[index] ? html`<small>${this.captions[index]}</small>` : nothing}</th>`)}
          </tr>
          ${rows.map(
            ({ number, cells }) => html`
              <tr>
                <td>${number}</td>
                ${cells.map((cell, index) => html`<td class=${align[index] ?? ''}>${cell}</td>`)}
              </tr>
            `,
          )}
        </table>
      </div>
      ${rows.length < total ? html`<p class="muted">${turn.firstRows(rows.length, total)}</p>` : nothing}
    `;
  }
}
