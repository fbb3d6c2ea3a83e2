/** The loop for one request: a simple task, or one step of a plan. */
import { sha256 } from 'hash-wasm';
import type { Answer } from '../../contracts/answer.ts';
import { payloadsOf } from '../../contracts/events.ts';
import { attempt, Fault } from '../../contracts/failure.ts';
import type { Situation } from '../context/situation.ts';
import type { Decision } from '../decisions/decision.ts';
import type { Tool } from '../tools/tool.ts';
import type { Snapshot } from '../workspace/workspace.ts';
import { act, type Handles } from './act.ts';
import { consult } from './consult.ts';
import { since } from './effects.ts';
import { foregone } from './foregone.ts';
import { exhaustion } from './limits.ts';
import { nextMove, type Move } from './next-move.ts';
import { asWrittenLast, progressOf, type Progress } from './progress.ts';
import type { Task } from './task.ts';

export interface Pursuit extends Pick<Handles, 'finding'> {
  tools: Tool[];
  situations: (progress: Progress) => Situation;
  next?: typeof nextMove;
}

/**
 * The files without those that the task has made, unless `text` names one of an earlier step. So a
 * task that is resumed sees what it saw before, and no step takes a copy for its source.
 */
export async function filesFor({ workspace, events }: Task, text: string): Promise<Snapshot> {
  const { files, index, own } = await workspace.snapshot();
  const present = payloadsOf(since(events, 'step.started', 'step.ended'), 'file.claimed');
  const claims = payloadsOf(events, 'file.claimed').filter(
    (claim) => present.includes(claim) || !text.includes(claim.file),
  );
  const isNew = (name: string) => claims.some((it) => it.file === name && it.replaces === null);
  return {
    index,
    files: files.filter(({ file }) => !isNew(file)),
    own: new Set([...own].filter((name) => !claims.some(({ file }) => file === name))),
  };
}

async function checkArtifacts({ workspace }: Task, { written }: Progress): Promise<void> {
  for (const artifact of asWrittenLast(written)) {
    const readBack = await attempt(async () => sha256(await workspace.bytes(artifact.file)));
    if (!readBack.ok || readBack.value !== artifact.sha256) {
      throw new Fault('check-failed', `${artifact.file} did not read back as it was written.`);
    }
  }
}

/** Puts the decision to the model, unless it is foregone or a limit is reached. */
export async function putTo(task: Task, decision: Decision, progress: Progress): Promise<void> {
  const [choice, pass] = [foregone(decision, progress), progress.passes];
  if (choice) return task.record({ type: 'decision.made', pass, choice, unasked: decision.name });
  const limit = exhaustion(progress, task.limits);
  if (limit) throw new Fault(limit.code, limit.message);
  await task.beforeStep();
  await consult(task, decision, progress);
}

export async function pursue(task: Task, pursuit: Pursuit): Promise<Answer> {
  const { tools, situations, finding, next = nextMove } = pursuit;
  for (;;) {
    task.signal.throwIfAborted();
    const progress = progressOf(task.events);
    const situation = situations(progress);
    const usual: Move = progress.running
      ? { kind: 'call', ...progress.running }
      : next(progress, situation, tools);
    const move = task.variation?.move?.(usual, progress) ?? usual;
    switch (move.kind) {
      case 'ask':
        await putTo(task, move.decision, progress);
        break;
      case 'call': {
        const { lastResult } = situation;
        await act(task, move, tools, progress, { lastResult, ...(finding && { finding }) });
        break;
      }
      case 'fail':
        throw new Fault(move.failure.code, move.failure.message);
      case 'finish':
        await checkArtifacts(task, progress);
        return move.answer;
    }
  }
}
