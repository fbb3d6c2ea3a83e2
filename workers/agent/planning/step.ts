/** One attempt at a subtask: the loop of a simple task, on the results of the steps that it needs. */
import type { Answer } from '../../contracts/answer.ts';
import { payloadsOf } from '../../contracts/events.ts';
import { Fault } from '../../contracts/failure.ts';
import { extensionOf } from '../../contracts/files.ts';
import type { Call, Check, Subtask } from '../../contracts/plan.ts';
import { workOf, type Attempt, type Step, type Work } from '../../contracts/work.ts';
import { canonicalOf } from '../aams/canonical.ts';
import { listsIn } from '../amounts/lists.ts';
import { isLastResult, lastResult } from '../context/last-result.ts';
import type { Situation } from '../context/situation.ts';
import type { Decision } from '../decisions/decision.ts';
import { nextMove, type Move } from '../loop/next-move.ts';
import { progressOf, type Progress } from '../loop/progress.ts';
import { filesFor, pursue } from '../loop/pursue.ts';
import type { Task } from '../loop/task.ts';
import type { Query } from '../tables/query-schema.ts';
import { wordsOf } from '../text/words.ts';
import type { Tool } from '../tools/tool.ts';
import { toolsFor } from '../tools/tools.ts';
import { checked } from './checks.ts';
import { namesProduct } from './clauses.ts';
import { amendedBy, inContext, situationsWith, wordsFor } from './handles.ts';
import { Results, savedBy } from './results.ts';

/** The goals that can pass a check. */
const GOALS: Partial<Record<Check, string[]>> = {
  chart: ['chart', 'dashboard'],
  table: ['categories', 'extraction'],
};

const LONGEST_POINTER = 6;

export async function resultsOf(task: Task, work: Work): Promise<Results> {
  const { files } = await task.workspace.snapshot();
  return new Results(work, { ...task, lastResult: lastResult(task.earlier, files, task.language) });
}

/** A result that goes on into a later step needs no file of its own. */
function isPassedOn({ plan }: Work, { subtask }: Step): boolean {
  return plan.subtasks.some((later) => {
    if (!later.needs.includes(subtask.id)) return false;
    const extension = extensionOf(savedBy(later) ?? '');
    if (subtask.check === 'chart') return ['docx', 'html', 'svg', 'png'].includes(extension);
    return extension !== '' && extension !== 'zip';
  });
}

/** "Remember that" holds nothing to pick out: it means the result before, with its question. */
function toRemember({ plan }: Work, { subtask }: Step, results: Results): Call | null {
  const source = plan.subtasks.find(({ id }) => id === subtask.needs.at(-1));
  const answer = source && results.answer(source.id);
  if (!answer || answer.value === null || wordsOf(subtask.text).length > LONGEST_POINTER)
    return null;
  const text = `${source.text.replace(/[.?!]$/, '')}: ${answer.text}`;
  return { tool: 'remember', input: { kind: 'fact', text } };
}

/** For a retry, in which the check settles the goal: the question that follows from it. */
function wayTo(check: Check, situation: Situation, tools: Tool[]): Decision | undefined {
  const tool = tools.find((it) => GOALS[check]?.includes(it.goal ?? '') && it.offers(situation)[0]);
  const first = tool?.offers(situation)[0]?.choice;
  return first?.kind === 'prepare' ? tool?.prepare?.(situation, first.file) : undefined;
}

function moverFor(
  { subtask, attempts }: Step,
  { start }: Attempt,
  fact: Call | null,
): typeof nextMove {
  // A settled call that failed is the model's to mend.
  const call = attempts.length === 1 || savedBy(subtask) !== null ? subtask.call : undefined;
  return (progress, situation, tools): Move => {
    if (call && progress.stage.kind === 'start') {
      const problem = progress.setbacks.at(-1);
      if (!problem) return { kind: 'call', ...call };
      return { kind: 'fail', failure: { code: 'check-failed', message: problem.feedback } };
    }
    const settled = call && { ...situation, remade: [], ...(savedBy(subtask) && { absent: [] }) };
    const known = call && { ...progress, targets: situation.absent };
    const move = nextMove(known ?? progress, settled ?? situation, tools);
    if (move.kind !== 'ask') return move;
    if (move.decision.name === 'statement' && fact) return { kind: 'call', ...fact };
    if (start.reason === null || progress.stage.kind === 'job') return move;
    const isOnGoal = move.decision.name === 'goal';
    const decision = (isOnGoal && wayTo(subtask.check, situation, tools)) || move.decision;
    const evidence = [...decision.prompt.evidence, `The last attempt failed: ${start.reason}`];
    return { kind: 'ask', decision: { ...decision, prompt: { ...decision.prompt, evidence } } };
  };
}

const SHOWING =
  /\b(?:show|list|display|see|view|print|give|tell|zeig\w*|anzeigen|liste\w*|auflisten|sehen|gib|sag\w*|nenn\w*)\b/i;

/** Asked for what no tool does, such as mailing a result, a model may show the result instead. */
function isIdle({ text }: Subtask, { finding }: Progress): boolean {
  const { tool, input } = finding?.call ?? {};
  const { file = '', operation, where, order } = (input ?? {}) as Partial<Query>;
  const isWhole =
    tool === 'read' || (tool === 'query' && operation === 'rows' && !where?.length && !order);
  return isWhole && isLastResult(file) && !SHOWING.test(text) && !namesProduct(text);
}

/** A step that was joined from two must do more than one of them had done. */
function checkIsNew(task: Task, { subtask }: Step, progress: Progress): void {
  const plans = payloadsOf(task.events, 'plan.made');
  const at = plans.findIndex(({ plan }) => plan.subtasks.some(({ id }) => id === subtask.id));
  const change = plans[at];
  if (at < 1 || !change || change.by === 'user') return;
  const before = task.events.slice(
    0,
    task.events.findIndex(({ payload }) => payload === change),
  );
  const call = canonicalOf(progress.finding?.call ?? null);
  const steps = workOf(before)?.steps ?? [];
  const isOld = steps.some(
    ({ status, attempts }) =>
      status === 'passed' &&
      canonicalOf(progressOf(attempts.at(-1)?.events ?? []).finding?.call ?? null) === call,
  );
  const outcome = steps.find(({ status }) => status === 'failed')?.attempts.at(-1)?.end?.outcome;
  if (isOld && outcome && outcome.status !== 'done')
    throw new Fault('not-found', outcome.failure.message);
}

/** Goes on with the step's last attempt. Throws if it fails, or does not pass its check. */
export async function attemptStep(
  task: Task,
  work: Work,
  step: Step,
): Promise<{ answer: Answer; checked: string }> {
  const { subtask } = step;
  const attempt = step.attempts.at(-1);
  if (!attempt) throw new Fault('internal', 'The step has not begun.');
  const { on, role } = attempt.start;
  const results = await resultsOf(task, work);
  const snapshot = await filesFor(task, subtask.text);
  const amends = amendedBy(work, subtask, snapshot, task.language);
  const situations = situationsWith(
    amends
      ? { own: subtask.text, values: '' }
      : wordsFor(work, subtask, on, results, snapshot, task.language),
    {
      ...task,
      // Only the first step can follow up on the task before.
      earlier: step === work.steps[0] ? task.earlier : [],
      amends,
      handle: on === undefined ? null : await results.table(on),
      lists: listsIn(snapshot.files),
    },
    inContext(work, subtask.text, snapshot),
  );
  const isQuiet = isPassedOn(work, step);
  const tools = toolsFor(task.bridge !== null).map((tool): Tool =>
    isQuiet ? { ...tool, yields: undefined } : tool,
  );
  const answer = await pursue(
    { ...task, ...(role === 'planner' && { role }) },
    {
      tools,
      next: moverFor(step, attempt, toRemember(work, step, results)),
      situations,
      ...(savedBy(subtask) !== null && { finding: () => results.toSave(subtask) }),
    },
  );
  const progress = progressOf(task.events);
  const now = await resultsOf(task, workOf(task.events) ?? work);
  const material = GOALS[subtask.check] ? await now.material(subtask.id) : null;
  const seen = checked(
    subtask.check,
    { answer, material, written: progress.written, isIdle: isIdle(subtask, progress) },
    task.language,
  );
  checkIsNew(task, step, progress);
  return { answer, checked: seen };
}
