/**
 * Charts as plain SVG, which a report shows without a script. Widths are in percent, so that a
 * chart fills any column while its text keeps its size.
 */
import type { Language } from '../../../workers/contracts/answer.ts';
import { LEVELS, RUNS_A_LEVEL, TRACKS, type Track } from '../../../workers/contracts/ladder.ts';
import type { Markup } from '../../../workers/contracts/markup.ts';
import { standingsOf } from '../../../workers/contracts/standing.ts';
import { dotted } from '../../text/format.ts';
import { figureOf, LADDER_TEXTS, reachOf, seriesName } from '../../text/ladder.ts';
import { html } from './markup.ts';
import { spreadIn, type Measure, type Series } from './results.ts';

/** A series has a shape as well as a colour. */
const SHAPES = [
  'M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0',
  'M-3.5-3.5h7v7h-7z',
  'M0-4.5l4.5 8h-9z',
  'M0-5l5 5-5 5-5-5z',
  'M0 4.5l4.5-8h-9z',
  'M-1.5-4.5h3v3h3v3h-3v3h-3v-3h-3v-3h3z',
];

export const MOST_COMPARED = SHAPES.length;

const PLOT = { top: 10, height: 130, left: 13, below: 24 };
const BAR = { row: 26, left: 7, width: 79 };

const percent = (share: number) => `${share.toFixed(2)}%`;
const toneOf = (at: number) => `series${at % MOST_COMPARED}`;

const mark = (at: number, x: string, y: number, title = '') =>
  html`<svg x="${x}" y="${y}" class="mark">
    ${title && html`<title>${title}</title>`}
    <path d="${SHAPES[at % MOST_COMPARED]}" />
  </svg>`;

export const seriesMark = (at: number) =>
  html`<svg class="swatch ${toneOf(at)}" width="14" height="14" aria-hidden="true">
    ${mark(at, '50%', 7)}
  </svg>`;

/** From 0, in at most four round steps. */
export function ticksUpTo(most: number): number[] {
  const reach = most > 0 ? most : 1;
  const power = 10 ** Math.floor(Math.log10(reach / 4));
  const step = power * ([1, 2, 5].find((factor) => factor * power * 4 >= reach) ?? 10);
  return Array.from({ length: Math.ceil(reach / step) + 1 }, (_, at) => at * step);
}

/** The three tracks share a scale. */
function ticksOf(all: Series[], measure: Measure): number[] {
  if (measure === 'working') return Array.from({ length: RUNS_A_LEVEL + 1 }, (_, at) => at);
  if (measure === 'score') return [0, 1, 2, 3];
  const standings = all.flatMap(({ runs }) => TRACKS.flatMap((track) => standingsOf(runs, track)));
  return ticksUpTo(Math.max(0, ...standings.map((one) => spreadIn(one, measure)?.most ?? 0)));
}

function byTrack(
  title: string,
  language: Language,
  draw: (track: Track) => { height: number; said: string[]; drawn: Markup },
): Markup {
  const { tracks } = LADDER_TEXTS[language];
  const figures = TRACKS.map((track) => {
    const { height, said, drawn } = draw(track);
    const label = [`${tracks[track]}: ${title}`, ...said].join('. ');
    return html`
      <figure>
        <figcaption>${tracks[track]}</figcaption>
        <svg width="100%" height="${height}" role="img" aria-label="${label}">${drawn}</svg>
      </figure>
    `;
  });
  return html`<div class="charts">${figures}</div>`;
}

/** A bar for each series: how many levels it passed in a row. */
export function reachCharts(all: Series[], language: Language): Markup {
  return byTrack(LADDER_TEXTS[language].compare.reach, language, (track) => {
    const bars = all.map((series, at) => {
      const { passed, headline, remark } = reachOf(series, track, language);
      const y = (at + 0.5) * BAR.row;
      const bar = (tone: string, levels: number) =>
        html`<rect
          class="${tone}"
          x="${BAR.left}%"
          y="${y - 5}"
          width="${percent((BAR.width * levels) / LEVELS.length)}"
          height="10"
          rx="3"
        />`;
      const said = `${seriesName(series, language)}: ${dotted(headline, remark)}`;
      const drawn = html`<g class="${toneOf(at)}">
        <title>${said}</title>
        ${mark(at, '2%', y)}${bar('trough', LEVELS.length)}${bar('bar', passed)}
        <text class="value" x="100%" y="${y + 4}" text-anchor="end">${headline}</text>
      </g>`;
      return { said, drawn };
    });
    return {
      height: all.length * BAR.row,
      said: bars.map(({ said }) => said),
      drawn: html`${bars.map(({ drawn }) => drawn)}`,
    };
  });
}

/** A line for each series over the levels, with the range as a whisker. */
export function levelCharts(all: Series[], measure: Measure, language: Language): Markup {
  const texts = LADDER_TEXTS[language];
  const ticks = ticksOf(all, measure);
  const slot = (100 - PLOT.left) / LEVELS.length;
  const yOf = (value: number) =>
    Math.round(PLOT.top + PLOT.height * (1 - value / (ticks.at(-1) ?? 1)));
  const xOf = (level: number, shift = 0) => percent(PLOT.left + slot * (level - 0.5 + shift));
  const height = PLOT.top + PLOT.height + PLOT.below;
  const axes = html`
    ${ticks.map(
      (tick) => html`
        <line class="grid" x1="${PLOT.left}%" x2="100%" y1="${yOf(tick)}" y2="${yOf(tick)}" />
        <text x="${PLOT.left - 2}%" y="${yOf(tick) + 4}" text-anchor="end"
          >${tick.toLocaleString(language, { notation: 'compact' })}</text
        >
      `,
    )}
    ${LEVELS.map((level) => html`<text x="${xOf(level)}" y="${height - 4}" text-anchor="middle">${texts.level(level)}</text>`)}
  `;

  const lineOf = (series: Series, at: number, track: Track) => {
    // Side by side within a level, so that equal values do not hide each other.
    const shift = ((at - (all.length - 1) / 2) / all.length) * 0.6;
    const name = seriesName(series, language);
    const points = standingsOf(series.runs, track).flatMap((standing) => {
      const spread = spreadIn(standing, measure);
      const { median, range } = figureOf(standing, measure, language);
      const said = `${texts.level(standing.level)}: ${median}${range && ` (${range})`}`;
      return spread
        ? { ...spread, said, level: standing.level, x: xOf(standing.level, shift) }
        : [];
    });
    const drawn = points.map(({ level, x, least, median, most, said }) => {
      // Lines between so few values would only cross each other.
      const next = measure !== 'score' && points.find((point) => point.level === level + 1);
      return html`
        ${next && html`<line x1="${x}" y1="${yOf(median)}" x2="${next.x}" y2="${yOf(next.median)}" />`}
        ${least < most && html`<line class="range" x1="${x}" x2="${x}" y1="${yOf(least)}" y2="${yOf(most)}" />`}
        ${mark(at, x, yOf(median), `${name}, ${said}`)}
      `;
    });
    return {
      said: `${name}: ${points.map(({ said }) => said).join('; ') || texts.results.notRun}`,
      drawn: html`<g class="${toneOf(at)}">${drawn}</g>`,
    };
  };

  return byTrack(texts.compare.measures[measure], language, (track) => {
    const lines = all.map((series, at) => lineOf(series, at, track));
    return {
      height,
      said: lines.map(({ said }) => said),
      drawn: html`${axes}${lines.map(({ drawn }) => drawn)}`,
    };
  });
}
