import type { LogEvent } from '../../../workers/contracts/events.ts';
import type { Result } from '../../../workers/contracts/failure.ts';
import type { LadderApi, LadderRun } from '../../../workers/contracts/ladder.ts';
import { Observable } from '../observable.ts';

/** The run whose record and trace are open. */
export class OpenedRun extends Observable {
  run: LadderRun | null = null;
  /** Null until it has come. */
  trace: Result<LogEvent[]> | null = null;

  constructor(private readonly api: Pick<LadderApi, 'ladderTrace'>) {
    super();
  }

  /** Null closes it. */
  async open(run: LadderRun | null): Promise<void> {
    [this.run, this.trace] = [run, null];
    this.changed();
    if (!run) return;
    const trace = await this.api.ladderTrace(run.id);
    if (run !== this.run) return;
    this.trace = trace;
    this.changed();
  }
}
