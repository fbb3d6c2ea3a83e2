import type { Failure, Result } from '../../workers/contracts/failure.ts';
import { Observable } from './observable.ts';

/** Failures that belong to no task, until the user dismisses them. */
export class Notices extends Observable {
  failures: Failure[] = [];

  add(failure: Failure): void {
    this.failures = [
      ...this.failures.filter(({ message }) => message !== failure.message),
      failure,
    ];
    this.changed();
  }

  /** Shows the result's failure, unless the user caused it by stopping. */
  report<T>(result: Result<T>): Result<T> {
    if (!result.ok && result.error.code !== 'stopped') this.add(result.error);
    return result;
  }

  dismiss(failure: Failure): void {
    this.failures = this.failures.filter((other) => other !== failure);
    this.changed();
  }
}
