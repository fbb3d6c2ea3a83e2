/** Where a task stands, and what the user can do about it. */
import { payloadsOf, type Entry, type Outcome } from '../../../workers/contracts/events.ts';
import { inOrder, type Effect, type Plan } from '../../../workers/contracts/plan.ts';
import {
  awaitedEffect,
  canResume,
  type Step,
  type StepStatus,
  type Work,
} from '../../../workers/contracts/work.ts';
import { copiedIn, type Turn } from '../turns.ts';

/** `asking`: it runs, and awaits an approval. `waiting`: it has ended with a plan that is yet to begin. */
export type TaskStatus =
  'running' | 'asking' | 'cut-off' | 'waiting' | 'done' | 'partial' | 'failed' | 'stopped';

/** `halted`: it was begun, but its task no longer runs. */
export type ShownStatus = StepStatus | 'halted';

export function statusAfter(outcome: Outcome): TaskStatus {
  if (outcome.status === 'done') return 'done';
  const { code } = outcome.failure;
  if (code === 'interrupted') return 'cut-off';
  return code === 'waiting' || code === 'partial' ? code : outcome.status;
}

export function statusOf({ end, events }: Turn, isRunning: boolean): TaskStatus {
  if (end) return statusAfter(end.outcome);
  return !isRunning ? 'cut-off' : awaitedEffect(events) ? 'asking' : 'running';
}

export const isLive = (status: TaskStatus) => status === 'running' || status === 'asking';

export const shownStatusOf = ({ status }: Step, task: TaskStatus): ShownStatus =>
  status === 'running' && !isLive(task) ? 'halted' : status;

/** Whether it was kept from its end by something other than its own work. */
export function wasHalted({ end }: Turn, status: TaskStatus): boolean {
  if (!end) return status === 'cut-off';
  return status !== 'waiting' && canResume(end.outcome);
}

export const planOf = ({ events }: Turn) => payloadsOf(events, 'plan.made').at(-1)?.plan;

/** Whether a later task has run a plan for the same goal, as one does that begins this one's. */
export function isTakenUp(turn: Turn, turns: Turn[]): boolean {
  const goal = planOf(turn)?.understood;
  const later = turns.slice(turns.findIndex(({ id }) => id === turn.id) + 1);
  return later.some((it) => planOf(it)?.understood === goal && statusOf(it, false) !== 'waiting');
}

/** Whether a branch has the step's result from its task, and did not work it out again. */
export function isTakenOver({ attempts }: Step, turn: Turn): boolean {
  const end = attempts.at(-1)?.end;
  return copiedIn(turn).some(({ payload }) => payload === end);
}

export const passedIn = ({ steps }: Work) => steps.filter((it) => it.status === 'passed').length;

/** A subtask's place in the order of running, from 1. Its id says nothing of that. */
export const numberOf = (id: number, { subtasks }: Plan) =>
  inOrder(subtasks).findIndex((it) => it.id === id) + 1;

/** The approvals that were answered. */
export function approvalsIn(events: readonly Entry[]): { effect: Effect; granted: boolean }[] {
  let effect: Effect | undefined;
  return events.flatMap(({ payload }) => {
    if (payload.type === 'approval.asked') effect = payload.effect;
    return payload.type === 'approval.answered' && effect
      ? { effect, granted: payload.granted }
      : [];
  });
}

/** Whether the task, or a step of it, has met a limit that a larger model lifts. */
export function wantsLargerModel({ end, events }: Turn): boolean {
  return (
    end !== null &&
    [end, ...payloadsOf(events, 'step.ended')].some(({ outcome }) =>
      outcome.status === 'done'
        ? outcome.answer.wants === 'larger-model'
        : outcome.failure.code === 'no-planner',
    )
  );
}
