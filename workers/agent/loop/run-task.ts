import { answerFrom, type Answer } from '../../contracts/answer.ts';
import { payloadsOf, type Entry, type Outcome, type PayloadOf } from '../../contracts/events.ts';
import { attempt, Fault } from '../../contracts/failure.ts';
import { waitingPlan, workOf } from '../../contracts/work.ts';
import { situationsOf } from '../context/situations.ts';
import { execute } from '../planning/execute.ts';
import { inquiry, plansTuned, releasePlanner, type Ask } from '../planning/inquiry.ts';
import { makePlan } from '../planning/make-plan.ts';
import { withSaves } from '../planning/saves.ts';
import { skillFor } from '../skills/routing.ts';
import { toolsFor } from '../tools/tools.ts';
import { nextMove } from './next-move.ts';
import { writtenIn } from './progress.ts';
import { filesFor, pursue } from './pursue.ts';
import type { Task } from './task.ts';

type Made = Omit<PayloadOf<'plan.made'>, 'type' | 'reopened'>;

const WAITING = {
  en: 'The plan is ready. Say “begin” to run it.',
  de: 'Der Plan steht. Sag „los“, damit er läuft.',
};

/** The choices that took a request for one step. */
const isUnderWay = (events: readonly Entry[]) =>
  payloadsOf(events, 'decision.made').some(({ choice }) => choice.kind !== 'plan');

async function planFor(task: Task): Promise<Made | null> {
  if (task.plan)
    return {
      plan: withSaves(task.plan, await task.workspace.snapshot(), task.language),
      by: 'user',
    };
  if (task.limits.steps === 1 || isUnderWay(task.events)) return null;
  const snapshot = await task.workspace.snapshot();
  const ask = inquiry(task, 0);
  const routed = await skillFor(task, snapshot, ask);
  if (routed) return { plan: routed.plan, by: 'skill', skill: routed.entry.id };
  let by: Made['by'] = 'guardian';
  const byPlanner: Ask = (decision) => ask(decision, (by = 'planner'));
  const desk = { request: task, snapshot, ask, askPlanner: task.hasPlanner ? byPlanner : ask };
  const plan = await makePlan({ ...desk, isTuned: await plansTuned(task) }, task.limits.steps);
  return plan && { plan, by };
}

const saidBegin = (events: readonly Entry[]) =>
  isUnderWay(events) &&
  payloadsOf(events, 'decision.made').some(
    ({ choice }) => choice.kind === 'plan' && choice.parts[0] === 'begin',
  );

/** A simple task. Where it turns out to be the word to begin a waiting plan, that plan is run. */
async function alone(task: Task): Promise<Answer> {
  const waiting = waitingPlan(task.earlier);
  const answer = await pursue(task, {
    tools: toolsFor(task.bridge !== null),
    situations: situationsOf(task, await filesFor(task, task.text)),
    next: (...state) =>
      waiting && saidBegin(task.events)
        ? { kind: 'finish', answer: answerFrom({ text: '', basis: '' }) }
        : nextMove(...state),
  });
  if (!waiting || !saidBegin(task.events)) return answer;
  await task.record({ type: 'plan.made', plan: waiting, by: 'user', reopened: [] });
  return execute(task);
}

async function work(task: Task): Promise<Answer> {
  if (!workOf(task.events)) {
    const made = await planFor(task);
    if (!made) return alone(task);
    await task.record({ type: 'plan.made', ...made, reopened: [] });
  }
  const { by, steps = [] } = workOf(task.events) ?? {};
  if (task.review && by !== 'user' && steps.every(({ status }) => status === 'waiting')) {
    await releasePlanner(task);
    throw new Fault('waiting', WAITING[task.language]);
  }
  return execute(task);
}

export async function startOf(task: Task): Promise<PayloadOf<'task.started'>> {
  const { text, language, seed, bridge, workspace, review, tour } = task;
  return {
    type: 'task.started',
    text,
    language,
    seed,
    model: (await task.modelFor('guardian')).info,
    files: (await workspace.list()).map((file) => file.name),
    bridge: bridge?.kind ?? null,
    ...(bridge?.kind === 'paired' && { bridgeTools: bridge.tools, ...(tour && { tour }) }),
    ...(review && { review }),
  };
}

/**
 * Runs a task to its end, from wherever its events leave off. Every way to end is an event, unless
 * the log itself cannot be written.
 */
export async function runTask(task: Task): Promise<void> {
  if (task.events.length === 0) await task.record(await startOf(task));
  const result = await attempt(() => work(task));
  const isHalted = !result.ok && ['stopped', 'waiting'].includes(result.error.code);
  const outcome: Outcome = result.ok
    ? { status: 'done', answer: result.value }
    : { status: isHalted ? 'stopped' : 'failed', failure: result.error };
  const artifacts = writtenIn(task.events).map(({ file }) => file);
  await task.record({ type: 'task.ended', outcome, artifacts });
}
