import type { Choice } from '../../contracts/events.ts';
import { choice, literal } from '../../contracts/grammar.ts';
import { constrained } from './constrained.ts';
import { chosen, requestAlone, type Decision } from './decision.ts';

/** One thing that a request may be after. */
export interface Purpose {
  name: string;
  /** Requests that are after it, for an untuned model. */
  examples: string[];
  choice: Choice;
}

/** Makes the purposes of one decision, each with the examples under its name. */
export const purposesFrom =
  <Known extends string>(examples: Record<Known, string[]>) =>
  <Name extends Known>(name: Name, choice: Choice): Purpose & { name: Name } => ({
    name,
    choice,
    examples: examples[name],
  });

function among(name: string, request: string, purposes: Purpose[]): Decision {
  const names = purposes.map((purpose) => purpose.name).join(', ');
  const examples = [0, 1].flatMap((turn) =>
    purposes.flatMap(({ name: reply, examples: { [turn]: example } }) =>
      example ? { prompt: requestAlone(example), reply } : [],
    ),
  );
  return constrained<Choice>({
    name,
    prompt: requestAlone(request),
    grammar: choice(purposes.map((purpose) => literal(purpose.name, purpose.choice))),
    coaching: { instructions: `What is the request after? Reply with one of: ${names}.`, examples },
    maxTokens: 16,
    callable: [],
    interpret: ([picked = { kind: 'converse' }]) => chosen(picked),
    reminder: `Reply with one of: ${names}.`,
  });
}

/**
 * Which purpose a request has, from the user's words alone. A tuned model picks among `all`. An untuned
 * one would err on every second request, and gets only those that the words have `hinted` at.
 */
export const purposeOf = (
  name: string,
  request: string,
  hinted: Purpose[],
  all = hinted,
): Decision => ({
  ...among(name, request, hinted),
  whenTuned: () => among(name, request, all),
});
