import { proxy } from 'comlink';
import type { ModelInfo, Role } from '../../../workers/contracts/completion.ts';
import type { Result } from '../../../workers/contracts/failure.ts';
import {
  EMPTY_SEATS,
  lineupOf,
  type EngineChoice,
  type Holder,
  type Lineup,
  type PoolStatus,
  type Seating,
} from '../../../workers/contracts/pool.ts';
import type { Threads } from '../../threads/threads.ts';
import { Observable } from '../observable.ts';
import type { Chosen, Preferences } from '../preferences.ts';

export type ConnectionTest = { kind: 'running' } | { kind: 'over'; result: Result<ModelInfo> };

function lineupFrom({ engine, planner, prefersCpu, budgetBytes, fatal }: Chosen): Lineup {
  const inBrowser = (model: string): EngineChoice => ({
    engine: prefersCpu ? 'cpu' : 'auto',
    model,
  });
  const guardian = engine.engine === 'auto' ? inBrowser(engine.model) : engine;
  const hasPlanner = planner !== null && engine.engine !== 'demo';
  return lineupOf(guardian, {
    planner: hasPlanner ? inBrowser(planner) : null,
    budgetBytes,
    fatal,
  });
}

/** The page's mirror of the pool: who holds each role, and the commands that change it. */
export class Roles extends Observable {
  seats: PoolStatus['seats'] = EMPTY_SEATS;
  holder: Holder = 'this';
  lineup: Lineup;
  connectionTest: ConnectionTest | null = null;

  constructor(
    private readonly threads: Pick<Threads, 'inference'>,
    private readonly preferences: Preferences,
  ) {
    super();
    this.lineup = lineupFrom(preferences.chosen);
  }

  /** The id of the model that the user chose for the role, if that runs in the browser. */
  idOf(role: Role): string | null {
    const { engine, planner } = this.preferences.chosen;
    if (role === 'planner') return planner;
    return engine.engine === 'demo' || engine.engine === 'local' ? null : engine.model;
  }

  /** Until the worker has said who holds the roles. */
  get isStarting(): boolean {
    return this.seats === EMPTY_SEATS;
  }

  /** What this tab is loading into the browser's memory. */
  get loadingRung(): string | null {
    const loading = Object.values(this.seats).find((seat) => seat.kind === 'loading');
    return (this.holder === 'this' && loading?.isInBrowser && loading.rung) || null;
  }

  /** Also after the worker has died. */
  async start(lineup = lineupFrom(this.preferences.chosen)): Promise<void> {
    const listener = proxy((status: PoolStatus, holder: Holder) => {
      this.seats = status.seats;
      this.lineup = status.lineup ?? this.lineup;
      this.holder = holder;
      this.changed();
    });
    const watching = this.threads.inference.call((api) => api.watchPool(listener));
    await Promise.all([watching, this.seat(lineup, 'start')]);
  }

  seat(lineup: Lineup, how: Seating): Promise<Result<ModelInfo | null>> {
    this.lineup = lineup;
    this.changed();
    return this.threads.inference.call((api) => api.seat(lineup, how));
  }

  async change(change: Partial<Chosen> = {}, how: Seating = 'change'): Promise<void> {
    this.preferences.set(change);
    await this.seat(lineupFrom(this.preferences.chosen), how);
  }

  /** Null leaves the planner's role empty, and gives the guardian's to the demo responder. */
  choose(role: Role, id: string | null): Promise<void> {
    if (role === 'planner') return this.change({ planner: id });
    return this.change({
      engine: id === null ? { engine: 'demo' } : { engine: 'auto', model: id },
    });
  }

  /** Forgets what has failed, and loads the chosen models again. */
  retry(): Promise<void> {
    return this.change({ fatal: null }, 'afresh');
  }

  async restPlanner(): Promise<void> {
    await this.threads.inference.call((api) => api.restPlanner());
  }

  /** Tests a loopback runtime, and chooses it if it passes. */
  async connect(url: string, model: string): Promise<void> {
    this.preferences.set({ runtimeUrl: url });
    this.connectionTest = { kind: 'running' };
    this.changed();
    const result = await this.threads.inference.call((api) => api.testConnection(url, model));
    if (result.ok) await this.change({ engine: { engine: 'local', url, model } }, 'afresh');
    this.connectionTest = { kind: 'over', result };
    this.changed();
  }
}
