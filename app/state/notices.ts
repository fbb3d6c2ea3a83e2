import type { Failure, Result } from '../../workers/contracts/failure.ts';
import type { Forgetting } from '../../workers/contracts/memory-api.ts';
import type { Closing } from '../../workers/contracts/sessions.ts';
import { Observable } from './observable.ts';

/** The outcome of something that leaves no turn to show it in. */
export type Passing =
  | ({ kind: 'forgotten' } & Forgetting)
  | ({ kind: 'closed' } & Closing)
  | { kind: 'added'; names: string[] };

/** A browser does not try a script again that it once failed to get. */
export const NOT_LOADED: Failure = {
  code: 'download-failed',
  message: 'A part of Loupe could not be loaded. Check the connection, then reload the page.',
};

/** Long enough to read three lines slowly. */
const PASSING_MS = 12_000;

/** Failures that belong to no task, until the user dismisses them, and one passing notice. */
export class Notices extends Observable {
  failures: Failure[] = [];
  passing: Passing | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  pass(passing: Passing | null): void {
    clearTimeout(this.#timer);
    if (passing) this.#timer = setTimeout(() => this.pass(null), PASSING_MS);
    this.passing = passing;
    this.changed();
  }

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
