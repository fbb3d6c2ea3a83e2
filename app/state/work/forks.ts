import type { Responder } from '../../../workers/contracts/completion.ts';
import type { Branch } from '../../../workers/contracts/control-api.ts';
import { payloadsOf, type Entry } from '../../../workers/contracts/events.ts';
import type { Work } from '../../../workers/contracts/work.ts';

/** A pass that a new task can set out from. */
export interface ForkPoint {
  pass: number;
  decision: string;
  question: string;
  /** Null if the model gave none. */
  reply: string | null;
}

export function forkPointsIn(events: readonly Entry[]): ForkPoint[] {
  const replies = new Map(
    payloadsOf(events, 'model.replied').map(({ pass, completion }) => [pass, completion.text]),
  );
  // A pass that was cut off is asked again under its number.
  const questions = new Map(payloadsOf(events, 'model.asked').map((it) => [it.pass, it]));
  return [...questions.values()].map(({ pass, decision, messages }) => ({
    pass,
    decision,
    question: messages.at(-1)?.content ?? '',
    reply: replies.get(pass) ?? null,
  }));
}

/** Those that are in no step of the tree: of planning, and of steps that have been replaced. */
export function forkPointsBeside(work: Work | null, events: readonly Entry[]): ForkPoint[] {
  const inSteps = new Set(
    work?.steps.flatMap(({ attempts }) => attempts.flatMap((it) => it.events)),
  );
  return forkPointsIn(events.filter((event) => !inSteps.has(event)));
}

/** Only a reply that the user has changed stands in for the model's. */
export function forkFrom(
  task: string,
  point: ForkPoint,
  reply: string,
  responder: Responder | null,
): Branch {
  const edited = reply.replaceAll('\r\n', '\n').trim();
  const isEdited = edited !== '' && edited !== point.reply?.trim();
  return {
    task,
    how: 'fork',
    pass: point.pass,
    ...(isEdited && { reply: edited }),
    ...(responder && { responder }),
  };
}
