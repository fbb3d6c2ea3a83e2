/** The parts that the view and the report both show, and that nobody can operate. */
import type { Language } from '../../../workers/contracts/answer.ts';
import type { LadderRun, Track } from '../../../workers/contracts/ladder.ts';
import type { Markup } from '../../../workers/contracts/markup.ts';
import type { Verdict } from '../../../workers/contracts/standing.ts';
import { factsOf } from '../../text/ladder-facts.ts';
import { LADDER_TEXTS, reachOf } from '../../text/ladder.ts';
import { html } from './markup.ts';
import type { Series } from './results.ts';

/** How far a track got, over a strip of its levels. The table of levels says the same in words. */
export function reachFigure(series: Series, track: Track, language: Language): Markup {
  const { tracks, results } = LADDER_TEXTS[language];
  const { standings, passed, headline, remark } = reachOf(series, track, language);
  return html`
    <span class="track">${tracks[track]}</span>
    <span class="headline"
      ><small>${passed > 0 ? results.passedUpTo : results.passed}</small> <b>${headline}</b></span
    >
    <span class="strip" aria-hidden="true">
      ${standings.map(({ level, verdict }) => html`<span class="rung ${verdict}">${level}</span>`)}
    </span>
    <small>${remark}</small>
  `;
}

export function keyFigure(language: Language): Markup {
  const { verdicts, verdictRules, scores, scoreRule, results } = LADDER_TEXTS[language];
  const rules = (Object.keys(verdicts) as Verdict[]).map(
    (verdict) =>
      html`<li>
        <span class="rung ${verdict}"></span>${verdicts[verdict]}: ${verdictRules[verdict]}
      </li>`,
  );
  return html`
    <div class="key">
      <ul>
        ${rules}
      </ul>
      <ul>
        ${scores.map((name, score) => html`<li><span class="score s${score}">${score}</span>${name}</li>`)}
      </ul>
      <p>${scoreRule} ${results.spreads}</p>
    </div>
  `;
}

export function demandsFigure(
  { demands, language: spoken }: LadderRun,
  language: Language,
): Markup {
  const { met, missed } = LADDER_TEXTS[language].run;
  const lines = demands.map(
    ({ what, isMet }) => html`
      <li>
        <span
          class="${isMet ? 'passed' : 'unstable'}"
          role="img"
          aria-label="${isMet ? met : missed}"
          >${isMet ? '✓' : '✕'}</span
        >
        <span lang="${spoken}">${what}</span>
      </li>
    `,
  );
  return html`<ul class="demands">
    ${lines}
  </ul>`;
}

export function factsFigure(run: LadderRun, language: Language): Markup {
  const groups = factsOf(run, language).map(
    ({ title, facts }) => html`
      <div>
        <h4>${title}</h4>
        <dl>
          ${facts.map(
            ([name, value]) =>
              html`<dt>${name}</dt>
                <dd>${value}</dd>`,
          )}
        </dl>
      </div>
    `,
  );
  return html`<div class="facts">${groups}</div>`;
}
