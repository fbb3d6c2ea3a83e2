import type { Choice, Mistake } from '../../contracts/events.ts';
import type { Grammar } from '../../contracts/grammar.ts';

export interface Prompt {
  /** What code looked up, a line each, most useful first. The last lines go if room is short. */
  evidence: string[];
  /** The user's own words. They are never cut or summarised. */
  task: string;
}

/** The reply for what the files do not say. */
export const UNKNOWN = 'unknown';

/** The reply where no option fits. */
export const NONE = 'none';

/** For a decision that needs nothing but the user's words. */
export function requestAlone(request: string): Prompt {
  return { evidence: [], task: `Request: ${request}` };
}

export interface Exchange {
  prompt: Prompt;
  reply: string;
}

export const onRequest = (request: string, reply: string): Exchange => ({
  prompt: requestAlone(request),
  reply,
});

/** What only an untuned model needs. */
export interface Coaching {
  instructions: string;
  examples: Exchange[];
}

export type Reading = { kind: 'choice'; choice: Choice } | { kind: 'mistake'; mistake: Mistake };

/** One small question to the model, built from the live state. */
export interface Decision {
  name: string;
  /** The decision whose tuned form it has, so that an adapter which was trained on that one serves. */
  form?: string;
  prompt: Prompt;
  /** What was said before in the same conversation. KERN flushes it when the window fills. */
  context?: Exchange[];
  /** Null for free text. */
  grammar: Grammar | null;
  coaching: Coaching;
  maxTokens: number;
  parse(reply: string): Reading;
  /** Only for replies that are shown and never acted on. Elsewhere a cut-off one is a mistake. */
  parseCutOff?(reply: string): Reading;
  /** Where a model that was trained on it is shown more, or may say more. */
  whenTuned?(): Decision;
  /** The reply that the model gave to the tuned form, along with the decision before. */
  said?: string;
}

export const formOf = ({ form, name }: Decision) => form ?? name;

/** As an adapter is trained on it, and meets it: its name stands for all instructions and examples. */
export function tunedForm(decision: Decision): Decision {
  const coaching = { instructions: formOf(decision), examples: [] };
  return { ...(decision.whenTuned?.() ?? decision), coaching };
}

export function chosen(choice: Choice): Reading {
  return { kind: 'choice', choice };
}

export function calling(tool: string, input: unknown): Reading {
  return chosen({ kind: 'call', tool, input });
}

export function mistaken(kind: Mistake['kind'], feedback: string): Reading {
  return { kind: 'mistake', mistake: { kind, feedback } };
}

/** The decision under another name, which an adapter takes for the one that it knows. */
export function borrowed(name: string, decision: Decision, read = chosen): Decision {
  const { name: form } = decision;
  const whenTuned = decision.whenTuned?.bind(decision);
  return {
    ...{ ...decision, name, form },
    ...(whenTuned && { whenTuned: () => borrowed(name, whenTuned(), read) }),
    parse(reply) {
      const reading = decision.parse(reply);
      return reading.kind === 'choice' ? read(reading.choice) : reading;
    },
  };
}
