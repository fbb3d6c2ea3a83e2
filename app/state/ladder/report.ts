/** The benchmark's report: one HTML file that needs neither a network nor a script. */
import type { Language } from '../../../workers/contracts/answer.ts';
import { TRACKS, type LadderRun, type Track } from '../../../workers/contracts/ladder.ts';
import type { Markup } from '../../../workers/contracts/markup.ts';
import { isProven, isWhole } from '../../../workers/contracts/series.ts';
import { LADDER_STYLE } from '../../styles/ladder.ts';
import { REPORT_STYLE } from '../../styles/ladder-report.ts';
import { dotted } from '../../text/format.ts';
import {
  LADDER_TEXTS,
  runName,
  scoreName,
  seriesDetail,
  seriesLabel,
  seriesName,
} from '../../text/ladder.ts';
import { levelCharts, reachCharts, seriesMark } from './charts.ts';
import { demandsFigure, factsFigure, keyFigure, reachFigure } from './figures.ts';
import { levelsTable } from './levels-table.ts';
import { html, verbatim } from './markup.ts';
import { MEASURES, seriesIn, type Series } from './results.ts';

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'";

function summary(series: Series, language: Language): Markup {
  const texts = LADDER_TEXTS[language];
  const { runs } = series;
  const detail = [texts.runs(runs.length), !isWhole(runs) && texts.results.unfinished];
  return html`
    <section>
      <h2>${seriesName(series, language)}</h2>
      <p class="muted">${dotted(seriesDetail(series, language), ...detail)}</p>
      <p class="label ${isProven(runs) && 'proven'}">${seriesLabel(series, language)}</p>
      <div class="reaches">
        ${TRACKS.map((track) => html`<div class="card reach">${reachFigure(series, track, language)}</div>`)}
      </div>
    </section>
  `;
}

function charts(all: Series[], language: Language): Markup {
  const { compare, report } = LADDER_TEXTS[language];
  const card = (title: string, chart: Markup) =>
    html`<div class="card padded">
      <h3>${title}</h3>
      ${chart}
    </div>`;
  const legend = all.map(
    (series, at) => html`
      <li>
        ${seriesMark(at)}
        <span
          >${seriesName(series, language)} <small>${seriesDetail(series, language)}</small></span
        >
      </li>
    `,
  );
  return html`
    <section>
      <h2>${report.charts}</h2>
      <ul class="legend">
        ${legend}
      </ul>
      ${all.length > 1 && card(compare.reach, reachCharts(all, language))}
      ${MEASURES.map((measure) => card(compare.measures[measure], levelCharts(all, measure, language)))}
    </section>
  `;
}

function levels(series: Series, track: Track, language: Language): Markup | null {
  const texts = LADDER_TEXTS[language];
  const link = (run: LadderRun) => {
    const label = `${texts.runName(run.turn)}: ${scoreName(run, language)}`;
    return html`<a
      class="score s${run.score}"
      href="#run-${run.id}"
      title="${label}"
      aria-label="${label}"
      >${run.score}</a
    >`;
  };
  const table = levelsTable<Markup>(series, track, language, {
    html,
    level: ({ level }) => texts.level(level),
    scores: ({ runs }) => runs.map(link),
  });
  if (!table) return null;
  return html`
    <div class="card">
      <table class="levels">
        <caption>
          ${texts.tracks[track]}
        </caption>
        ${table}
      </table>
    </div>
  `;
}

/** A link to what a closed `details` holds opens it. */
const record = (run: LadderRun, language: Language) => html`
  <details class="run">
    <summary>${dotted(runName(run, language), scoreName(run, language))}</summary>
    <div id="run-${run.id}">${demandsFigure(run, language)}${factsFigure(run, language)}</div>
  </details>
`;

function results(series: Series, language: Language): Markup {
  const texts = LADDER_TEXTS[language];
  return html`
    <section>
      <h2>${texts.results.title}: ${seriesName(series, language)}</h2>
      <p class="muted">${dotted(seriesDetail(series, language), seriesLabel(series, language))}</p>
      ${TRACKS.map((track) => levels(series, track, language))}
      <details class="card padded">
        <summary>${texts.report.everyRun} (${series.runs.length})</summary>
        ${series.runs.map((run) => record(run, language))}
      </details>
    </section>
  `;
}

/** Of any number of series, which it compares. */
export function reportOf(runs: LadderRun[], language: Language): string {
  const { report: texts } = LADDER_TEXTS[language];
  const all = seriesIn(runs);
  const title = dotted(texts.title, ...all.map((series) => seriesName(series, language)));
  // Without a "<", nothing in the data can end its element.
  const data = JSON.stringify(runs).replaceAll('<', '\\u003c');
  const page = html`<!doctype html>
    <html lang="${language}">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="${POLICY}" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title}</title>
        ${verbatim(`<style>${REPORT_STYLE}${LADDER_STYLE}</style>`)}
      </head>
      <body>
        <main>
          <header>
            <h1>${texts.title}</h1>
            <p class="muted">${texts.lead}</p>
          </header>
          ${all.map((series) => summary(series, language))}
          ${all.length > 0 ? [keyFigure(language), charts(all, language)] : html`<p>${texts.empty}</p>`}
          ${all.map((series) => results(series, language))}
          <section>
            <h2>${texts.method}</h2>
            <ul class="rules">
              ${texts.rules.map((rule) => html`<li>${rule}</li>`)}
            </ul>
          </section>
        </main>
        ${verbatim(`<script type="application/json" id="runs">${data}</script>`)}
      </body>
    </html>`;
  return page.text;
}
