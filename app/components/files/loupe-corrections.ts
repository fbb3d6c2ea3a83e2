import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { Corrections, FileEntry } from '../../../workers/contracts/files.ts';
import { loupe } from '../../state/loupe.ts';
import { base } from '../../styles/base.ts';
import { LoupeElement } from '../element.ts';

const HEADER_ROWS = 40;

/** Lets the user overrule what the reader assumed of a table. */
@customElement('loupe-corrections')
export class LoupeCorrections extends LoupeElement {
  static override styles = [
    base,
    css`
      label.stack {
        flex: 0 1 150px;
        gap: 2px;
      }
    `,
  ];

  protected override readonly follows = [loupe.files, loupe.conversation];

  @property({ attribute: false }) file!: FileEntry;
  @property() sheet = '';

  get #chosen(): Corrections {
    return { ...this.file.corrections[this.sheet] };
  }

  override render() {
    const { corrections: texts } = this.texts.files;
    const rows = Array.from({ length: HEADER_ROWS + 1 }, (_, row) =>
      row === 0 ? texts.noHeader : texts.row(row),
    );
    const isSeparated = /\.(csv|tsv|tab)$/i.test(this.file.name);
    const hasRows = !/json[l]?$/i.test(this.file.name);
    return html`
      <details ?open=${Object.keys(this.#chosen).length > 0}>
        <summary>${texts.title}</summary>
        <div class="row wrap">
          ${isSeparated ? this.#choice('separator', texts.separators) : nothing}
          ${hasRows ? this.#choice('headerRow', rows) : nothing}
          ${this.#choice('decimalMark', texts.decimalMarks)}
          ${this.#choice('dateOrder', texts.dateOrders)}
        </div>
      </details>
    `;
  }

  #choice(key: keyof Corrections, options: Record<string, string> | string[]) {
    const { corrections: texts } = this.texts.files;
    const { [key]: chosen = '', ...others } = this.#chosen;
    const choose = async ({ target }: Event) => {
      const { value } = target as HTMLSelectElement;
      const change = value === '' ? {} : { [key]: key === 'headerRow' ? Number(value) : value };
      const { name, corrections } = this.file;
      await loupe.files.correct(name, { ...corrections, [this.sheet]: { ...others, ...change } });
      this.requestUpdate();
    };
    return html`
      <label class="stack muted">
        ${texts[key]}
        <select ?disabled=${!!loupe.conversation.request} @change=${choose}>
          ${[['', texts.automatic], ...Object.entries(options)].map(
            ([value = '', text]) =>
              html`<option value=${value} .selected=${live(value === String(chosen))}>
                ${text}
              </option>`,
          )}
        </select>
      </label>
    `;
  }
}
