/** From an attempt to its check, its score and the cause of its failure. */
import type { Workspace } from '../../workers/agent/workspace/workspace.ts';
import { answerAsText, type Answer } from '../../workers/contracts/answer.ts';
import { payloadsOf, type Entry } from '../../workers/contracts/events.ts';
import { attempt, Fault } from '../../workers/contracts/failure.ts';
import type { LadderRun, RunOrder } from '../../workers/contracts/ladder.ts';
import { usageOf } from '../../workers/contracts/report.ts';
import { answerOf, workOf } from '../../workers/contracts/work.ts';
import type { Attempt, Means } from './attempt.ts';
import type { Delivery, Demand, Drawn } from './scenario.ts';
import { METHODS } from './ways/ways.ts';

/** Prompts and replies together. A run at level N is efficient within N times as many. */
export const TOKENS_A_LEVEL = 2000;

const FILE_NAME = /[\p{L}\d_-]+\.(?:md|txt|csv|json|html|svg|png|docx|xlsx|zip|js|py)\b/gu;

export type Judgement = Pick<
  LadderRun,
  'check' | 'score' | 'demands' | 'failure' | 'cause' | 'value' | 'subtasks'
>;

const outcomeIn = (events: readonly Entry[]) => payloadsOf(events, 'task.ended')[0]?.outcome;

function answersIn(events: readonly Entry[]): Answer[] {
  const outcome = outcomeIn(events);
  const ofSteps = workOf(events)?.steps.flatMap((step) => answerOf(step) ?? []) ?? [];
  return [...ofSteps, ...(outcome?.status === 'done' ? [outcome.answer] : [])];
}

export async function madeIn(workspace: Workspace): Promise<Delivery['files']> {
  const files: Delivery['files'] = {};
  for (const { name, origin } of await workspace.list())
    if (origin === 'agent') files[name] = await workspace.bytes(name);
  return files;
}

/** What a check cannot read does not meet it. A sandbox that cannot run says nothing. */
async function isMet(demand: Demand, delivery: Delivery, { rig, signal }: Means) {
  const result = await attempt(() => demand.isMet(delivery, rig));
  signal.throwIfAborted();
  if (!result.ok && result.error.code === 'no-pack')
    throw new Fault('no-pack', `The run could not be checked. ${result.error.message}`);
  return result.ok && result.value;
}

function isClean(events: readonly Entry[]): boolean {
  const steps = payloadsOf(events, 'step.started').map(({ step }) => step);
  return (
    payloadsOf(events, 'reply.rejected').length === 0 &&
    payloadsOf(events, 'tool.returned').every(({ result }) => result.kind !== 'error') &&
    new Set(steps).size === steps.length &&
    payloadsOf(events, 'plan.made').length <= 1
  );
}

export function scoreOf(
  events: readonly Entry[],
  demands: LadderRun['demands'],
  level: number,
): LadderRun['score'] {
  const met = demands.filter((demand) => demand.isMet).length;
  if (met === 0) return 0;
  if (met < demands.length || outcomeIn(events)?.status !== 'done') return 1;
  const { promptTokens, completionTokens } = usageOf(events);
  return isClean(events) && promptTokens + completionTokens <= TOKENS_A_LEVEL * level ? 3 : 2;
}

/** The first that applies. A level needs about as many steps as its number, so one off is no cause. */
function causeOf(events: readonly Entry[], drawn: Drawn, delivery: Delivery, level: number) {
  const [outcome, work] = [outcomeIn(events), workOf(events)];
  const failed = work?.steps.find(({ status }) => status === 'failed')?.attempts.at(-1)?.end;
  if (failed && failed.outcome.status !== 'done')
    return `step failed: ${failed.outcome.failure.code}`;
  if (outcome && outcome.status !== 'done') return `task failed: ${outcome.failure.code}`;
  if (work && work.steps.length < level - 1) return 'too few steps';
  if (work && work.steps.length > level + 1) return 'too many steps';
  const named = drawn.request.match(FILE_NAME) ?? [];
  if (named.some((name) => !(name in drawn.files || name in delivery.files))) return 'missing file';
  if (!work && level > 2) return 'no plan';
  const isEmpty = delivery.said.length + Object.keys(delivery.files).length === 0;
  if (isEmpty) return 'no grounded answer';
  const isMiss = !work && outcome?.answer.value === null && !outcome.answer.body;
  return isMiss ? 'found nothing' : 'wrong result';
}

export async function judged(
  { events, workspace }: Attempt,
  drawn: Drawn,
  { way, level }: RunOrder,
  means: Means,
): Promise<Judgement> {
  const answers = answersIn(events).filter((it) => it.grounded || METHODS[way].saysOwnWords);
  const delivery = { said: answers.map(answerAsText), files: await madeIn(workspace) };
  const demands: LadderRun['demands'] = [];
  for (const demand of drawn.demands)
    demands.push({ what: demand.what, isMet: await isMet(demand, delivery, means) });
  const [score, outcome] = [scoreOf(events, demands, level), outcomeIn(events)];
  return {
    check: score >= 2 ? 1 : 0,
    score,
    demands,
    failure: outcome && outcome.status !== 'done' ? outcome.failure.message : null,
    ...(score < 2 && { cause: causeOf(events, drawn, delivery, level) }),
    value: answers.findLast(({ value }) => value !== null)?.value ?? null,
    subtasks: workOf(events)?.steps.length ?? 1,
  };
}
