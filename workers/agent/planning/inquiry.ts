/** Asks the questions of planning. They come in a fixed order, so the log answers those that it holds. */
import { FINGERPRINTS } from '#tuning';
import { trainingIn } from '../../contracts/adapters.ts';
import type { Role } from '../../contracts/completion.ts';
import { payloadsOf, type Choice } from '../../contracts/events.ts';
import { mistaken, type Decision } from '../decisions/decision.ts';
import { part } from '../decisions/planning.ts';
import { REFERENCE } from '../decisions/reference.ts';
import { progressOf } from '../loop/progress.ts';
import { putTo } from '../loop/pursue.ts';
import type { Task } from '../loop/task.ts';

/** Gives the first part of the decision's choice. */
export type Ask = (decision: Decision, role?: Role) => Promise<string>;

/** `from` is the position of the event after which the questions begin. */
export function inquiry(task: Task, from: number): Ask {
  let count = 0;
  return async (decision, role = 'guardian') => {
    const at = count++;
    for (;;) {
      const choice = payloadsOf(task.events.slice(from), 'decision.made')[at]?.choice;
      if (choice) return choice.kind === 'plan' ? (choice.parts[0] ?? '') : '';
      task.signal.throwIfAborted();
      await putTo({ ...task, role: task.role ?? role }, decision, progressOf(task.events));
    }
  };
}

/** A decision of the loop, asked ahead of time: its choice is noted, and not acted on. */
export function ahead(decision: Decision, nameOf: (choice: Choice) => string | null): Decision {
  const tuned = decision.whenTuned?.bind(decision);
  return {
    ...decision,
    ...(tuned && { whenTuned: () => ahead(tuned(), nameOf) }),
    parse(reply) {
      const reading = decision.parse(reply);
      if (reading.kind === 'mistake') return reading;
      const name = nameOf(reading.choice);
      return name === null ? mistaken('unreadable', 'That is not an allowed reply.') : part(name);
    },
  };
}

export async function plansTuned(task: Task): Promise<boolean> {
  const { adapter } = (await task.modelFor(task.role ?? 'guardian')).info;
  return !!adapter && trainingIn(adapter, REFERENCE, FINGERPRINTS) === 'tuned';
}

/** Unloads the planner, if it has worked since it was last unloaded. */
export async function releasePlanner(task: Task): Promise<void> {
  const last = task.events.findLast(
    ({ payload }) =>
      payload.type === 'model.released' ||
      (payload.type === 'model.changed' && payload.role === 'planner'),
  );
  if (!task.hasPlanner || last?.payload.type !== 'model.changed') return;
  await task.restPlanner?.();
  await task.record({ type: 'model.released', role: 'planner' });
}
