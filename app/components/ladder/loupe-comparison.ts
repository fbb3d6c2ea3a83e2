import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { Download } from 'lucide';
import { levelCharts, MOST_COMPARED, reachCharts, seriesMark } from '../../state/ladder/charts.ts';
import { records, saveReport } from '../../state/ladder/instance.ts';
import { MEASURES, type Series } from '../../state/ladder/results.ts';
import { dotted } from '../../text/format.ts';
import { seriesDetail, seriesLabel, seriesName } from '../../text/ladder.ts';
import { icon } from '../icon.ts';
import { LadderElement, ladderStyles, selectField, shown } from './ladder-element.ts';

/** Series side by side, in charts. */
@customElement('loupe-comparison')
export class LoupeComparison extends LadderElement {
  static override styles = [
    ladderStyles,
    css`
      header .grow {
        flex-basis: 260px;
      }
      ul.panel {
        max-height: 260px;
        padding-block: 8px;
        overflow-y: auto;
      }
      li label.row {
        align-items: start;
        padding: 5px 0;
        font-size: 14px;
        cursor: pointer;
      }
      .sign {
        display: flex;
        flex: none;
        width: 14px;
        margin-top: 3px;
      }
      li .wrap {
        align-items: baseline;
        gap: 0 10px;
      }
      h4 {
        margin: 0;
        color: var(--muted);
        font-size: 13px;
        font-weight: 400;
      }
      .field {
        max-width: 320px;
      }
    `,
  ];

  protected override readonly follows = [records];

  override render() {
    const { compare } = this.ladder;
    const { comparable, compared } = records;
    if (comparable.length === 0) return nothing;
    const save = () => saveReport(compared.flatMap(({ runs }) => runs));
    return html`
      <section class="stack" aria-labelledby="title">
        <header class="row wrap">
          <div class="grow">
            <h3 id="title">${compare.title}</h3>
            <p class="muted">${compare.lead(MOST_COMPARED)}</p>
          </div>
          <button ?hidden=${compared.length < 2} @click=${save}>
            ${icon(Download)}${compare.report}
          </button>
        </header>
        <div class="card divided">
          <ul class="panel" role="list">
            ${comparable.map((series) => this.#option(series, compared))}
          </ul>
          ${compared.length > 0 ? this.#charts(compared) : html`<p class="panel muted">${compare.none}</p>`}
        </div>
      </section>
    `;
  }

  #option(series: Series, compared: Series[]) {
    const { language } = this;
    const at = compared.indexOf(series);
    return html`
      <li>
        <label class="row">
          <input
            type="checkbox"
            .checked=${live(at >= 0)}
            ?disabled=${at < 0 && compared.length >= MOST_COMPARED}
            @change=${() => records.compare(series.id, at < 0)}
          />
          <span class="sign">${at >= 0 ? shown(seriesMark(at)) : nothing}</span>
          <span class="row wrap grow">
            ${seriesName(series, language)}
            <small>${dotted(seriesDetail(series, language), seriesLabel(series, language))}</small>
          </span>
        </label>
      </li>
    `;
  }

  #charts(compared: Series[]) {
    const { compare } = this.ladder;
    return html`
      <div class="panel stack" ?hidden=${compared.length < 2}>
        <h4>${compare.reach}</h4>
        ${shown(reachCharts(compared, this.language))}
      </div>
      <div class="panel stack">
        ${selectField(
          compare.measure,
          MEASURES.map((measure) => [measure, compare.measures[measure]]),
          records.measure,
          (measure) => records.showMeasure(measure),
        )}
        ${shown(levelCharts(compared, records.measure, this.language))}
      </div>
    `;
  }
}
