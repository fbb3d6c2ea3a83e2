import type {
  Completion,
  CompletionRequest,
  Message,
  ModelInfo,
  OnDraft,
  Role,
  TokenCount,
} from '../../contracts/completion.ts';
import { attempt, failureOf, Fault, type Failure } from '../../contracts/failure.ts';
import type { Lineup, PoolStatus, Seating } from '../../contracts/pool.ts';
import { Turns } from '../turns.ts';
import { Chair, type Occupant, type Open, type Terms } from './chair.ts';
import { ladderFor, type Outlook } from './ladder.ts';

/** Long enough for the next question, so that a conversation does not load it again and again. */
const PLANNER_LINGERS_MS = 30_000;

/** An engine that has gathered this much is loaded again: if it can wait, while an answer is read. */
const HOARD_BYTES = { whenIdle: 256e6, atOnce: 512e6 };
const IDLE_MS = 3000;

const NO_PLANNER: Failure = {
  code: 'no-planner',
  message: 'No planner is chosen, so the guardian did its work.',
};

export interface PoolNeeds {
  open: Open;
  survey: () => Promise<Outlook>;
  onStatus(status: PoolStatus): void;
}

/** The guardian stays loaded. The planner is loaded when it is needed, and goes when it is idle. */
export class Pool {
  #lineup: Lineup | null = null;
  readonly #chairs: Record<Role, Chair>;
  /** Loads and unloads take turns. */
  readonly #turns = new Turns();
  readonly #calls: Record<Role, number> = { guardian: 0, planner: 0 };
  readonly #renewals: Partial<Record<Role, ReturnType<typeof setTimeout>>> = {};
  #plannerTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly needs: PoolNeeds) {
    const chair = () => new Chair(needs.open, () => needs.onStatus(this.status));
    this.#chairs = { guardian: chair(), planner: chair() };
  }

  get status(): PoolStatus {
    const { guardian, planner } = this.#chairs;
    return { lineup: this.#lineup, seats: { guardian: guardian.seat, planner: planner.seat } };
  }

  seat(lineup: Lineup, how: Seating): Promise<ModelInfo> {
    return this.#turns.take(async () => {
      const { guardian, planner } = this.#chairs;
      if (how !== 'start' || !this.#lineup) {
        this.#lineup = lineup;
        await planner.vacate({ kind: 'empty' });
      }
      if (how === 'afresh') {
        for (const chair of [guardian, planner]) chair.forgive();
        await guardian.vacate({ kind: 'empty' });
      }
      try {
        return (await this.#fill('guardian')).info;
      } finally {
        if (!planner.occupant) await this.#restPlanner();
      }
    });
  }

  hasPlanner(): Promise<boolean> {
    return this.#turns.take(() => this.#mayPlan);
  }

  describe(role: Role): Promise<ModelInfo> {
    return this.#use(role, ({ info }) => info);
  }

  countTokens(role: Role, messages: Message[]): Promise<TokenCount> {
    return this.#use(role, ({ engine }) => engine.countTokens(messages));
  }

  complete(
    role: Role,
    request: CompletionRequest,
    onDraft: OnDraft,
    signal: AbortSignal,
  ): Promise<Completion> {
    return this.#use(role, async ({ engine }, chair) => {
      const completion = await engine.complete(request, onDraft, signal);
      chair.noteWork(completion);
      return completion;
    });
  }

  restPlanner(): Promise<void> {
    return this.#turns.take(() => (this.#calls.planner > 0 ? undefined : this.#restPlanner()));
  }

  /** Unloads everything, and keeps it so while `work` runs. The next request loads it again. */
  emptied<T>(work: () => T | Promise<T>): Promise<T> {
    return this.#turns.take(async () => {
      await this.#vacate('guardian');
      await this.#restPlanner();
      return work();
    });
  }

  get #mayPlan(): boolean {
    return ['resting', 'ready'].includes(this.#chairs.planner.seat.kind);
  }

  async #terms(role: Role): Promise<Terms> {
    const lineup = this.#lineup;
    const choice = lineup?.[role];
    if (!lineup || !choice) return { ladder: [], roomBytes: 0, fatal: null };
    const ladder = await ladderFor(role, choice, this.needs.survey);
    const { seat } = this.#chairs.guardian;
    const taken = role === 'planner' && 'vramBytes' in seat ? seat.vramBytes : 0;
    return {
      ladder: lineup.stepsDown ? ladder : ladder.slice(0, 1),
      roomBytes: lineup.budgetBytes - taken,
      fatal: lineup.fatal,
      untuned: lineup.untuned,
    };
  }

  async #fill(role: Role): Promise<Occupant> {
    return this.#chairs[role].fill(await this.#terms(role));
  }

  async #vacate(role: Role): Promise<void> {
    const chair = this.#chairs[role];
    if (chair.seat.kind !== 'ready') return;
    const { name, vramBytes } = chair.seat;
    await chair.vacate({ kind: 'resting', name, vramBytes });
  }

  #mindHoard(role: Role, occupant: Occupant): void {
    clearTimeout(this.#renewals[role]);
    const bytes = occupant.engine.hoardedBytes?.() ?? 0;
    const renew = () => void attempt(() => this.#renew(role, occupant));
    if (bytes > HOARD_BYTES.atOnce) renew();
    else if (bytes > HOARD_BYTES.whenIdle) this.#renewals[role] = setTimeout(renew, IDLE_MS);
  }

  /** Loads a model again, unless it is at work: that call's end tries once more. */
  #renew(role: Role, { engine }: Occupant): Promise<void> {
    return this.#turns.take(async () => {
      if (this.#calls[role] > 0 || this.#chairs[role].occupant?.engine !== engine) return;
      await this.#vacate(role);
      await this.#fill(role);
    });
  }

  /** Unloads the planner, and shows who would be loaded next. */
  async #restPlanner(): Promise<void> {
    const { planner } = this.#chairs;
    const { rungs, setback } = planner.prospects(await this.#terms('planner'));
    const [next] = rungs;
    if (next)
      return planner.vacate({ kind: 'resting', name: next.name, vramBytes: next.vramBytes });
    await planner.vacate(setback ? { kind: 'failed', failure: setback } : { kind: 'empty' });
  }

  /** Where no planner can work, the guardian does, and is labelled. */
  async #occupantFor(role: Role): Promise<[Role, Occupant]> {
    const { guardian, planner } = this.#chairs;
    if (role === 'guardian') return [role, guardian.occupant ?? (await this.#fill(role))];
    if (planner.occupant) return [role, planner.occupant];
    const result = this.#mayPlan ? await attempt(() => this.#fill(role)) : null;
    if (result?.ok) return [role, result.value];

    const [, standIn] = await this.#occupantFor('guardian');
    const isInBrowser = ['gpu', 'cpu'].includes(standIn.info.engine);
    const { seat } = planner;
    const lack = seat.kind === 'failed' ? seat.failure : isInBrowser && NO_PLANNER;
    const degraded = standIn.info.degraded ?? lack;
    return ['guardian', { ...standIn, info: { ...standIn.info, ...(degraded && { degraded }) } }];
  }

  /** A failure still reaches the caller, whose prompt may not fit the model that steps in. */
  async #use<T>(
    wanted: Role,
    work: (occupant: Occupant, chair: Chair) => T | Promise<T>,
  ): Promise<T> {
    const [role, occupant] = await this.#turns.take(async () => {
      if (!this.#lineup) throw new Fault('no-model', 'No model is loaded.');
      const found = await this.#occupantFor(wanted);
      this.#calls[found[0]]++;
      return found;
    });
    const chair = this.#chairs[role];
    try {
      return await work(occupant, chair);
    } catch (thrown) {
      if (chair.noteFailure(occupant, failureOf(thrown, 'engine-failed'))) {
        await this.#turns.take(() => this.#vacate(role));
      }
      throw thrown;
    } finally {
      this.#calls[role]--;
      this.#mindHoard(role, occupant);
      if (role === 'planner') {
        clearTimeout(this.#plannerTimer);
        this.#plannerTimer = setTimeout(() => void this.restPlanner(), PLANNER_LINGERS_MS);
      }
    }
  }
}
