/** The ladder as the agent worker loads it. */
import { Fault } from '../../workers/contracts/failure.ts';
import type { Rung, ScenarioSet, Track } from '../../workers/contracts/ladder.ts';
import { CODING } from './coding/track.ts';
import { RECIPES } from './recipes/track.ts';
import { RESEARCH } from './research/track.ts';
import type { Scenario } from './scenario.ts';

export { runLevel, viewOf } from './run.ts';

const SCENARIOS: Partial<Record<Track, Partial<Record<ScenarioSet, Scenario[]>>>> = {
  research: RESEARCH,
  coding: CODING,
  recipes: RECIPES,
};

export function scenarioAt({ set, track, level }: Rung): Scenario {
  const scenario = SCENARIOS[track]?.[set]?.[level - 1];
  if (!scenario) throw new Fault('bad-input', `The ${set} set has no L${level} of ${track}.`);
  return scenario;
}
