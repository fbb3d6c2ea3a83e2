import { choice, literal } from '../../contracts/grammar.ts';
import type { Situation } from '../context/situation.ts';
import { fold, isCommon } from '../text/words.ts';
import { constrained } from './constrained.ts';
import { chosen, requestAlone, type Coaching, type Decision } from './decision.ts';

const NONE = 'none';
const EARLIER = 'earlier';

const interpret = ([followsUp = false]: boolean[]) => chosen({ kind: 'scope', followsUp });

const example = (request: string, reply: string) => ({ prompt: requestAlone(request), reply });

const COACHING: Coaching = {
  instructions: `Copy the word that points back at an earlier result, or reply: ${NONE}.`,
  examples: [
    example('How many of those are red?', 'those'),
    example('How many boats are red?', NONE),
    example('Und davon nur die im Mai?', 'davon'),
    example('Was ist die Summe im Mai?', NONE),
    example('Sort them by age', 'them'),
    example('Welcher Kunde hat den höchsten Rabatt?', NONE),
    example('Speichere das als liste.xlsx', 'das'),
    example('What is the average fee by club?', NONE),
    example('Plot these', 'these'),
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
