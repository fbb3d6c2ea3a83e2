import { proxy } from 'comlink';
import type { TrialResult } from '../../../workers/contracts/agent-api.ts';
import { attempt, unwrap, type Failure } from '../../../workers/contracts/failure.ts';
import type { ContractCheck } from '../../../workers/contracts/inference-api.ts';
import { lineupOf, type EngineChoice, type Speed } from '../../../workers/contracts/pool.ts';
import type { Threads } from '../../threads/threads.ts';
import { Observable } from '../observable.ts';
import type { Preferences } from '../preferences.ts';
import type { Roles } from './roles.ts';

/** Stored data: a field may be added, and never changes its meaning. */
export interface TestReport {
  checks: ContractCheck[];
  tasks: TrialResult[];
  speed: Speed | null;
  /** What ended the test early. */
  failure: Failure | null;
}

/** "Test this model": the engine's checks and five tasks, on this device. */
export class ModelTests extends Observable {
  running: { id: string; report: TestReport; stop: AbortController } | null = null;

  constructor(
    private readonly threads: Pick<Threads, 'inference' | 'agent'>,
    private readonly roles: Roles,
    private readonly preferences: Preferences,
  ) {
    super();
  }

  reportFor(id: string): TestReport | undefined {
    return this.running?.id === id ? this.running.report : this.preferences.chosen.tests[id];
  }

  /** The model has the pool to itself meanwhile, and nothing stands in for it. */
  async run(id: string): Promise<void> {
    if (this.running) return;
    const report: TestReport = { checks: [], tasks: [], speed: null, failure: null };
    const stop = new AbortController();
    this.running = { id, report, stop };
    this.changed();
    const engine = this.preferences.chosen.prefersCpu ? 'cpu' : 'auto';
    const result = await attempt(() => this.#examine({ engine, model: id }, report, stop.signal));
    if (!result.ok) report.failure = result.error;
    const { tests } = this.preferences.chosen;
    const restored = this.roles.change(
      stop.signal.aborted ? {} : { tests: { ...tests, [id]: report } },
    );
    this.running = null;
    this.changed();
    await restored;
  }

  async #examine(choice: EngineChoice, report: TestReport, signal: AbortSignal): Promise<void> {
    const { inference, agent } = this.threads;
    const call = crypto.randomUUID();
    signal.addEventListener('abort', () => {
      void inference.call((api) => api.cancel(call));
      void agent.call((api) => api.stop());
    });
    const { budgetBytes } = this.preferences.chosen;
    const lineup = lineupOf(choice, { budgetBytes, stepsDown: false });
    // The pool goes first, as it knows the budget and guards against a load that kills the tab.
    unwrap(await this.roles.seat(lineup, 'afresh'));
    signal.throwIfAborted();
    report.checks = unwrap(await inference.call((api) => api.checkContract(call, choice)));
    signal.throwIfAborted();
    this.changed();
    const tasks: TrialResult[] = (report.tasks = []);
    const onResult = proxy((result: TrialResult) => {
      tasks.push(result);
      this.changed();
    });
    report.tasks = unwrap(await agent.call((api) => api.runTrial(onResult)));
    const { guardian } = this.roles.seats;
    report.speed = guardian.kind === 'ready' ? guardian.speed : null;
  }
}
