import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { Download, ScrollText } from 'lucide';
import { LoupeElement } from '../components/element.ts';
import { focusIn } from '../components/focus.ts';
import { icon } from '../components/icon.ts';
import { Portions } from '../components/portions.ts';
import { saveBlob } from '../components/save-file.ts';
import { searchField } from '../components/search-field.ts';
import { auditColumns } from '../components/work/loupe-audit-row.ts';
import { loupe } from '../state/loupe.ts';
import { csvOf, jsonLinesOf } from '../state/work/audit-export.ts';
import { AUDIT_ACTORS, totalsOf, type AuditRow } from '../state/work/audit-rows.ts';
import { base, unseen } from '../styles/base.ts';
import { page } from '../styles/page.ts';
import { parts } from '../styles/parts.ts';
import type { Texts } from '../text/en.ts';
import { formatCount, formatDay, formatDuration } from '../text/format.ts';
import { actorName, summaryOf } from '../text/summary.ts';

/** Every event of this chat, to filter, search and export. */
@customElement('loupe-audit')
export class LoupeAudit extends LoupeElement {
  static override styles = [
    base,
    parts,
    page,
    auditColumns,
    css`
      :host {
        --page-width: 1120px;
      }
      .page.stack {
        gap: 12px;
      }
      .filters {
        display: grid;
        grid-template-columns: minmax(0, 2.4fr) repeat(3, minmax(0, 1fr));
        gap: 8px;
      }
      .totals {
        min-height: 24px;
        row-gap: 0;
      }
      .log {
        overflow: hidden;
      }
      .columns {
        border-bottom: 1px solid var(--line);
        background: var(--inset);
        font-weight: 600;
      }
      .columns .event {
        grid-column: span 2;
      }
      li {
        content-visibility: auto;
        contain-intrinsic-size: auto 35px;
      }
      .day {
        padding: 5px 16px;
        border-bottom: 1px solid var(--line);
        background: var(--inset);
        font-size: 13px;
      }
      .more {
        justify-self: center;
      }
      @media (max-width: 899px) {
        /* The tab above says it. */
        header .grow {
          ${unseen}
        }
      }
      @media (max-width: 820px) {
        .filters {
          grid-template-columns: repeat(3, minmax(0, 1fr));
        }
        .search {
          grid-column: 1 / -1;
        }
        .columns {
          display: none;
        }
      }
      @media (max-width: 520px) {
        .filters {
          grid-template-columns: 1fr 1fr;
        }
        select:last-child {
          grid-column: 1 / -1;
        }
      }
    `,
  ];

  protected override readonly follows = [loupe.audit];
  readonly #portions = new Portions(this, 15);
  readonly #taskPortions = new Portions(this, 100);
  #describedIn: Texts | undefined;

  override willUpdate(): void {
    if (this.#describedIn === this.texts) return;
    this.#describedIn = this.texts;
    void loupe.audit.open(
      (row) => `${this.texts.audit.kinds[row.event.payload.type]}\n${this.#summarise(row)}`,
    );
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    loupe.audit.close();
  }

  override render() {
    const { audit: texts, header } = this.texts;
    const { rows, matches } = loupe.audit;
    const exporter = (format: string, name: string, textOf: () => string | Promise<string>) => html`
      <button
        title=${texts.export(format)}
        aria-label=${texts.export(format)}
        ?hidden=${!rows?.length}
        ?disabled=${matches.length === 0}
        @click=${async () => saveBlob(new Blob([await textOf()]), name)}
      >
        ${icon(Download)}${format}
      </button>
    `;
    return html`
      <div class="page stack">
        <header class="row wrap">
          <div class="grow">
            <h2>${header.audit}</h2>
            <p class="muted">${texts.lead}</p>
          </div>
          ${exporter('JSON Lines', 'audit.jsonl', () => jsonLinesOf(matches))}
          ${exporter('CSV', 'audit.csv', () => csvOf(matches, this.#summarise))}
        </header>
        ${rows && (rows.length === 0 ? this.#empty() : [this.#filters(rows), this.#totals(rows), this.#log()])}
      </div>
    `;
  }

  #empty() {
    const { title, text } = this.texts.audit.empty;
    return html`<div class="card stack empty">
      ${icon(ScrollText)}
      <h3>${title}</h3>
      <p>${text}</p>
      <button @click=${() => loupe.layout.show('chat')}>${this.texts.work.empty.toChat}</button>
    </div>`;
  }

  #filters(rows: AuditRow[]) {
    const { audit: texts } = this.texts;
    const { audit } = loupe;
    const select = (field: 'actor' | 'kind' | 'task', options: string[][]) => html`
      <select
        aria-label=${texts.filters[field]}
        @change=${({ target }: Event) => audit.narrow({ [field]: (target as HTMLSelectElement).value })}
      >
        ${[['', texts.all[field]], ...options].map(([value, name]) => html`<option value=${value ?? ''} .selected=${live(value === audit.filter[field])}>${name}</option>`)}
      </select>
    `;
    const starts = rows.filter(({ event }) => event.payload.type === 'task.started');
    const listed = this.#taskPortions.fromStart(starts.toReversed(), ({ event }) => event.id);
    const tasks = () =>
      listed.map((row, at) => [
        row.event.task,
        `${starts.length - at}. ${this.#summarise(row).slice(0, 60)}`,
      ]);
    return html`
      <div class="filters" role="search">
        ${searchField(texts.search, audit.filter.text, (text) => audit.narrow({ text }))}
        ${select(
          'actor',
          AUDIT_ACTORS.map((actor) => [actor, actorName(actor, this.texts)]),
        )}
        ${select('kind', Object.entries(texts.kinds))}
        ${guard([rows, listed.length, audit.filter.task, this.language], () => select('task', tasks()))}
      </div>
    `;
  }

  #totals(rows: AuditRow[]) {
    const { audit: texts, watch } = this.texts;
    const { audit } = loupe;
    const { matches, isFiltered } = audit;
    const { tokensIn, tokensOut, ms, estimated } = totalsOf(matches);
    const count = (tokens: number) => formatCount(tokens, this.language, estimated);
    const figures = [
      isFiltered
        ? texts.someOf(formatCount(matches.length, this.language), rows.length)
        : texts.events(rows.length),
      `${count(tokensIn)} ${watch.tokensIn}`,
      `${count(tokensOut)} ${watch.tokensOut}`,
      formatDuration(ms, this.language),
    ];
    const clear = () => {
      audit.narrow();
      void focusIn(this, 'input');
    };
    return html`
      <p class="row wrap muted totals">
        <span role="status">${figures.join(' · ')}</span>
        <button class="link" ?hidden=${!isFiltered} @click=${clear}>${texts.clear}</button>
      </p>
    `;
  }

  #log() {
    const { audit: texts } = this.texts;
    const { audit } = loupe;
    const { matches } = audit;
    const shown = this.#portions.fromStart(audit.shown, ({ event }) => event.id);
    if (matches.length === 0) return html`<div class="card stack empty"><p>${texts.none}</p></div>`;
    return html`
      <div class="card log">
        <div class="columns muted" aria-hidden="true">
          <span>${texts.columns.time}</span>
          <span>${texts.filters.actor}</span>
          <span class="event">${texts.columns.event}</span>
          <span class="tokens">${texts.columns.tokens}</span>
          <span class="took">${texts.columns.took}</span>
        </div>
        <ol class="divided" role="list">
          ${repeat(
            shown,
            ({ event }) => event.id,
            (row, at) =>
              html`<li>
                ${this.#day(row, shown[at - 1])}<loupe-audit-row .row=${row}></loupe-audit-row>
              </li>`,
          )}
        </ol>
      </div>
      ${audit.shown.length < matches.length ? html`<button class="more" @click=${() => audit.showMore()}>${texts.more}</button>` : nothing}
    `;
  }

  /** A heading wherever the day changes. Today's events need none at the top. */
  #day({ event }: AuditRow, above: AuditRow | undefined) {
    const before = new Date(above?.event.time ?? Date.now());
    if (new Date(event.time).toDateString() === before.toDateString()) return nothing;
    return html`<h3 class="day">${formatDay(event.time, this.language)}</h3>`;
  }

  readonly #summarise = ({ event, plan }: AuditRow) =>
    summaryOf(event.payload, plan, this.texts, this.language);
}
