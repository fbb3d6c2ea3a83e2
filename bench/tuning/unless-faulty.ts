import { Fault } from '../../workers/contracts/failure.ts';

/** Null where the agent's code refuses its input. A bug is still thrown. */
export function unlessFaulty<T>(work: () => T): T | null {
  try {
    return work();
  } catch (thrown) {
    if (thrown instanceof Fault) return null;
    throw thrown;
  }
}
