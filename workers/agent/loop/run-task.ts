import { sha256 } from 'hash-wasm';
import type { Answer } from '../../contracts/answer.ts';
import type { Outcome } from '../../contracts/events.ts';
import { attempt, Fault } from '../../contracts/failure.ts';
import { situationsOf } from '../context/situations.ts';
import { toolsFor } from '../tools/tools.ts';
import { act } from './act.ts';
import { consult } from './consult.ts';
import { exhaustion } from './limits.ts';
import { nextMove } from './next-move.ts';
import { progressOf, type Progress } from './progress.ts';
import type { Task } from './task.ts';

async function checkArtifacts({ workspace }: Task, { written }: Progress): Promise<void> {
  for (const artifact of written) {
    const readBack = await attempt(async () => sha256(await workspace.bytes(artifact.file)));
    if (!readBack.ok || readBack.value !== artifact.sha256) {
      throw new Fault('check-failed', `${artifact.file} did not read back as it was written.`);
    }
  }
}

async function work(task: Task): Promise<Answer> {
  const tools = toolsFor(task.bridge !== null);
  const situations = situationsOf(task, await task.workspace.snapshot());
  for (;;) {
    task.signal.throwIfAborted();
    const progress = progressOf(task.events);
    const situation = situations(progress);
    const move = nextMove(progress, situation, tools);
    switch (move.kind) {
      case 'ask': {
        const limit = exhaustion(progress, task.limits);
        if (limit) throw new Fault(limit.code, limit.message);
        await task.beforeStep();
        await consult(task, move.decision, progress);
        break;
      }
      case 'call':
        await act(task, move, tools, progress, situation.lastResult);
        break;
      case 'fail':
        throw new Fault(move.failure.code, move.failure.message);
      case 'finish':
        await checkArtifacts(task, progress);
        return move.answer;
    }
  }
}

/** Runs a task to its end. Every way to end is an event, unless the log itself cannot be written. */
export async function runTask(task: Task): Promise<void> {
  const { text, language, seed, bridge, workspace } = task;
  await task.record({
    type: 'task.started',
    text,
    language,
    seed,
    model: (await task.modelFor('guardian')).info,
    files: (await workspace.list()).map((file) => file.name),
    bridge: bridge?.kind ?? null,
  });
  const result = await attempt(() => work(task));
  const outcome: Outcome = result.ok
    ? { status: 'done', answer: result.value }
    : { status: result.error.code === 'stopped' ? 'stopped' : 'failed', failure: result.error };
  const artifacts = progressOf(task.events).written.map(({ file }) => file);
  await task.record({ type: 'task.ended', outcome, artifacts });
}
