import type { Language } from '../../workers/contracts/answer.ts';
import type { Choice, Outcome, Payload, ToolResult } from '../../workers/contracts/events.ts';
import type { Plan } from '../../workers/contracts/plan.ts';
import { callIn, CARRIER } from '../state/bridge/wording.ts';
import type { AuditActor } from '../state/work/audit-rows.ts';
import { numberOf, statusAfter } from '../state/work/status.ts';
import type { Texts } from './en.ts';
import { dotted, formatCount } from './format.ts';

const ofOutcome = (outcome: Outcome, { message }: Texts) =>
  outcome.status === 'done' ? outcome.answer.text : message(outcome.failure.message);

function ofChoice(choice: Choice): string {
  if (choice.kind === 'conclude') return choice.answer.text;
  if (choice.kind === 'plan') return dotted(...choice.parts);
  const { kind, ...rest } = choice;
  return Object.keys(rest).length > 0 ? `${kind} ${JSON.stringify(rest)}` : kind;
}

function ofResult(result: ToolResult, { watch, memory, message }: Texts): string {
  switch (result.kind) {
    case 'error':
      return message(result.message);
    case 'refused':
      return message(result.reason);
    case 'questions':
      return watch.questions(result.questions.length);
    case 'passages':
      return watch.found(result.passages.length);
    case 'memories':
      return memory.found(result.entries.length);
    default:
      return result.answer.text;
  }
}

export const actorName = (actor: AuditActor, { audit, watch }: Texts) =>
  actor === 'user' ? audit.user : watch.actors[actor].name;

/** What an event says beyond its kind, in one line. `plan` is the one that held at the time. */
export function summaryOf(
  payload: Payload,
  plan: Plan | undefined,
  texts: Texts,
  language: Language,
): string {
  const { work, audit, watch, models } = texts;
  const stepName = (id: number) => work.step(plan ? numberOf(id, plan) : id);
  switch (payload.type) {
    case 'task.started':
      return dotted(payload.from ? work.branches[payload.from.how] : null, payload.text);
    case 'task.ended':
      return dotted(work.statuses[statusAfter(payload.outcome)], ofOutcome(payload.outcome, texts));
    case 'plan.made':
      return dotted(work.authors[payload.by], work.steps(payload.plan.subtasks.length));
    case 'step.started':
      return dotted(
        stepName(payload.step),
        plan?.subtasks.find(({ id }) => id === payload.step)?.text,
        payload.role === 'planner' && models.roles.planner.name,
        payload.reason && `${work.because}: ${texts.message(payload.reason)}`,
      );
    case 'step.ended': {
      const step = stepName(payload.step);
      return payload.outcome.status === 'done'
        ? dotted(step, work.stepStatuses.passed, payload.checked)
        : dotted(step, work.stepStatuses.failed, ofOutcome(payload.outcome, texts));
    }
    case 'user.steered':
      return payload.text;
    case 'approval.asked': {
      const { kind, target, after } = payload.effect;
      return dotted(work.approval.questions[kind](target), kind === 'call' && after);
    }
    case 'approval.answered':
      return payload.granted ? work.approval.allowed : work.approval.declined;
    case 'file.claimed':
      return payload.file;
    case 'context.flushed': {
      const count = (tokens: number) => formatCount(tokens, language);
      return audit.flushed(count(payload.tokens), count(payload.window), payload.stored.length);
    }
    case 'model.released':
      return models.roles[payload.role].name;
    case 'model.changed':
      return dotted(models.roles[payload.role].name, texts.message(payload.model.name));
    case 'model.asked':
      return dotted(
        watch.pass(payload.pass),
        watch.decisions[payload.decision] ?? payload.decision,
      );
    case 'model.replied':
      return payload.completion.text;
    case 'model.failed':
      return texts.message(payload.failure.message);
    case 'reply.rejected':
      return watch.mistakes[payload.mistake.kind];
    case 'decision.made':
      return ofChoice(payload.choice);
    case 'tool.called': {
      const { name, input } = callIn(payload);
      return `${name} ${JSON.stringify(input)}`;
    }
    case 'tool.returned':
      return dotted(payload.tool !== CARRIER && payload.tool, ofResult(payload.result, texts));
    case 'task.resumed':
    case 'erased':
      return '';
  }
}
