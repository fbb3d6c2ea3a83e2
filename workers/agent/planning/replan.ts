/** Mends a plan whose step has failed in every attempt, by doubting what planning decided about it. */
import { payloadsOf, type PayloadOf } from '../../contracts/events.ts';
import type { Plan, Subtask } from '../../contracts/plan.ts';
import type { Step, Work } from '../../contracts/work.ts';
import type { Task } from '../loop/task.ts';
import type { Wording } from '../text/language.ts';
import { clip } from '../text/words.ts';
import { failureOf } from './outcome.ts';
import { savedBy } from './results.ts';

const BUILDS_ON: Wording<[string]> = {
  en: (step) => `“${step}” failed on the files, so it takes the result before it.`,
  de: (step) => `„${step}“ ist an den Dateien gescheitert und nimmt deshalb das Ergebnis davor.`,
};
const JOINED: Wording<[string]> = {
  en: (step) => `“${step}” failed alone, so it is read together with the step beside it.`,
  de: (step) =>
    `„${step}“ ist allein gescheitert und wird deshalb mit dem Schritt daneben gelesen.`,
};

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

export function replan(task: Task, work: Work, step: Step): PayloadOf<'plan.made'> | null {
  const { plan, by } = work;
  const { subtask } = step;
  const plans = payloadsOf(task.events, 'plan.made');
  const isOwn = by === 'guardian' || by === 'planner';
  if (!isOwn || plans.length > task.limits.replans || savedBy(subtask) !== null) return null;
  const code = failureOf(step)?.code ?? 'internal';
  if (['declined', 'refused', 'missing-file', 'no-pack'].includes(code)) return null;
  const changed = (subtasks: Subtask[], why: Wording<[string]>): PayloadOf<'plan.made'> => {
    const decisions = [...plan.decisions, why[task.language](clip(subtask.text, 60))];
    const reopened = [subtask.id];
    return { type: 'plan.made', plan: { ...plan, subtasks, decisions }, by, reopened };
  };

  const at = plan.subtasks.indexOf(subtask);
  const [before, after] = [plan.subtasks[at - 1], plan.subtasks[at + 1]];
  const isFirstPlanned = plans[0]?.plan.subtasks.some(({ id }) => id === subtask.id);
  if (!isFirstPlanned) return null;
  const hasPassed = work.steps.some((it) => it.subtask === before && it.status === 'passed');
  if (before && hasPassed && subtask.needs.length === 0 && code !== 'not-found') {
    const needy = { ...subtask, needs: [before.id] };
    return changed(plan.subtasks.with(at, needy), BUILDS_ON);
  }
  // A step that has had an effect is not run again.
  const isFree = (it: Subtask | undefined): it is Subtask =>
    it !== undefined &&
    !it.call &&
    !work.steps.some(
      ({ subtask: other, attempts }) =>
        other === it &&
        attempts.some(({ events }) =>
          payloadsOf(events, 'tool.called').some(
            ({ tool }) => !/^(query|search|calculate)$/.test(tool),
          ),
        ),
    );
  const id = nextId(plans.map((it) => it.plan));
  const subtasks = before
    ? isFree(before) && joined(plan, before, subtask, id)
    : isFree(after) && after.needs.includes(subtask.id) && joined(plan, subtask, after, id);
  return subtasks ? changed(subtasks, JOINED) : null;
}
