import type { Responder } from '../contracts/completion.ts';
import { failureOf, Fault } from '../contracts/failure.ts';
import type { EngineChoice } from '../contracts/inference-api.ts';
import { demoEngine } from './engines/demo.ts';
import type { Engine, OnProgress } from './engines/engine.ts';
import { guarded } from './engines/guard.ts';

type Open = (choice: EngineChoice, onProgress: OnProgress) => Promise<Engine>;

/** Holds the engine of each responder. */
export class Pool {
  readonly #standIns = {
    demo: guarded(demoEngine('rules')),
    replay: guarded(demoEngine('replay')),
  };
  #guardian: { choice: EngineChoice; engine: Promise<Engine>; isBroken: boolean } | null = null;

  constructor(private readonly open: Open) {}

  /** The old guardian goes first: two models may not fit in memory. */
  load(choice: EngineChoice, onProgress: OnProgress): Promise<Engine> {
    const vacated = this.#guardian?.engine.then((old) => old.unload()).catch(() => undefined);
    const engine = Promise.resolve(vacated).then(() => this.open(choice, onProgress));
    this.#guardian = { choice, engine, isBroken: false };
    return engine;
  }

  /** Waits for a load that is under way. An engine that crashed or stalled is loaded afresh. */
  async use<T>(responder: Responder, work: (engine: Engine) => T | Promise<T>): Promise<T> {
    if (responder !== 'guardian') return work(this.#standIns[responder]);
    if (this.#guardian?.isBroken) await this.load(this.#guardian.choice, () => undefined);
    const guardian = this.#guardian;
    if (!guardian) throw new Fault('no-model', 'No model is loaded.');
    const engine = await guardian.engine;
    try {
      return await work(engine);
    } catch (thrown) {
      guardian.isBroken ||= ['engine-failed', 'timeout'].includes(
        failureOf(thrown, 'engine-failed').code,
      );
      throw thrown;
    }
  }
}
