/** The ladder's figures in words, the same in the view and in the report. */
import type { Language } from '../../workers/contracts/answer.ts';
import type { LadderRun, Rung, Track } from '../../workers/contracts/ladder.ts';
import { labelOf } from '../../workers/contracts/series.ts';
import { standingsOf, type Standing } from '../../workers/contracts/standing.ts';
import { spreadIn, type Measure, type Series } from '../state/ladder/results.ts';
import { dotted, formatMoment } from './format.ts';
import { ladder as de } from './ladder-de.ts';
import { ladder as en, type LadderTexts } from './ladder-en.ts';

export const LADDER_TEXTS: Record<Language, LadderTexts> = { de, en };

function rungName({ track, level }: Omit<Rung, 'set'>, language: Language): string {
  const texts = LADDER_TEXTS[language];
  return `${texts.tracks[track]} ${texts.level(level)}`;
}

export const runName = (run: Omit<Rung, 'set'> & { turn: number }, language: Language) =>
  dotted(rungName(run, language), LADDER_TEXTS[language].runName(run.turn));

export const scoreName = ({ score }: Pick<LadderRun, 'score'>, language: Language) =>
  `${score}, ${LADDER_TEXTS[language].scores[score]}`;

export const seriesName = ({ model, way }: Series, language: Language) =>
  dotted(model, LADDER_TEXTS[language].ways[way].name);

/** What tells it from another series of the same name. */
export function seriesDetail({ set, window, started }: Series, language: Language): string {
  const { sets, form } = LADDER_TEXTS[language];
  return dotted(
    sets[set],
    window !== undefined && `${form.window} ${form.tokens(window)}`,
    formatMoment(started, language),
  );
}

export function seriesLabel({ runs }: Series, language: Language): string {
  return labelOf(runs, language).replace(/^./, (first) => first.toUpperCase());
}

function formatFigure(value: number, language: Language): string {
  return value.toLocaleString(language, { maximumFractionDigits: value < 10 ? 1 : 0 });
}

/** The range is '' where all runs agree. */
export function figureOf(standing: Standing, measure: Measure, language: Language) {
  const spread = spreadIn(standing, measure);
  if (!spread) return { median: '–', range: '' };
  const [least, most] = [spread.least, spread.most].map((end) => formatFigure(end, language));
  const isEstimate = measure === 'tokens' && standing.runs.some(({ tokens }) => tokens.estimated);
  return {
    median: `${isEstimate ? '≈\u00a0' : ''}${formatFigure(spread.median, language)}`,
    range: least === most ? '' : `${least}–${most}`,
  };
}

/** How far the series got in a track. `ceiling` is a level only where that has had all its runs. */
export function reachOf({ runs }: Series, track: Track, language: Language) {
  const { results, verdicts, level: levelName } = LADDER_TEXTS[language];
  const standings = standingsOf(runs, track);
  const first = standings.find(({ verdict }) => verdict !== 'passed');
  const passed = first ? first.level - 1 : standings.length;
  const isOpen = first?.verdict === 'open';
  const remark = () => {
    if (!first) return results.noCeiling;
    if (!runs.some((run) => run.track === track)) return results.notRun;
    return isOpen
      ? results.ceilingOpen(first.level)
      : results.ceiling(first.level, verdicts[first.verdict]);
  };
  return {
    standings,
    passed,
    ceiling: first && !isOpen ? first.level : null,
    headline: passed > 0 ? levelName(passed) : isOpen ? '–' : results.nonePassed,
    remark: remark(),
  };
}
