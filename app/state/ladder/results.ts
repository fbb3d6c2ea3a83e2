/** Stored runs, arranged by series and measured by level. */
import type { LadderRun, RunOrder } from '../../../workers/contracts/ladder.ts';
import { spreadOf, type Spread, type Standing } from '../../../workers/contracts/standing.ts';

export interface Series extends Pick<RunOrder, 'set' | 'way'> {
  id: string;
  model: string;
  window: number | undefined;
  /** ISO 8601, UTC. */
  started: string;
  runs: LadderRun[];
}

export const MEASURES = ['working', 'score', 'tokens', 'seconds'] as const;
export type Measure = (typeof MEASURES)[number];

/** In the order of their first runs. */
export function seriesIn(runs: LadderRun[]): Series[] {
  const byId = new Map<string, Series>();
  for (const run of runs) {
    const { series: id, set, way, window, model, time: started } = run;
    const series = byId.get(id) ?? { id, set, way, window, model: model.name, started, runs: [] };
    series.runs.push(run);
    byId.set(id, series);
  }
  return [...byId.values()];
}

const VALUES = {
  score: ({ score }: LadderRun) => score,
  tokens: ({ tokens }: LadderRun) => tokens.prompt + tokens.completion,
  seconds: ({ seconds }: LadderRun) => seconds,
};

/** Null where there is nothing to show. Working runs are counted only once all five are there. */
export function spreadIn({ runs, working, verdict }: Standing, measure: Measure): Spread | null {
  if (measure === 'working') return spreadOf(verdict === 'open' ? [] : [working]);
  return spreadOf(runs.map<number>(VALUES[measure]));
}
