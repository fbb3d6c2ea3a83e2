/** Mends a plan whose step has failed in every attempt, by doubting what planning decided about it. */
import { payloadsOf, type PayloadOf } from '../../contracts/events.ts';
import type { FailureCode } from '../../contracts/failure.ts';
import type { Plan, Subtask } from '../../contracts/plan.ts';
import type { Step, Work } from '../../contracts/work.ts';
import type { Task } from '../loop/task.ts';
import type { Wording } from '../text/language.ts';
import { clip } from '../text/words.ts';
import { failureOfStep } from './outcome.ts';

const BUILDS_ON: Wording<[string]> = {
  en: (step) => `“${step}” failed on the files, so it takes the result before it.`,
  de: (step) => `„${step}“ ist an den Dateien gescheitert und nimmt deshalb das Ergebnis davor.`,
};
const JOINED: Wording<[string]> = {
  en: (step) => `“${step}” failed alone, so it is read together with the step beside it.`,
  de: (step) =>
    `„${step}“ ist allein gescheitert und wird deshalb mit dem Schritt daneben gelesen.`,
};

type Made = PayloadOf<'plan.made'>;

/** No other reading of the request changes these. */
const FINAL: FailureCode[] = ['declined', 'refused', 'bridge-failed', 'missing-file', 'no-pack'];

export const nextId = (plans: Plan[]) =>
  Math.max(0, ...plans.flatMap(({ subtasks }) => subtasks.map(({ id }) => id))) + 1;

/** The two as one step, in the request's own words. Null if they do not stand side by side there. */
function joined(plan: Plan, first: Subtask, second: Subtask, id: number): Subtask[] | null {
  const from = plan.understood.indexOf(first.text);
  const to = plan.understood.indexOf(second.text, from + first.text.length);
  if (from < 0 || to < 0) return null;
  const text = plan.understood.slice(from, to + second.text.length);
  const check = first.check === 'answer' ? second.check : first.check;
  const renamed = (need: number) => (need === first.id || need === second.id ? id : need);
  return plan.subtasks.flatMap((it) => {
    if (it === second) return [];
    if (it === first) return { id, text, check, needs: first.needs };
    return { ...it, needs: [...new Set(it.needs.map(renamed))] };
  });
}

/** Whether the step can be run again as part of another: it has had no effect. */
function isFree({ steps }: Work, subtask: Subtask | undefined): subtask is Subtask {
  const events = steps.find((it) => it.subtask === subtask)?.attempts.flatMap((it) => it.events);
  const calls = payloadsOf(events ?? [], 'tool.called');
  return (
    !!subtask && !subtask.call && calls.every(({ tool }) => /^(query|search|calculate)$/.test(tool))
  );
}

export function replan(task: Task, work: Work, step: Step): Made | null {
  const { plan, by } = work;
  const { subtask } = step;
  if ((by !== 'guardian' && by !== 'planner') || subtask.call) return null;
  const plans = payloadsOf(task.events, 'plan.made').map((made) => made.plan);
  const made = (next: Plan, reopened: number[] = []): Made => ({
    type: 'plan.made',
    plan: next,
    by,
    reopened,
  });
  // Joining was no help. The plan before has its results still.
  const unjoined = plans.findLast(({ subtasks }) => subtasks.every(({ id }) => id < subtask.id));
  if (unjoined) return made(unjoined);

  const code = failureOfStep(step)?.code ?? 'internal';
  if (plans.length > task.limits.replans || FINAL.includes(code)) return null;
  const changed = (subtasks: Subtask[], why: Wording<[string]>): Plan => {
    const decisions = [...plan.decisions, why[task.language](clip(subtask.text, 60))];
    return { ...plan, subtasks, decisions };
  };
  const at = plan.subtasks.indexOf(subtask);
  const [before, after] = [plan.subtasks[at - 1], plan.subtasks[at + 1]];
  const hasPassed = work.steps.some((it) => it.subtask === before && it.status === 'passed');
  if (
    before &&
    hasPassed &&
    subtask.needs.length === 0 &&
    code !== 'not-found' &&
    code !== 'no-tool'
  ) {
    const needy = { ...subtask, needs: [before.id] };
    return made(changed(plan.subtasks.with(at, needy), BUILDS_ON), [subtask.id]);
  }
  const id = nextId(plans);
  const subtasks = before
    ? isFree(work, before) && joined(plan, before, subtask, id)
    : isFree(work, after) && after.needs.includes(subtask.id) && joined(plan, subtask, after, id);
  const text = subtasks && subtasks.find((it) => it.id === id)?.text;
  const wasTried = plans.some((other) => other.subtasks.some((it) => it.text === text));
  return subtasks && !wasTried ? made(changed(subtasks, JOINED)) : null;
}
