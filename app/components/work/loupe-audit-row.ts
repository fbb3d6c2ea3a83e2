import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { AuditRow } from '../../state/work/audit-rows.ts';
import { base } from '../../styles/base.ts';
import { parts } from '../../styles/parts.ts';
import { formatClock, formatCount, formatDuration } from '../../text/format.ts';
import { actorName, summaryOf } from '../../text/summary.ts';
import { LoupeElement } from '../element.ts';

/** More than a line can show. The rest would only cost layout time. */
const LONGEST_SUMMARY = 240;

export const auditColumns = css`
  .columns {
    display: grid;
    grid-template:
      'time actor kind summary tokens took' / 84px 76px 176px minmax(0, 1fr)
      112px 64px;
    align-items: baseline;
    gap: 0 12px;
    padding: 7px 16px;
    font-variant-numeric: tabular-nums;
  }
  .tokens,
  .took {
    text-align: right;
    white-space: nowrap;
  }
`;

/** One event of the Audit. It opens to the event as it is stored. */
@customElement('loupe-audit-row')
export class LoupeAuditRow extends LoupeElement {
  static override styles = [
    base,
    parts,
    auditColumns,
    css`
      details > summary.columns {
        position: relative;
        width: auto;
        margin: 0;
        border-radius: 0;
        outline-offset: -2px;
        color: inherit;
        font-size: 13.5px;
        font-weight: 400;
      }
      summary::-webkit-details-marker {
        display: none;
      }
      details[open] {
        background: color-mix(in srgb, var(--ink) 4%, transparent);
      }
      @media (hover: hover) {
        summary:hover {
          background: color-mix(in srgb, var(--ink) 4%, transparent);
        }
      }
      time {
        grid-area: time;
        white-space: nowrap;
      }
      .actor {
        grid-area: actor;
        justify-self: start;
      }
      .kind {
        grid-area: kind;
        font-weight: 550;
      }
      .summary {
        grid-area: summary;
      }
      .tokens {
        grid-area: tokens;
      }
      .took {
        grid-area: took;
      }
      pre {
        max-height: 360px;
        margin: 0 16px;
        overflow: auto;
        border: 1px solid var(--line);
        background: var(--card);
      }
      details > div {
        padding: 2px 0 12px;
      }
      @media (max-width: 820px) {
        .columns {
          grid-template:
            'kind actor time time'
            'summary summary tokens took'
            / auto minmax(0, 1fr) auto auto;
          gap: 2px 0;
          padding: 9px 12px;
        }
        time {
          text-align: right;
        }
        .actor,
        :is(.tokens, .took):not(:empty) {
          margin-left: 8px;
        }
        pre {
          margin: 0 12px;
        }
      }
    `,
  ];

  @property({ attribute: false }) row!: AuditRow;
  @state() private isOpen = false;

  override render() {
    const { texts, language } = this;
    const { event, actor, isCopy, usage, ms, plan } = this.row;
    const { payload, ...envelope } = event;
    const { audit } = texts;
    const summary = summaryOf(payload, plan, texts, language).slice(0, LONGEST_SUMMARY);
    const tokens =
      usage &&
      html`<span class="unseen">${audit.columns.tokens}</span
        >${formatCount(usage.promptTokens, language, usage.estimated)} /
        ${formatCount(usage.completionTokens, language)}`;
    const follow = ({ target }: Event) => (this.isOpen = (target as HTMLDetailsElement).open);
    return html`
      <details @toggle=${follow}>
        <summary class="columns">
          <time class="muted" datetime=${event.time}>${formatClock(event.time)}</time>
          <span class="tag actor ${actor}">${actorName(actor, texts)}</span>
          <span class="kind clip">${audit.kinds[payload.type]}</span>
          <span class="summary clip muted"
            >${isCopy ? html`<span class="tag">${audit.copy}</span> ` : nothing}${summary}</span
          >
          <span class="tokens muted">${tokens}</span>
          <span class="took muted">${ms === null ? nothing : formatDuration(ms, language)}</span>
        </summary>
        ${this.isOpen ? html`<div><pre tabindex="0">${JSON.stringify({ payload, ...envelope }, null, 2)}</pre></div>` : nothing}
      </details>
    `;
  }
}
