import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Check, Eraser, Files, GitBranch } from 'lucide';
import {
  HOLDING_KINDS,
  type Changes,
  type HoldingKind,
} from '../../../workers/contracts/backup.ts';
import { base } from '../../styles/base.ts';
import { formatCount } from '../../text/format.ts';
import { BackupElement, backupStyles, note } from './backup-element.ts';

const COLUMNS = ['added', 'changed', 'removed'] as const;
const MOST_NAMES = 3;

/** What a restore or a rollback would do. */
@customElement('loupe-changes')
export class LoupeChanges extends BackupElement {
  static override styles = [
    base,
    backupStyles,
    css`
      table {
        width: 100%;
        border-spacing: 0;
        font-size: 13.5px;
        font-variant-numeric: tabular-nums;
      }
      th,
      td {
        padding: 5px 0 5px 10px;
        border-bottom: 1px solid var(--line);
        font-weight: 400;
        text-align: right;
      }
      tr > :first-child {
        padding-left: 0;
        text-align: left;
      }
      .added,
      .changed,
      .removed {
        font-weight: 600;
      }
      .added {
        color: var(--accent);
      }
      .removed {
        color: var(--bad);
      }
    `,
  ];

  @property({ attribute: false }) changes!: Changes;

  override render() {
    const { changes: texts } = this.texts.backup;
    const { isAny, branches, renamed, erased, withheld } = this.changes;
    const kinds = HOLDING_KINDS.filter((kind) => COLUMNS.some((it) => this.changes[kind][it] > 0));
    const names =
      renamed.slice(0, MOST_NAMES).join(', ') + (renamed.length > MOST_NAMES ? ', …' : '');
    return html`
      <div class="stack">
        ${isAny ? nothing : note(Check, texts.none)}
        ${kinds.length > 0 ? this.#table(kinds) : nothing}
        ${branches > 0 ? note(GitBranch, texts.branches(branches)) : nothing}
        ${renamed.length > 0 ? note(Files, texts.renamed(names)) : nothing}
        ${withheld > 0 ? note(Eraser, texts.withheld(withheld)) : nothing}
        ${erased.entries + erased.events > 0 ? note(Eraser, texts.erased(erased.entries, erased.events), 'bad') : nothing}
      </div>
    `;
  }

  #table(kinds: HoldingKind[]) {
    const { changes: texts } = this.texts.backup;
    const cell = (count: number, column: string) =>
      count > 0
        ? html`<td class=${column}>${formatCount(count, this.language)}</td>`
        : html`<td class="muted">–</td>`;
    return html`
      <table aria-label=${texts.caption}>
        <tr class="muted">
          <td></td>
          ${COLUMNS.map((column) => html`<th scope="col">${texts.columns[column]}</th>`)}
        </tr>
        ${kinds.map(
          (kind) => html`
            <tr>
              <th scope="row">${texts.kinds[kind]}</th>
              ${COLUMNS.map((column) => cell(this.changes[kind][column], column))}
            </tr>
          `,
        )}
      </table>
    `;
  }
}
