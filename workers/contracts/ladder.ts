/** The ladder: levels L1 to L10 in three tracks. A `LadderRun` is stored data: fields may be added only. */
import type { Language } from './answer.ts';
import type { EngineName } from './completion.ts';
import type { LogEvent } from './events.ts';
import type { Result } from './failure.ts';

export const TRACKS = ['research', 'coding', 'recipes'] as const;
export const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] as const;
export const SETS = ['test', 'development'] as const;

/** Loupe as it is, the usual agent loop on the same model, or Loupe with one technique changed. */
export const WAYS = [
  'loupe',
  'plain-loop',
  'no-grammar',
  'no-looking',
  'no-handles',
  'no-tuning',
  'with-skill',
] as const;

export const RUNS_A_LEVEL = 5;

/** In tokens. */
export const LEAST_WINDOW = 128;

export type Track = (typeof TRACKS)[number];
export type ScenarioSet = (typeof SETS)[number];
export type Way = (typeof WAYS)[number];

export interface Rung {
  set: ScenarioSet;
  track: Track;
  level: number;
}

/** A scenario with the values of one seed, for reading. */
export interface ScenarioView extends Rung {
  title: string;
  request: string;
  files: Record<string, string>;
  /** What the check demands, a line each. */
  demands: string[];
}

export interface RunOrder extends Rung {
  /** The runs that are judged together: one model, one way, one start. */
  series: string;
  way: Way;
  /** Which of the level's runs it is, from 0. */
  turn: number;
  seed: number;
  language: Language;
  /** A smaller context window than the model's, in tokens, which makes KERN flush. */
  window?: number;
}

export interface Machine {
  /** The GPU's name as the browser gives it, or null where none was used. */
  gpu: string | null;
  cores: number;
  browser: string;
}

export interface LadderRun extends RunOrder {
  id: string;
  /** ISO 8601, UTC. */
  time: string;
  /** The hard check. */
  check: 0 | 1;
  /** Failed, partial, working, or clean and efficient. */
  score: 0 | 1 | 2 | 3;
  demands: { what: string; isMet: boolean }[];
  /** Why the task did not end as done, if it did not. */
  failure: string | null;
  /** What kind of thing went wrong, by its trace. Only where the check failed. */
  cause?: string;
  /** The last answer's bare value. */
  value?: number | string | null;
  /** Only where it had a skill in its memory: whether it took that. */
  usedSkill?: boolean;
  /** 1 without a plan. */
  subtasks: number;
  tokens: { prompt: number; cached: number; completion: number; estimated: boolean };
  modelCalls: number;
  seconds: number;
  /** An estimate. Null where the browser uses no GPU. */
  vramMb: number | null;
  outOfMemory: number;
  flushes: number;
  kernIntact: boolean;
  /** `templateShare` is from 0 to 1; null for a picture. */
  artifacts: { file: string; bytes: number; templateShare: number | null }[];
  commit: string | null;
  model: {
    name: string;
    engine: EngineName;
    revision: string | null;
    adapter: string | null;
    planner: string | null;
  };
  /** Versions, by package. */
  libraries: Record<string, string>;
  machine: Machine;
}

/** What only the page knows of a run's circumstances. */
export interface Circumstances extends Pick<LadderRun, 'machine' | 'vramMb'> {
  revision: string | null;
  /** What is added to the guardian's `vramMb` if the run loads the planner. */
  plannerVramMb?: number;
}

export interface LadderApi {
  readScenario(rung: Rung, seed: number, language: Language): Promise<Result<ScenarioView>>;
  /**
   * One fresh run, which sees none of the user's files or memory. It is stored unless `stop` ends it.
   * One that loses its engine or lacks a pack says nothing of the agent: it fails, and is not stored.
   */
  runLevel(
    order: RunOrder,
    circumstances: Circumstances,
    onEvent: (event: LogEvent) => void,
  ): Promise<Result<LadderRun>>;
  /** The oldest first. */
  ladderRuns(): Promise<Result<LadderRun[]>>;
  /** Empty if it is no longer kept. */
  ladderTrace(run: string): Promise<Result<LogEvent[]>>;
  forgetSeries(series: string): Promise<Result<void>>;
}
