import { choice, literal } from '../../contracts/grammar.ts';
import type { Situation } from '../context/situation.ts';
import { constrained } from './constrained.ts';
import { chosen, type Coaching, type Decision, type Prompt } from './decision.ts';

const promptFor = (request: string): Prompt => ({ evidence: [], task: `Request: ${request}` });

const COACHING: Coaching = {
  instructions: 'Pick the action: open or create.',
  examples: [
    { prompt: promptFor('Put the total into out.txt'), reply: 'create out.txt' },
    { prompt: promptFor('Was enthält plan.md?'), reply: 'open plan.md' },
    { prompt: promptFor('Leg gruss.txt mit einem Gruß an'), reply: 'create gruss.txt' },
    { prompt: promptFor('Add up the fees in club.csv'), reply: 'open club.csv' },
    { prompt: promptFor('Speichere den Termin als tag.md'), reply: 'create tag.md' },
    { prompt: promptFor('Lies mir brief.txt vor'), reply: 'open brief.txt' },
    { prompt: promptFor('Schreib die Adresse in ort.txt'), reply: 'create ort.txt' },
    { prompt: promptFor('Sum up cv.pdf for me'), reply: 'open cv.pdf' },
  ],
};

/** The request names a file that is not there. Either the task owes it, or it cannot be done. */
export function fileRole({ request }: Situation, file: string): Decision {
  return constrained({
    name: 'file-role',
    prompt: promptFor(request),
    grammar: choice([literal(`open ${file}`, false), literal(`create ${file}`, true)]),
    coaching: COACHING,
    maxTokens: new Blob([file]).size + 8,
    callable: 'any',
    interpret: ([create = false]) => chosen({ kind: 'target', file, create }),
    reminder: `Reply with: open ${file}, or with: create ${file}.`,
  });
}
