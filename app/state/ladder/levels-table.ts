/** The table of levels, which the view shows with buttons and the report with links. */
import type { Language } from '../../../workers/contracts/answer.ts';
import type { Track } from '../../../workers/contracts/ladder.ts';
import type { Standing } from '../../../workers/contracts/standing.ts';
import { figureOf, LADDER_TEXTS, reachOf } from '../../text/ladder.ts';
import type { Measure, Series } from './results.ts';

const COLUMNS = ['score', 'tokens', 'seconds'] as const satisfies Measure[];

interface Drawing<Part> {
  /** Lit's, or the report's. */
  html: (strings: TemplateStringsArray, ...values: (Part | Part[] | string)[]) => Part;
  level: (standing: Standing) => Part | string;
  scores: (standing: Standing) => Part[];
}

/** The table's head and body. Null where the track has had no run. */
export function levelsTable<Part>(
  series: Series,
  track: Track,
  language: Language,
  { html, level, scores }: Drawing<Part>,
): Part | null {
  const { results, verdicts } = LADDER_TEXTS[language];
  const { columns, ceilingMark } = results;
  const { standings, ceiling } = reachOf(series, track, language);
  const figure = (standing: Standing, measure: (typeof COLUMNS)[number]) => {
    const { median, range } = figureOf(standing, measure, language);
    return html`<td class="figure" data-name="${columns[measure]}">
      ${median} <small>${range}</small>
    </td>`;
  };
  const rows = standings
    .filter(({ runs }) => runs.length > 0)
    .map(
      (standing) => html`
        <tr>
          <th scope="row">${level(standing)}</th>
          <td class="judged">
            <span class="verdict ${standing.verdict}">${verdicts[standing.verdict]}</span>
            ${standing.level === ceiling ? html`<small>${ceilingMark}</small>` : ''}
          </td>
          <td class="turns"><span class="scores">${scores(standing)}</span></td>
          ${COLUMNS.map((measure) => figure(standing, measure))}
        </tr>
      `,
    );
  if (rows.length === 0) return null;
  return html`
    <thead>
      <tr>
        ${[columns.level, columns.verdict, columns.runs].map((name) => html`<th scope="col">${name}</th>`)}
        ${COLUMNS.map((measure) => html`<th scope="col" class="figure">${columns[measure]}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows}
    </tbody>
  `;
}
