import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Info } from 'lucide';
import type { Exhibit } from '../../../workers/contracts/answer.ts';
import type { FileEntry, Inspection, Value } from '../../../workers/contracts/files.ts';
import { loupe } from '../../state/loupe.ts';
import { base } from '../../styles/base.ts';
import { LoupeElement } from '../element.ts';
import { icon } from '../icon.ts';
import '../loupe-exhibit.ts';
import '../loupe-failure.ts';
import './loupe-corrections.ts';
import './loupe-document.ts';
import { isPage, isPicture } from './loupe-rendering.ts';

const warningsOf = ({ warnings }: Inspection) => html`
  <ul ?hidden=${warnings.length === 0}>
    ${warnings.map((warning) => html`<li class="row">${icon(Info)}${warning}</li>`)}
  </ul>
`;

/** What the reader made of a file, and what it assumed. */
@customElement('loupe-preview')
export class LoupePreview extends LoupeElement {
  static override styles = [
    base,
    css`
      loupe-exhibit {
        --most-height: 62dvh;
      }
      button.quiet[aria-pressed='true'] {
        background: color-mix(in srgb, var(--ink) 8%, transparent);
        color: var(--ink);
      }
      li.row {
        align-items: start;
        font-size: 13.5px;
      }
      li .icon {
        margin-top: 2px;
        color: var(--bridge);
      }
    `,
  ];

  protected override readonly follows = [loupe.files];

  @property({ attribute: false }) file!: FileEntry;
  @state() private chosen = '';

  override render() {
    const { files: texts } = this.texts;
    const { parts, passage = null } = loupe.files.preview ?? {};
    if (!parts) return html`<p class="muted" role="status">${texts.reading(this.file.name)}</p>`;
    if (!parts.ok) return html`<loupe-failure .failure=${parts.error}></loupe-failure>`;
    const wanted = this.chosen || passage?.file;
    const part = parts.value.find(({ name }) => name === wanted) ?? parts.value[0];
    if (!part) return nothing;
    if (part.kind === 'document' && !passage && (isPage(part.name) || isPicture(part.name)))
      return this.#looks(part);
    const tabs = parts.value.map(
      ({ name, part: label }) => html`
        <button
          class="quiet"
          aria-pressed=${name === part.name}
          @click=${() => (this.chosen = name)}
        >
          ${label || texts.otherParts}
        </button>
      `,
    );
    return html`
      <div class="stack">
        <div class="row wrap" ?hidden=${tabs.length < 2}>${tabs}</div>
        ${warningsOf(part)}
        ${
          part.kind === 'table'
            ? this.#table(part)
            : html`<loupe-document .text=${part.text} .passage=${passage}></loupe-document>`
        }
      </div>
    `;
  }

  #looks(part: Extract<Inspection, { kind: 'document' }>) {
    const { files: texts } = this.texts;
    return html`
      <div class="stack">
        ${warningsOf(part)}
        <loupe-rendering file=${part.name}></loupe-rendering>
        <p class="muted" ?hidden=${!isPage(part.name)}>${texts.sandboxed}</p>
        <details ?open=${part.warnings.length > 0}>
          <summary>${texts.asRead}</summary>
          <loupe-document .text=${part.text} .passage=${null}></loupe-document>
        </details>
      </div>
    `;
  }

  /** It shows the values that were understood, not the file's own spelling of them. */
  #table({ name, part, columns, rows, rowCount }: Extract<Inspection, { kind: 'table' }>) {
    const { files: texts } = this.texts;
    const format = new Intl.NumberFormat(this.language, {
      maximumFractionDigits: 12,
      useGrouping: false,
    });
    const cellOf = (value: Value) =>
      typeof value === 'number' ? format.format(value) : (value ?? '');
    const exhibit: Exhibit = {
      kind: 'rows',
      file: name,
      columns: columns.map((column) => column.name),
      rows: rows.map((row, at) => ({ number: at + 1, cells: row.map(cellOf) })),
      total: rowCount,
    };
    const types = columns.map(({ type, unit }) =>
      [texts.columnTypes[type], unit].filter(Boolean).join(', '),
    );
    return html`
      <loupe-corrections
        ?hidden=${this.file.origin === 'sample'}
        .file=${this.file}
        sheet=${part}
      ></loupe-corrections>
      <p class="muted">${texts.shape(rowCount, columns.length)}</p>
      <loupe-exhibit .exhibit=${exhibit} .captions=${types}></loupe-exhibit>
    `;
  }
}
