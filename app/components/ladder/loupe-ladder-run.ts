import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { BookOpen, Download } from 'lucide';
import type { LogEvent } from '../../../workers/contracts/events.ts';
import type { LadderRun } from '../../../workers/contracts/ladder.ts';
import { demandsFigure, factsFigure } from '../../state/ladder/figures.ts';
import { openedRun, scenarios } from '../../state/ladder/instance.ts';
import { isTurn, tasksOf, type Turn } from '../../state/turns.ts';
import { jsonLinesOf } from '../../state/work/audit-export.ts';
import { rowsOf } from '../../state/work/audit-rows.ts';
import { summaryOf } from '../../text/summary.ts';
import '../loupe-course.ts';
import { icon } from '../icon.ts';
import '../loupe-failure.ts';
import { saveBlob } from '../save-file.ts';
import { LadderElement, ladderStyles, shown } from './ladder-element.ts';

/** One run: what its check found, all that it recorded, and its trace. */
@customElement('loupe-ladder-run')
export class LoupeLadderRun extends LadderElement {
  static override styles = [
    ladderStyles,
    css`
      .all.stack {
        gap: 16px;
        padding-top: 4px;
      }
      .words {
        font-size: 14px;
      }
    `,
  ];

  protected override readonly follows = [openedRun];

  override render() {
    const { run } = openedRun;
    if (!run) return nothing;
    const { run: texts, scores, scenario } = this.ladder;
    const failure = run.failure && this.texts.message(run.failure);
    return html`
      <div class="all stack">
        <div class="row wrap">
          <span class="score s${run.score}">${run.score}</span>
          <span class="grow">${scores[run.score]}</span>
          <button @click=${() => scenarios.open(run)}>${icon(BookOpen)}${texts.scenario}</button>
        </div>
        <section class="stack">
          <h3>${scenario.demands}</h3>
          ${shown(demandsFigure(run, this.language))}
        </section>
        <section class="stack">
          <h3>${texts.recorded}</h3>
          <div class="card panel">${shown(factsFigure({ ...run, failure }, this.language))}</div>
        </section>
        <section class="stack">${this.#trace(run)}</section>
      </div>
    `;
  }

  #trace({ id }: LadderRun) {
    const { run: texts } = this.ladder;
    const { trace } = openedRun;
    const events: LogEvent[] = trace?.ok ? trace.value : [];
    const save = () => saveBlob(new Blob([jsonLinesOf(rowsOf(events))]), `run-${id}.jsonl`);
    const content = () => {
      if (!trace) return html`<p class="muted" role="status">${texts.loading}</p>`;
      if (!trace.ok)
        return html`<loupe-failure role="alert" .failure=${trace.error}></loupe-failure>`;
      if (events.length === 0) return html`<p class="muted">${texts.noTrace}</p>`;
      return tasksOf(events)
        .filter(isTurn)
        .map((turn) => this.#turn(turn));
    };
    return html`
      <div class="row">
        <h3 class="grow">${texts.trace}</h3>
        <button ?hidden=${events.length === 0} @click=${save}>
          ${icon(Download)}${texts.saveTrace}
        </button>
      </div>
      ${content()}
    `;
  }

  #turn(turn: Turn) {
    const { texts, language } = this;
    const { start, end } = turn;
    return html`
      <p class="card panel words" lang=${start.language}>${start.text}</p>
      <loupe-course .turn=${turn}></loupe-course>
      ${end ? html`<p class="card panel words">${summaryOf(end, undefined, texts, language)}</p>` : nothing}
    `;
  }
}
