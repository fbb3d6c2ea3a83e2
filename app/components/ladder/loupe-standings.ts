import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Download, Play, Trash2 } from 'lucide';
import { RUNS_A_LEVEL, TRACKS } from '../../../workers/contracts/ladder.ts';
import { isProven } from '../../../workers/contracts/series.ts';
import type { Standing } from '../../../workers/contracts/standing.ts';
import { keyFigure, reachFigure } from '../../state/ladder/figures.ts';
import {
  choice,
  climb,
  openedRun,
  records,
  saveReport,
  scenarios,
} from '../../state/ladder/instance.ts';
import { levelsTable } from '../../state/ladder/levels-table.ts';
import type { Series } from '../../state/ladder/results.ts';
import { loupe } from '../../state/loupe.ts';
import { dotted } from '../../text/format.ts';
import { runName, scoreName, seriesDetail, seriesLabel, seriesName } from '../../text/ladder.ts';
import { icon } from '../icon.ts';
import { LadderElement, ladderStyles, selectField, shown } from './ladder-element.ts';

/** One series: how far each track got, and one track level by level. */
@customElement('loupe-standings')
export class LoupeStandings extends LadderElement {
  static override styles = [
    ladderStyles,
    css`
      .choosing {
        align-items: end;
      }
      .choosing .field {
        flex: 1 1 320px;
      }
      button.reach {
        justify-content: stretch;
      }
      button.reach[aria-pressed='true'] {
        border-color: var(--accent);
        box-shadow: 0 0 0 1px var(--accent);
      }
      button.level {
        display: flex;
        align-items: baseline;
        justify-content: start;
        gap: 0;
        text-decoration: none;
      }
      .level b {
        flex: none;
        width: 40px;
        font-weight: 600;
      }
      .level span {
        font-weight: 400;
        text-decoration: underline var(--line-strong);
      }
    `,
  ];

  protected override readonly follows = [records, climb, scenarios, ...loupe.models.parts];

  override render() {
    const series = records.shown;
    if (!series) return nothing;
    const { language } = this;
    const { results, runs, runsOf } = this.ladder;
    const [done, left] = [series.runs.length, records.leftOf(series)];
    const nameOf = (one: Series) => dotted(seriesName(one, language), seriesDetail(one, language));
    const reaches = TRACKS.map(
      (track) => html`
        <button
          class="card reach"
          aria-pressed=${track === records.track}
          @click=${() => records.showTrack(track)}
        >
          ${shown(reachFigure(series, track, language))}
        </button>
      `,
    );
    return html`
      <section class="stack" aria-labelledby="title">
        <h3 id="title">${results.title}</h3>
        <div class="row wrap choosing">
          ${selectField(
            results.series,
            records.series.map((one) => [one.id, nameOf(one)]),
            series.id,
            (id) => records.show(id),
          )}
          ${this.#actions(series, left)}
        </div>
        <p class="row wrap">
          <span class="label ${isProven(series.runs) ? 'proven' : ''}" ?hidden=${done === 0}
            >${seriesLabel(series, language)}</span
          >
          <span class="muted">${left > 0 ? runsOf(done, done + left) : runs(done)}</span>
        </p>
        <div class="reaches">${reaches}</div>
        <div class="card">${this.#levels(series)}</div>
        ${shown(keyFigure(language))}
      </section>
    `;
  }

  #actions({ id, runs }: Series, left: number) {
    const { results } = this.ladder;
    const isRunning = climb.live?.begun.order.series === id;
    const forget = async () => {
      if (!confirm(results.confirmDelete(runs.length))) return;
      if (climb.ending?.series === id) climb.dismiss();
      await records.forget(id);
    };
    return html`
      <button
        ?hidden=${left === 0 || isRunning}
        ?disabled=${!climb.canStart}
        @click=${() => climb.continue(id)}
      >
        ${icon(Play)}${results.continue(left)}
      </button>
      <button ?disabled=${runs.length === 0} @click=${() => saveReport(runs)}>
        ${icon(Download)}${results.report}
      </button>
      <button
        class="quiet"
        title=${results.delete}
        aria-label=${results.delete}
        ?disabled=${loupe.models.isBusy}
        @click=${forget}
      >
        ${icon(Trash2)}
      </button>
    `;
  }

  #levels(series: Series) {
    const { results, tracks } = this.ladder;
    const table = levelsTable<TemplateResult>(series, records.track, this.language, {
      html,
      level: (standing) => this.#level(series, standing),
      scores: (standing) => this.#scores(standing),
    });
    if (!table) return html`<p class="panel muted">${results.noRuns}</p>`;
    return html`
      <table class="levels" aria-label=${tracks[records.track]}>
        ${table}
      </table>
    `;
  }

  #level({ set }: Series, { level }: Standing) {
    const { language } = this;
    const rung = { set, level, track: records.track };
    return html`
      <button
        class="link level"
        title=${this.ladder.results.readLevel(level)}
        @click=${() => scenarios.open({ ...rung, language, seed: choice.chosen.seed })}
      >
        <b>${this.ladder.level(level)}</b> <span>${scenarios.titleOf(rung, language)}</span>
      </button>
    `;
  }

  #scores({ runs }: Standing) {
    return Array.from({ length: RUNS_A_LEVEL }, (_, turn) => {
      const run = runs.find((one) => one.turn === turn);
      if (!run) return html`<span class="score missing"></span>`;
      const label = `${runName(run, this.language)}: ${scoreName(run, this.language)}`;
      return html`<button
        class="score s${run.score}"
        title=${label}
        aria-label=${label}
        @click=${() => openedRun.open(run)}
      >
        ${run.score}
      </button>`;
    });
  }
}
