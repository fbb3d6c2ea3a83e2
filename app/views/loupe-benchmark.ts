import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { CircleAlert, CircleCheck, CircleStop, Gauge, Hourglass, Play, X } from 'lucide';
import { focusIn } from '../components/focus.ts';
import { icon } from '../components/icon.ts';
import { LadderElement, ladderStyles } from '../components/ladder/ladder-element.ts';
import '../components/ladder/loupe-climb.ts';
import '../components/ladder/loupe-comparison.ts';
import '../components/ladder/loupe-ladder-run.ts';
import '../components/ladder/loupe-scenario.ts';
import '../components/ladder/loupe-series-form.ts';
import '../components/ladder/loupe-standings.ts';
import '../components/loupe-dialog.ts';
import '../components/loupe-failure.ts';
import { countOf, WHOLE_LADDER } from '../state/ladder/choice.ts';
import { climb, openedRun, records, scenarios } from '../state/ladder/instance.ts';
import { subjectIn, type Obstacle, type Subject } from '../state/ladder/subject.ts';
import { loupe } from '../state/loupe.ts';
import { page } from '../styles/page.ts';
import { dotted } from '../text/format.ts';
import { runName, seriesDetail, seriesName } from '../text/ladder.ts';

const ENDING_MARKS = {
  finished: [CircleCheck, 'agent'],
  saved: [CircleCheck, 'agent'],
  stopped: [CircleStop, ''],
  elsewhere: [Hourglass, 'bridge'],
  'other-model': [CircleAlert, 'bridge'],
  failed: [CircleAlert, 'bad'],
} as const;

/** The ladder: running it, and what came of it. The shell loads this view when it is first shown. */
@customElement('loupe-benchmark')
export class LoupeBenchmark extends LadderElement {
  static override styles = [
    ladderStyles,
    page,
    css`
      :host {
        --page-width: 1040px;
      }
      .page.stack {
        gap: 14px;
      }
      .lead.row {
        gap: 10px 24px;
      }
      .lead > .grow {
        flex-basis: 280px;
      }
      .lead button {
        max-width: 100%;
        padding-block: 6px;
      }
      .note {
        font-size: 14px;
      }
      .ending button {
        margin: -8px -8px -8px 0;
      }
      .ending loupe-failure {
        margin-top: 8px;
      }

      .empty > p {
        max-width: 64ch;
      }
      loupe-standings,
      loupe-comparison {
        margin-top: 14px;
      }
      loupe-dialog {
        position: absolute;
        --dialog-width: 860px;
      }
    `,
  ];

  protected override readonly follows = [
    records,
    climb,
    scenarios,
    openedRun,
    ...loupe.models.parts,
  ];
  #wasLive = climb.live !== null;

  override connectedCallback(): void {
    super.connectedCallback();
    void records.refresh();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    scenarios.close();
    void openedRun.open(null);
  }

  /** The button that starts a series goes with it. */
  override updated(): void {
    const hasBegun = climb.live !== null && !this.#wasLive;
    this.#wasLive = climb.live !== null;
    if (hasBegun) void focusIn(this, '#climb');
  }

  override render() {
    const { lead, live } = this.ladder;
    const { obstacle } = climb;
    const hasSeries = records.series.length > 0;
    return html`
      <div class="page stack">
        <header>
          <h2 tabindex="-1" data-landing>${this.texts.header.benchmark}</h2>
          <p class="muted">${lead}</p>
        </header>
        <div class="news stack" role="status">
          ${obstacle ? this.#obstacle(obstacle) : nothing}${this.#ending()}
        </div>
        ${records.failure ? this.#failure() : nothing}
        ${records.runs && !hasSeries && !climb.live ? this.#empty() : nothing}
        ${
          climb.live
            ? html`<div id="climb" role="group" tabindex="-1" aria-label=${live.title}>
                <loupe-climb class="card"></loupe-climb>
              </div>`
            : html`<div class="card divided">
                ${this.#unfinished()}${this.#whole()}<loupe-series-form></loupe-series-form>
              </div>`
        }
        ${hasSeries ? html`<loupe-standings></loupe-standings><loupe-comparison></loupe-comparison>` : nothing}
      </div>
      ${this.#dialogs()}
    `;
  }

  #nameOf({ name, engine, planner }: Subject): string {
    const second = planner && (loupe.models.library.listing(planner)?.name ?? planner);
    return `${name} (${this.ladder.engines[engine]})${second ? ` + ${second}` : ''}`;
  }

  /** The newest. Any other is continued from its results. */
  #unfinished() {
    const series = records.series.find((one) => records.leftOf(one) > 0);
    if (!series) return nothing;
    const { language } = this;
    const { unfinished, runsOf, results } = this.ladder;
    const [done, left] = [series.runs.length, records.leftOf(series)];
    return html`
      <div class="row wrap panel lead">
        <div class="grow">
          <h3>${unfinished}</h3>
          <p class="muted" id="unfinished">
            ${dotted(seriesName(series, language), seriesDetail(series, language), runsOf(done, done + left))}
          </p>
        </div>
        <button
          class="primary"
          aria-describedby="unfinished"
          ?disabled=${!climb.canStart}
          @click=${() => climb.continue(series.id)}
        >
          ${icon(Play)}${results.continue(left)}
        </button>
      </div>
    `;
  }

  #whole() {
    const { whole, wholeHint, wholeTitle } = this.ladder;
    const { seats, lineup } = loupe.models.roles;
    const subject = subjectIn(seats.guardian, lineup);
    return html`
      <div class="row wrap panel lead">
        <div class="grow">
          <h3>${wholeTitle(typeof subject === 'string' ? null : this.#nameOf(subject))}</h3>
          <p class="muted" id="hint">${wholeHint(countOf(WHOLE_LADDER))}</p>
        </div>
        <button
          class=${records.agenda.all.length > 0 ? '' : 'primary'}
          aria-describedby="hint"
          ?disabled=${!climb.canStart}
          @click=${() => climb.start(WHOLE_LADDER, true)}
        >
          ${icon(Play)}${whole}
        </button>
      </div>
    `;
  }

  #obstacle(obstacle: Obstacle) {
    const { title, text } = this.ladder.obstacles[obstacle];
    const willPass = obstacle === 'busy' || obstacle === 'loading';
    return html`
      <div class="card panel row wrap lead">
        <div class="row note grow bridge">
          ${icon(willPass ? Hourglass : CircleAlert)}
          <div>
            <h3>${title}</h3>
            <p class="muted">${text}</p>
          </div>
        </div>
        <button class="primary" ?hidden=${willPass} @click=${() => loupe.layout.show('models')}>
          ${this.ladder.toModels}
        </button>
      </div>
    `;
  }

  #ending() {
    const { ending } = climb;
    if (!ending) return nothing;
    const { endings } = this.ladder;
    const [shape, tone] = ENDING_MARKS[ending.kind];
    const text =
      ending.kind === 'other-model'
        ? endings[ending.kind](this.#nameOf(ending.subject))
        : endings[ending.kind];
    return html`
      <div class="card panel row note ending ${tone}">
        ${icon(shape)}
        <div class="grow">
          <p>${text}</p>
          ${ending.kind === 'failed' ? html`<loupe-failure .failure=${ending.failure}></loupe-failure>` : nothing}
        </div>
        <button
          class="quiet"
          aria-label=${this.texts.common.dismiss}
          @click=${() => climb.dismiss()}
        >
          ${icon(X)}
        </button>
      </div>
    `;
  }

  #failure() {
    return html`
      <div class="card panel row" role="alert">
        <loupe-failure class="grow" .failure=${records.failure}></loupe-failure>
        <button @click=${() => records.refresh()}>${this.texts.notices.reload}</button>
      </div>
    `;
  }

  #empty() {
    const { title, text, hint } = this.ladder.empty;
    return html`<div class="card stack empty">
      ${icon(Gauge)}
      <h3>${title}</h3>
      <p>${text}</p>
      <p>${hint}</p>
    </div>`;
  }

  /** A run's scenario opens above the run. */
  #dialogs() {
    const { run } = openedRun;
    const { reading } = scenarios;
    const { scenario, sets } = this.ladder;
    return html`
      ${run ? html`<loupe-dialog heading=${runName(run, this.language)} @close=${() => openedRun.open(null)}><loupe-ladder-run></loupe-ladder-run></loupe-dialog>` : nothing}
      ${reading ? html`<loupe-dialog heading=${dotted(scenario.title, sets[reading.set])} @close=${() => scenarios.close()}><loupe-scenario></loupe-scenario></loupe-dialog>` : nothing}
    `;
  }
}
