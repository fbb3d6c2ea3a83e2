import type { Choice } from '../../contracts/events.ts';
import { spellings } from '../../contracts/grammar.ts';
import { tunedForm, type Decision } from '../decisions/decision.ts';
import type { Progress } from './progress.ts';

function soleChoice(decision: Decision): Choice | null {
  const [reply] = (decision.grammar && spellings(decision.grammar, 1)) ?? [];
  const reading = reply === undefined ? null : decision.parse(reply);
  return reading?.kind === 'choice' ? reading.choice : null;
}

/** The choice, where only one is left. After a setback, none is foregone. */
export function foregone(decision: Decision, { setbacks }: Progress): Choice | null {
  return setbacks.length > 0 ? null : soleChoice(decision) && soleChoice(tunedForm(decision));
}
