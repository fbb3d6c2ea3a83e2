import { choice, literal } from '../../contracts/grammar.ts';
import type { Situation } from '../context/situation.ts';
import { fold, isCommon } from '../text/words.ts';
import { constrained } from './constrained.ts';
import { chosen, NONE, onRequest, requestAlone, type Coaching, type Decision } from './decision.ts';

const EARLIER = 'earlier';

const interpret = ([followsUp = false]: boolean[]) => chosen({ kind: 'scope', followsUp });

const COACHING: Coaching = {
  instructions: `Copy the word that points back at an earlier result, or reply: ${NONE}.`,
  examples: [
    onRequest('How many of those are red?', 'those'),
    onRequest('How many boats are red?', NONE),
    onRequest('Und davon nur die im Mai?', 'davon'),
    onRequest('Was ist die Summe im Mai?', NONE),
    onRequest('Sort them by age', 'them'),
    onRequest('Welcher Kunde hat den höchsten Rabatt?', NONE),
    onRequest('Speichere das als liste.xlsx', 'das'),
    onRequest('What is the average fee by club?', NONE),
    onRequest('Plot these', 'these'),
  ],
};

/**
 * Asked where the task before gave a table: is this one about that table, or about the files?
 * Asked for a yes or no, a small model guesses. Asked for the word, it errs towards the files.
 */
export function followUp({ request, subject }: Situation): Decision {
  const words = new Set(subject.match(/\p{L}+/gu)?.filter((word) => isCommon(fold(word))));
  return constrained({
    name: 'follow-up',
    prompt: requestAlone(request),
    grammar: choice([literal(NONE, false), ...[...words].map((word) => literal(word, true))]),
    coaching: COACHING,
    maxTokens: 12,
    callable: 'any',
    interpret,
    reminder: `Reply with one word of the request, or with: ${NONE}.`,
    whenTuned: () =>
      constrained({
        name: 'follow-up',
        prompt: requestAlone(request),
        grammar: choice([literal(NONE, false), literal(EARLIER, true)]),
        coaching: COACHING,
        maxTokens: 12,
        callable: 'any',
        interpret,
        reminder: `Reply with: ${EARLIER}, or with: ${NONE}.`,
      }),
  });
}
