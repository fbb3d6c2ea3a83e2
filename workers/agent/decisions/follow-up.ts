import { choice, literal } from '../../contracts/grammar.ts';
import type { Situation } from '../context/situation.ts';
import { constrained } from './constrained.ts';
import { chosen, requestAlone, type Coaching, type Decision } from './decision.ts';

const [NEW, LAST] = ['whole table', 'those rows'];

const COACHING: Coaching = {
  instructions: `Does the request point back at the last result? Reply with: ${LAST}, or with: ${NEW}.`,
  examples: [
    { prompt: requestAlone('How many of those are red?'), reply: LAST },
    { prompt: requestAlone('How many boats are red?'), reply: NEW },
    { prompt: requestAlone('Und davon nur die im Mai?'), reply: LAST },
    { prompt: requestAlone('Was ist die Summe im Mai?'), reply: NEW },
    { prompt: requestAlone('Sort them by age'), reply: LAST },
    { prompt: requestAlone('Welcher Kunde hat den höchsten Rabatt?'), reply: NEW },
    { prompt: requestAlone('Speichere das als liste.xlsx'), reply: LAST },
    { prompt: requestAlone('What is the average fee by club?'), reply: NEW },
  ],
};

/** Asked where the task before gave a table: is this one about that table, or about the files? */
export function followUp({ request }: Situation): Decision {
  return constrained({
    name: 'follow-up',
    prompt: requestAlone(request),
    grammar: choice([literal(NEW, false), literal(LAST, true)]),
    coaching: COACHING,
    maxTokens: 8,
    callable: 'any',
    interpret: ([followsUp = false]) => chosen({ kind: 'scope', followsUp }),
    reminder: `Reply with: ${LAST}, or with: ${NEW}.`,
  });
}
