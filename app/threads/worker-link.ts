import { wrap, type Endpoint, type Remote } from 'comlink';
import { abortable } from '../../workers/contracts/abort.ts';
import {
  attempt,
  Fault,
  unwrap,
  type Failure,
  type Result,
} from '../../workers/contracts/failure.ts';
import { BUILD, type Greeting, type Pingable } from '../../workers/contracts/handshake.ts';

const PING_EVERY_MS = 5000;
/** Counted in pings and not in time, so that a laptop's sleep kills no worker. */
const MOST_MISSED_PINGS = 12;

export type WorkerLike = Endpoint & Pick<Worker, 'terminate'>;

interface Life<Api> {
  worker: WorkerLike;
  greeted: Promise<Remote<Api>>;
  end: AbortController;
}

export interface WorkerPlan {
  name: string;
  spawn(): WorkerLike;
  /** Resolves once nobody holds the lock, that is, once the worker is gone. */
  outlive(lock: string): Promise<unknown>;
  onDeath(failure: Failure): void;
}

/** Owns one worker's life. The first call starts it, and so does the first call after a death. */
export class WorkerLink<Api> {
  #life: Life<Api> | null = null;

  constructor(private readonly plan: WorkerPlan) {}

  /** Never hangs and never throws: if the worker dies, the call fails as a value. */
  call<T>(send: (api: Remote<Api>) => Promise<Result<T>>): Promise<Result<T>> {
    return attempt(async () => {
      const { greeted, end } = (this.#life ??= this.#start());
      return unwrap(await abortable(greeted.then(send), end.signal));
    });
  }

  /** Ends the worker on purpose, which is not reported as a death. */
  close(): void {
    this.#end(new Fault('stopped', `The ${this.plan.name} worker was closed.`));
  }

  #end(fault: Fault): void {
    this.#life?.end.abort(fault);
    this.#life?.worker.terminate();
    this.#life = null;
  }

  #start(): Life<Api> {
    const { name } = this.plan;
    const worker = this.plan.spawn();
    const end = new AbortController();
    const remote = wrap<Api>(worker);
    let isGreeted = false;
    let missedPings = 0;

    const die = (code: Failure['code'], what: string) => {
      if (end.signal.aborted) return;
      const message = `The ${name} worker ${what}.`;
      this.#end(new Fault(code, message));
      this.plan.onDeath({ code, message });
    };

    const heartbeat = setInterval(() => {
      if (++missedPings > MOST_MISSED_PINGS) return die('worker-died', 'stopped answering');
      if (isGreeted)
        void (remote as unknown as Remote<Pingable>).ping().then(() => (missedPings = 0));
    }, PING_EVERY_MS);
    end.signal.addEventListener('abort', () => clearInterval(heartbeat));

    // Later errors are uncaught exceptions, which a worker survives.
    worker.addEventListener('error', () => isGreeted || die('worker-died', 'could not be started'));

    const greeted = new Promise<Remote<Api>>((resolve) => {
      worker.addEventListener('message', (event) => {
        const greeting = (event as MessageEvent<Greeting | { greeting?: undefined }>).data;
        if (!greeting.greeting) return;
        if (greeting.build !== BUILD)
          return die('version-mismatch', 'is of another version; reload the app');
        isGreeted = true;
        void this.plan.outlive(greeting.lifeLock).then(() => die('worker-died', 'died'));
        resolve(remote);
      });
    });
    return { worker, greeted, end };
  }
}
