import { payloadsOf, type Entry } from '../../../workers/contracts/events.ts';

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
