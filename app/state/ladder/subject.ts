import type { EngineName, ModelInfo } from '../../../workers/contracts/completion.ts';
import type { Lineup, Seat } from '../../../workers/contracts/pool.ts';

/** What a series measures. All its runs must meet the same. */
export interface Subject {
  name: string;
  engine: EngineName;
  /** Its id. */
  planner: string | null;
}

/** Why no model can be measured now. */
export type Obstacle = 'demo' | 'no-model' | 'stand-in' | 'loading' | 'busy';

export function subjectOf(
  { name, engine, degraded }: ModelInfo,
  { planner }: Lineup,
): Subject | Obstacle {
  if (degraded) return 'stand-in';
  if (engine === 'demo') return 'demo';
  return { name, engine, planner: planner && 'model' in planner ? planner.model : null };
}

export function subjectIn(guardian: Seat, lineup: Lineup): Subject | Obstacle {
  if (guardian.kind === 'failed') return 'no-model';
  return guardian.kind === 'ready' ? subjectOf(guardian.info, lineup) : 'loading';
}

export const isSame = (one: Subject, other: Subject) =>
  one.name === other.name && one.engine === other.engine && one.planner === other.planner;
