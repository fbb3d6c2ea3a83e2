import { FINGERPRINTS } from '#tuning';
import { delay } from '../../contracts/abort.ts';
import { trainingIn } from '../../contracts/adapters.ts';
import type { Completion, Model, Role } from '../../contracts/completion.ts';
import { attempt } from '../../contracts/failure.ts';
import { fitPrompt } from '../context/prompt.ts';
import { formOf, mistaken, tunedForm, type Decision, type Reading } from '../decisions/decision.ts';
import type { Progress } from './progress.ts';
import type { Task } from './task.ts';

const BACK_OFF_MS = 300;

export type Consultation = Pick<
  Task,
  | 'seed'
  | 'signal'
  | 'limits'
  | 'hasPlanner'
  | 'role'
  | 'modelFor'
  | 'record'
  | 'showDraft'
  | 'variation'
>;

function readingOf(decision: Decision, { text, finish }: Completion): Reading {
  if (finish === 'stop') return decision.parse(text);
  return (
    decision.parseCutOff?.(text) ?? mistaken('cut-off', 'That reply was too long. Reply briefly.')
  );
}

/** The planner writes free text, and has the last try at a decision that the guardian failed. */
function roleFor(task: Consultation, decision: Decision, { setbacks }: Progress): Role {
  if (task.role) return task.role;
  const isLastTry = setbacks.length >= task.limits.tries - 1;
  return decision.grammar === null || (isLastTry && task.hasPlanner) ? 'planner' : 'guardian';
}

async function modelFor(task: Consultation, role: Role, progress: Progress): Promise<Model> {
  const model = await task.modelFor(role);
  if (JSON.stringify(model.info) !== JSON.stringify(progress.model)) {
    await task.record({ type: 'model.changed', role, model: model.info });
  }
  return model;
}

/** One pass: puts a decision to the model, and records what went out, came back and was meant. */
export async function consult(
  task: Consultation,
  plain: Decision,
  progress: Progress,
): Promise<void> {
  const { seed, signal } = task;
  if (progress.outages.length > 0) await delay(BACK_OFF_MS * progress.outages.length, signal);
  const pass = progress.passes + 1;
  const model = await modelFor(task, roleFor(task, plain, progress), progress);
  const { adapter } = model.info;
  const isTrainable = plain.grammar !== null || plain.whenTuned !== undefined;
  const training = adapter && isTrainable && trainingIn(adapter, formOf(plain), FINGERPRINTS);
  const tuned = training === 'tuned';
  const form = tuned ? tunedForm(plain) : plain;
  const decision = task.variation?.decision?.(form) ?? form;
  const { name, grammar, maxTokens } = decision;
  const { flush, ...fitted } = await fitPrompt(decision, progress.setbacks, model);
  if (flush) await task.record({ type: 'context.flushed', ...flush });
  await task.record({
    type: 'model.asked',
    pass,
    decision: name,
    constrained: !!grammar,
    ...(training && { training }),
    ...fitted,
  });

  const request = { messages: fitted.messages, grammar, maxTokens, seed, tuned };
  const reply = await attempt(() => model.complete(request, task.showDraft, signal));
  if (!reply.ok) return task.record({ type: 'model.failed', pass, failure: reply.error });
  await task.record({ type: 'model.replied', pass, completion: reply.value });

  const reading = readingOf(decision, reply.value);
  await task.record(
    reading.kind === 'choice'
      ? { type: 'decision.made', pass, choice: reading.choice }
      : { type: 'reply.rejected', pass, mistake: reading.mistake },
  );
}
