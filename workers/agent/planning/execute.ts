/** Runs a plan. What comes next follows from the log alone, so it can begin at any event. */
import type { Answer } from '../../contracts/answer.ts';
import type { Outcome, PayloadOf } from '../../contracts/events.ts';
import { attempt, Fault, type FailureCode } from '../../contracts/failure.ts';
import { workOf, type Step, type Work } from '../../contracts/work.ts';
import { usedBridge } from '../bridge/calls.ts';
import { progressOf } from '../loop/progress.ts';
import { filesFor } from '../loop/pursue.ts';
import type { Task } from '../loop/task.ts';
import { learnFrom } from '../skills/learning.ts';
import { amendedBy, handlesFor } from './handles.ts';
import { releasePlanner } from './inquiry.ts';
import { failureOfStep, outcomeOf } from './outcome.ts';
import { replan } from './replan.ts';
import { savedBy } from './results.ts';
import { takeSteering } from './steering.ts';
import { attemptStep, resultsOf } from './step.ts';

/** What another try may mend. */
const MENDABLE: FailureCode[] = [
  'unusable-replies',
  'repeated-call',
  'step-limit',
  'token-limit',
  'check-failed',
  'bad-input',
];
/** What ends one step. Anything else, such as a lost engine, ends the task, which can then be resumed. */
const OF_A_STEP: FailureCode[] = [
  ...MENDABLE,
  ...([
    'not-found',
    'no-tool',
    'missing-file',
    'refused',
    'declined',
    'bridge-failed',
    'no-pack',
    'context-overflow',
  ] as const),
];

const GUARDIAN_ATTEMPTS = 2;

type Start = PayloadOf<'step.started'>;

/** Once more with the reason, then the planner. A miss is tried again only on other material. */
async function nextAttempt(task: Task, work: Work, step: Step): Promise<Start | null> {
  const { subtask, attempts } = step;
  const failure = failureOfStep(step);
  const isMendable = failure !== null && MENDABLE.includes(failure.code);
  if (failure && (savedBy(subtask) !== null || !(isMendable || failure.code === 'not-found')))
    return null;
  const files = await filesFor(task, subtask.text);
  const handles = amendedBy(work, subtask, files, task.language)
    ? [undefined]
    : await handlesFor(work, subtask, await resultsOf(task, work), files);
  const start = (role: Start['role'], on: number | undefined): Start => ({
    type: 'step.started',
    step: subtask.id,
    role,
    reason: failure?.message ?? null,
    ...(on !== undefined && { on }),
  });
  const { length } = attempts;
  if (length < GUARDIAN_ATTEMPTS && length < handles.length)
    return start('guardian', handles[length]);
  if (!isMendable) return null;
  if (length < GUARDIAN_ATTEMPTS) return start('guardian', handles[0]);
  return length === GUARDIAN_ATTEMPTS && task.hasPlanner ? start('planner', handles[0]) : null;
}

async function finish(task: Task, work: Work, step: Step): Promise<void> {
  const result = await attempt(() => attemptStep(task, work, step));
  if (!result.ok && !OF_A_STEP.includes(result.error.code))
    throw new Fault(result.error.code, result.error.message);
  const outcome: Outcome = result.ok
    ? { status: 'done', answer: result.value.answer }
    : { status: 'failed', failure: result.error };
  await task.record({
    type: 'step.ended',
    step: step.subtask.id,
    outcome,
    artifacts: progressOf(task.events).written.map(({ file }) => file),
    checked: result.ok ? result.value.checked : '',
  });
}

/** Takes the next action, and says whether there was one. */
async function advance(task: Task, work: Work): Promise<boolean> {
  const running = work.steps.find(({ status }) => status === 'running');
  if (running) return finish(task, work, running).then(() => true);
  await releasePlanner(task);
  if (await takeSteering(task, work)) return true;
  for (const step of work.steps.filter(({ status }) => ['waiting', 'failed'].includes(status))) {
    // What crossed the bridge may have had its effect. Only the user has such a step run again.
    if (step.status === 'failed' && usedBridge(step.attempts.at(-1)?.events ?? [])) continue;
    const next = (await nextAttempt(task, work, step)) ?? replan(task, work, step);
    if (next) return task.record(next).then(() => true);
  }
  return false;
}

/** Gives an answer only if every step has passed its check. */
export async function execute(task: Task): Promise<Answer> {
  for (;;) {
    task.signal.throwIfAborted();
    const work = workOf(task.events);
    if (!work) throw new Fault('internal', 'The task has no plan.');
    if (await advance(task, work)) continue;
    return outcomeOf(work, await learnFrom(task, work), task.language);
  }
}
