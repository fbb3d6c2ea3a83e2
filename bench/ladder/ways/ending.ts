import { writtenIn } from '../../../workers/agent/loop/progress.ts';
import type { Task } from '../../../workers/agent/loop/task.ts';
import type { Answer } from '../../../workers/contracts/answer.ts';
import type { Outcome } from '../../../workers/contracts/events.ts';
import { attempt } from '../../../workers/contracts/failure.ts';

/** How the work ends, and the files that the task has by then. */
export async function endingOf(task: Task, work: () => Answer | Promise<Answer>) {
  const result = await attempt(work);
  const outcome: Outcome = result.ok
    ? { status: 'done', answer: result.value }
    : { status: result.error.code === 'stopped' ? 'stopped' : 'failed', failure: result.error };
  return { outcome, artifacts: writtenIn(task.events).map(({ file }) => file) };
}
