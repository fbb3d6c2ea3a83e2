import { choice, literal } from '../../contracts/grammar.ts';
import type { Situation } from '../context/situation.ts';
import { constrained } from './constrained.ts';
import { calling, requestAlone, type Coaching, type Decision } from './decision.ts';
import { quotedSpans, wordSpans } from './spans.ts';

const COACHING: Coaching = {
  instructions: 'Copy the shell command from the request.',
  examples: [
    { prompt: requestAlone('Please execute ls -l on my machine'), reply: 'ls -l' },
    { prompt: requestAlone('Starte auf dem Rechner git status.'), reply: 'git status' },
  ],
};

/** Picks the command out of the request. The model cannot spell one that the user did not. */
export function command({ request }: Situation): Decision {
  const quoted = quotedSpans(request);
  const spans = quoted.length > 0 ? quoted : wordSpans(request, 6);
  return constrained({
    name: 'command',
    prompt: requestAlone(request),
    grammar: choice(spans.map((span) => literal(span, span))),
    coaching: COACHING,
    maxTokens: 80,
    callable: ['run'],
    interpret: ([line]) => calling('run', { command: line }),
    reminder: 'Reply with the command alone, as the request has it.',
  });
}
