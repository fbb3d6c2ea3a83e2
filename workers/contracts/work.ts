/** A task's tree, worked out from its events. The executor and the views read the same one. */
import type { Answer } from './answer.ts';
import { payloadsOf, type Entry, type Outcome, type PayloadOf } from './events.ts';
import { PASSING, type FailureCode } from './failure.ts';
import {
  inOrder,
  withDependents,
  type Author,
  type Effect,
  type Plan,
  type Subtask,
} from './plan.ts';

export interface Attempt<E extends Entry = Entry> {
  start: PayloadOf<'step.started'>;
  /** From its start on, without its end. */
  events: E[];
  end: PayloadOf<'step.ended'> | null;
}

/** `skipped`: a subtask that it builds on has failed. */
export type StepStatus = 'waiting' | 'running' | 'passed' | 'failed' | 'skipped';

export interface Step<E extends Entry = Entry> {
  subtask: Subtask;
  status: StepStatus;
  /** Since the subtask last changed. */
  attempts: Attempt<E>[];
}

export interface Work<E extends Entry = Entry> {
  plan: Plan;
  by: Author;
  /** In the order in which they run. */
  steps: Step<E>[];
}

function statusOf(attempts: Attempt[]): StepStatus {
  const last = attempts.at(-1);
  if (!last) return 'waiting';
  if (!last.end) return 'running';
  return last.end.outcome.status === 'done' ? 'passed' : 'failed';
}

/** Null for a task without a plan. */
export function workOf<E extends Entry>(events: readonly E[]): Work<E> | null {
  const attempts = new Map<number, Attempt<E>[]>();
  let made: PayloadOf<'plan.made'> | undefined;
  let current: Attempt<E> | undefined;
  for (const event of events) {
    const { payload } = event;
    if (payload.type === 'plan.made') {
      [made, current] = [payload, undefined];
      for (const id of withDependents(payload.plan, payload.reopened)) attempts.delete(id);
    } else if (payload.type === 'step.started') {
      current = { start: payload, events: [event], end: null };
      attempts.set(payload.step, [...(attempts.get(payload.step) ?? []), current]);
    } else if (payload.type === 'step.ended') {
      if (current) current.end = payload;
      current = undefined;
    } else current?.events.push(event);
  }
  if (!made) return null;
  const steps: Step<E>[] = [];
  for (const subtask of inOrder(made.plan.subtasks)) {
    const own = attempts.get(subtask.id) ?? [];
    const isCutOff = steps.some(
      (it) => subtask.needs.includes(it.subtask.id) && ['failed', 'skipped'].includes(it.status),
    );
    steps.push({ subtask, attempts: own, status: isCutOff ? 'skipped' : statusOf(own) });
  }
  return { plan: made.plan, by: made.by, steps };
}

/** Of a step that passed. */
export function answerOf({ attempts }: Step): Answer | null {
  const outcome = attempts.at(-1)?.end?.outcome;
  return outcome?.status === 'done' ? outcome.answer : null;
}

/** The effect that the task waits to have approved, if it does. */
export function awaitedEffect(events: readonly Entry[]): Effect | null {
  const last = events.at(-1)?.payload;
  return last?.type === 'approval.asked' ? last.effect : null;
}

/** The plan that the session's last task with a plan has left waiting, if it has. */
export function waitingPlan(events: readonly Entry[]): Plan | null {
  const at = events.findLastIndex(({ payload }) => payload.type === 'plan.made');
  const made = events[at]?.payload;
  const [end] = payloadsOf(events.slice(at + 1), 'task.ended');
  const isWaiting = end?.outcome.status === 'stopped' && end.outcome.failure.code === 'waiting';
  return made?.type === 'plan.made' && isWaiting ? made.plan : null;
}

/** What befalls a task from outside. A task that fails of itself would only fail again. */
const MISHAPS: FailureCode[] = [...PASSING, 'interrupted', 'no-model', 'storage-full', 'timeout'];

export const canResume = (outcome: Outcome) =>
  outcome.status === 'stopped' ||
  (outcome.status === 'failed' && MISHAPS.includes(outcome.failure.code));
