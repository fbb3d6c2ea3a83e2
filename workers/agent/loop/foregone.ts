import type { Choice } from '../../contracts/events.ts';
import { spellings } from '../../contracts/grammar.ts';
import { tunedForm, type Decision } from '../decisions/decision.ts';
import type { Progress } from './progress.ts';

function soleChoice(decision: Decision): Choice | null {
  const [reply] = (decision.grammar && spellings(decision.grammar, 1)) ?? [];
  return reply === undefined ? null : choiceIn(decision, reply);
}

function choiceIn(decision: Decision, reply: string): Choice | null {
  const reading = decision.parse(reply);
  return reading.kind === 'choice' ? reading.choice : null;
}

/** The choice, where the model has made it already or only one is left. After a setback, none is. */
export function foregone(decision: Decision, { setbacks }: Progress): Choice | null {
  if (setbacks.length > 0) return null;
  if (decision.said !== undefined) return choiceIn(tunedForm(decision), decision.said);
  return soleChoice(decision) && soleChoice(tunedForm(decision));
}
