/** Which models hold the two roles, and how they are doing. */
import type { ModelInfo, Role } from './completion.ts';
import type { Failure } from './failure.ts';

/** wllama as it comes, to compare with: on its default of half the cores, or on Loupe's threads. */
export type Stock = 'defaults' | 'all-threads';

export type EngineChoice =
  | { engine: 'demo' }
  /** An empty `model` means the first that the runtime lists. */
  | { engine: 'local'; url: string; model: string }
  | { engine: 'auto' | 'gpu' | 'cpu'; model: string; stock?: Stock };

export const DEFAULT_BUDGET_BYTES = 4e9;

export interface Lineup {
  guardian: EngineChoice;
  planner: EngineChoice | null;
  /** The most GPU memory that both may take together, by their estimates. */
  budgetBytes: number;
  /** Whether another model may stand in for one that fails. Off while one is measured. */
  stepsDown: boolean;
  /** Leaves the adapter out, to compare. */
  untuned?: boolean;
  /** A `rung` that was loading when the tab or the worker died. */
  fatal: string | null;
}

/**
 * `start` leaves a lineup that another tab has set. `afresh` also loads again, and forgets what
 * has failed.
 */
export type Seating = 'start' | 'change' | 'afresh';

/** In tokens a second, over the requests since the model was loaded. */
export interface Speed {
  prompt: number;
  output: number;
}

export type Seat =
  | { kind: 'empty' }
  /** Chosen, and loaded when it is needed. */
  | { kind: 'resting'; name: string; vramBytes: number }
  | {
      kind: 'loading';
      name: string;
      vramBytes: number;
      share: number;
      rung: string;
      isInBrowser: boolean;
    }
  | { kind: 'ready'; name: string; vramBytes: number; info: ModelInfo; speed: Speed | null }
  | { kind: 'failed'; failure: Failure };

export interface PoolStatus {
  lineup: Lineup | null;
  seats: Record<Role, Seat>;
}

export const EMPTY_SEATS: PoolStatus['seats'] = {
  guardian: { kind: 'empty' },
  planner: { kind: 'empty' },
};

/**
 * One tab holds the models. `other`: this tab uses that one's. `silent`: that tab is frozen or of
 * another version, and the models move here when they are needed.
 */
export type Holder = 'this' | 'other' | 'silent';

export type OnPoolStatus = (status: PoolStatus, holder: Holder) => void;

export function lineupOf(guardian: EngineChoice, more: Partial<Lineup> = {}): Lineup {
  const usual = { planner: null, budgetBytes: DEFAULT_BUDGET_BYTES, stepsDown: true, fatal: null };
  return { guardian, ...usual, ...more };
}
