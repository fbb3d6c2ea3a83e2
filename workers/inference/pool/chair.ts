import type { Completion, ModelInfo } from '../../contracts/completion.ts';
import { failureOf, Fault, type Failure, type FailureCode } from '../../contracts/failure.ts';
import { megabytes } from '../../contracts/models.ts';
import type { EngineChoice, Seat } from '../../contracts/pool.ts';
import type { Engine, OnProgress } from '../engines/engine.ts';
import type { Rung } from './ladder.ts';

export type Open = (choice: EngineChoice, onProgress: OnProgress) => Promise<Engine>;

export interface Occupant {
  rung: Rung;
  engine: Engine;
  info: ModelInfo;
}

export interface Terms {
  ladder: Rung[];
  roomBytes: number;
  /** See `Lineup.fatal`. */
  fatal: string | null;
  untuned?: boolean;
}

const TOO_LARGE: FailureCode[] = ['out-of-memory', 'over-budget', 'fatal-load'];
const GPU_TROUBLE: FailureCode[] = [
  'device-lost',
  'bad-answer',
  'engine-failed',
  'timeout',
  'no-gpu',
];
const CRASHES: FailureCode[] = ['device-lost', 'out-of-memory', 'engine-failed', 'timeout'];

/** Whether a lower rung may do better. A missing or broken file is for the user to mend. */
function callsForStepDown({ code }: Failure, rung: Rung): boolean {
  return TOO_LARGE.includes(code) || (rung.vramBytes > 0 && GPU_TROUBLE.includes(code));
}

function objectionTo({ key, name, vramBytes }: Rung, { roomBytes, fatal }: Terms): Failure | null {
  if (key === fatal) {
    const message = `Loupe was ended while it loaded ${name}, probably for lack of memory.`;
    return { code: 'fatal-load', message };
  }
  if (vramBytes <= Math.max(roomBytes, 0)) return null;
  const message = `${name} needs about ${megabytes(vramBytes)} of GPU memory, and the budget leaves ${megabytes(Math.max(roomBytes, 0))}.`;
  return { code: 'over-budget', message };
}

/** One role's place in the pool: who sits there, and which rungs have failed. */
export class Chair {
  seat: Seat = { kind: 'empty' };
  #occupant: Occupant | null = null;
  /** A rung that crashed at work gets another go when nothing below it loads. */
  readonly #failed = new Map<string, { failure: Failure; hadLoaded: boolean }>();
  #work = { promptTokens: 0, promptMs: 0, outputTokens: 0, outputMs: 0 };

  constructor(
    private readonly open: Open,
    private readonly onChange: () => void,
  ) {}

  /** Null also if the device was lost between requests, as in a laptop's sleep. */
  get occupant(): Occupant | null {
    return this.#occupant?.engine.broken?.aborted ? null : this.#occupant;
  }

  show(seat: Seat): void {
    this.seat = seat;
    this.onChange();
  }

  forgive(): void {
    this.#failed.clear();
  }

  /** The rungs that are worth a try, in order, and why the first of all is not among them. */
  prospects(terms: Terms): { rungs: Rung[]; setback: Failure | undefined } {
    const failureOfRung = (rung: Rung) =>
      objectionTo(rung, terms) ?? this.#failed.get(rung.key)?.failure;
    const isSecondChance = (rung: Rung) =>
      !objectionTo(rung, terms) && this.#failed.get(rung.key)?.hadLoaded;
    const { ladder } = terms;
    return {
      rungs: [...ladder.filter((rung) => !failureOfRung(rung)), ...ladder.filter(isSecondChance)],
      setback: ladder[0] && failureOfRung(ladder[0]),
    };
  }

  /** Loads the highest rung that works, unless that one is loaded. */
  async fill(terms: Terms): Promise<Occupant> {
    const [top] = terms.ladder;
    const { rungs, setback } = this.prospects(terms);
    let cause = setback;
    for (const rung of rungs) {
      try {
        return await this.#load(rung, rung === top ? undefined : cause, terms);
      } catch (thrown) {
        const failure = failureOf(thrown, 'engine-failed');
        if (rung === top) cause = failure;
        if (rung === top && !callsForStepDown(failure, rung)) break;
        this.#failed.set(rung.key, { failure, hadLoaded: false });
      }
    }
    const failure = cause ?? { code: 'no-model', message: 'No model is chosen.' };
    await this.vacate({ kind: 'failed', failure });
    throw new Fault(failure.code, failure.message);
  }

  async vacate(seat: Seat): Promise<void> {
    const engine = this.#occupant?.engine;
    this.#occupant = null;
    await engine?.unload().catch(() => undefined);
    this.show(seat);
  }

  /** Says whether the failure leaves the engine unfit, so that it must be vacated. */
  noteFailure({ rung }: Occupant, failure: Failure): boolean {
    if (!CRASHES.includes(failure.code)) return false;
    if (callsForStepDown(failure, rung)) this.#failed.set(rung.key, { failure, hadLoaded: true });
    return true;
  }

  noteWork({ usage, timing }: Completion): void {
    if (this.seat.kind !== 'ready' || usage.estimated) return;
    const work = this.#work;
    work.promptTokens += usage.promptTokens - usage.cachedTokens;
    work.promptMs += timing.promptMs;
    // The first token comes with the prompt.
    work.outputTokens += Math.max(usage.completionTokens - 1, 0);
    work.outputMs += timing.outputMs;
    if (work.promptMs === 0 || work.outputMs === 0) return;
    const prompt = (work.promptTokens * 1000) / work.promptMs;
    this.show({
      ...this.seat,
      speed: { prompt, output: (work.outputTokens * 1000) / work.outputMs },
    });
  }

  async #load(rung: Rung, degraded: Failure | undefined, terms: Terms): Promise<Occupant> {
    const { key, name, vramBytes } = rung;
    let engine = this.occupant?.rung.key === key ? this.occupant.engine : null;
    const speed = engine && this.seat.kind === 'ready' ? this.seat.speed : null;
    if (!engine) {
      const isInBrowser = ['gpu', 'cpu'].includes(rung.choice.engine);
      const loading = {
        kind: 'loading',
        name,
        vramBytes,
        share: 0,
        rung: key,
        isInBrowser,
      } as const;
      // The old one goes first: both may not fit in memory.
      await this.vacate(loading);
      engine = await this.open(rung.choice, (share) => this.show({ ...loading, share }));
      this.#work = { promptTokens: 0, promptMs: 0, outputTokens: 0, outputMs: 0 };
    }
    const info = { ...engine.info, ...(degraded && { degraded }) };
    if (terms.untuned) delete info.adapter;
    this.#occupant = { rung, engine, info };
    this.show({ kind: 'ready', name: info.name, vramBytes, info, speed });
    return this.#occupant;
  }
}
