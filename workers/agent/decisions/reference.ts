/** What a step builds on. Only a model that was trained on it is asked. */
import { choice, literal, optional, sequence } from '../../contracts/grammar.ts';
import type { Subtask } from '../../contracts/plan.ts';
import { clip } from '../text/words.ts';
import { constrained } from './constrained.ts';
import { NONE, type Decision } from './decision.ts';
import { part } from './planning.ts';

export const REFERENCE = 'reference';
export const EARLIER = 'earlier';

const LONGEST_STEP = 100;

/** Its part is `none`, `earlier` for the rows of the step before, or the ids of the steps whose values it takes. */
export function reference(step: string, before: Pick<Subtask, 'id' | 'text' | 'call'>[]): Decision {
  // A step that only saves is listed, so that the numbers are the user's.
  const valued = choice(
    before.flatMap(({ id, call }, at) => (call ? [] : literal(`${at + 1}`, `${id}`))),
  );
  const more = optional(sequence(', ', valued));
  return constrained<string>({
    name: REFERENCE,
    prompt: {
      evidence: before.map(({ text }, at) => `${at + 1} ${clip(text, LONGEST_STEP)}`),
      task: `Step: ${step}`,
    },
    grammar: choice([
      literal(NONE, NONE),
      literal(EARLIER, EARLIER),
      sequence('value ', valued, more, more),
    ]),
    coaching: { instructions: 'What does the step build on?', examples: [] },
    maxTokens: 20,
    callable: [],
    interpret: (parts) => part([...new Set(parts)].join()),
    reminder: `Reply with: ${NONE}, with: ${EARLIER}, or with: value and a step's number.`,
  });
}
