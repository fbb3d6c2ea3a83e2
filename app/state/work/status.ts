/** Where a task stands, and what the user can do about it. */
import { payloadsOf } from '../../../workers/contracts/events.ts';
import type { FailureCode } from '../../../workers/contracts/failure.ts';
import { awaitedEffect, type Step, type StepStatus } from '../../../workers/contracts/work.ts';
import { copiedIn, type Turn } from '../turns.ts';

/** `asking`: it runs, and awaits an approval. `waiting`: it has ended with a plan that is yet to begin. */
export type TaskStatus =
  'running' | 'asking' | 'cut-off' | 'waiting' | 'done' | 'partial' | 'failed' | 'stopped';

/** `halted`: it was begun, but its task no longer runs. */
export type ShownStatus = StepStatus | 'halted';

const RESUMABLE: FailureCode[] = [
  'stopped',
  'interrupted',
  'worker-died',
  'timeout',
  'no-model',
  'engine-failed',
  'out-of-memory',
  'device-lost',
  'unreachable',
  'connection-dropped',
];

export function statusOf({ end, events }: Turn, isRunning: boolean): TaskStatus {
  if (!end) return !isRunning ? 'cut-off' : awaitedEffect(events) ? 'asking' : 'running';
  const { outcome } = end;
  if (outcome.status === 'done') return 'done';
  const { code } = outcome.failure;
  return code === 'waiting' || code === 'partial' ? code : outcome.status;
}

export const isLive = (status: TaskStatus) => status === 'running' || status === 'asking';

export const shownStatusOf = ({ status }: Step, task: TaskStatus): ShownStatus =>
  status === 'running' && !isLive(task) ? 'halted' : status;

/** Whether it was kept from its end by something other than its own work. */
export function wasHalted({ end }: Turn, status: TaskStatus): boolean {
  if (!end) return status === 'cut-off';
  return end.outcome.status !== 'done' && RESUMABLE.includes(end.outcome.failure.code);
}

export const planOf = ({ events }: Turn) => payloadsOf(events, 'plan.made').at(-1)?.plan;

/** Whether a later task has made a plan for the same goal, as one does that begins this one's. */
export function isTakenUp(turn: Turn, turns: Turn[]): boolean {
  const goal = planOf(turn)?.understood;
  const later = turns.slice(turns.findIndex(({ id }) => id === turn.id) + 1);
  return later.some((other) => planOf(other)?.understood === goal);
}

/** Whether a branch has the step's result from its task, and did not work it out again. */
export function isTakenOver({ attempts }: Step, turn: Turn): boolean {
  const end = attempts.at(-1)?.end;
  return copiedIn(turn).some(({ payload }) => payload === end);
}
