import { byteLength } from '../../contracts/bytes.ts';
import type { Choice } from '../../contracts/events.ts';
import { choice, literal, type Grammar } from '../../contracts/grammar.ts';
import type { Situation } from '../context/situation.ts';
import { constrained } from './constrained.ts';
import { chosen, requestAlone, type Coaching, type Decision } from './decision.ts';

const COACHING: Coaching = {
  instructions: 'Pick the action: open or create.',
  examples: [
    { prompt: requestAlone('Put the total into out.txt'), reply: 'create out.txt' },
    { prompt: requestAlone('Was enthält plan.md?'), reply: 'open plan.md' },
    { prompt: requestAlone('Leg gruss.txt mit einem Gruß an'), reply: 'create gruss.txt' },
    { prompt: requestAlone('Add up the fees in club.csv'), reply: 'open club.csv' },
    { prompt: requestAlone('Speichere den Termin als tag.md'), reply: 'create tag.md' },
    { prompt: requestAlone('Lies mir brief.txt vor'), reply: 'open brief.txt' },
    { prompt: requestAlone('Schreib die Adresse in ort.txt'), reply: 'create ort.txt' },
    { prompt: requestAlone('Save the fees by club as fees.csv'), reply: 'create fees.csv' },
    { prompt: requestAlone('How many rows has log.xlsx?'), reply: 'open log.xlsx' },
    { prompt: requestAlone('Export all names to who.xlsx'), reply: 'create who.xlsx' },
    { prompt: requestAlone('Sum up cv.pdf for me'), reply: 'open cv.pdf' },
  ],
};

/** The request names a file that is not there, or one that Loupe made. Does the task owe it? */
export function fileRole({ request }: Pick<Situation, 'request'>, file: string): Decision {
  const among = (...more: Grammar<Choice>[]) =>
    constrained<Choice>({
      name: 'file-role',
      prompt: requestAlone(request),
      grammar: choice([
        literal<Choice>(`open ${file}`, { kind: 'target', file, create: false }),
        literal<Choice>(`create ${file}`, { kind: 'target', file, create: true }),
        ...more,
      ]),
      coaching: COACHING,
      maxTokens: byteLength(file) + 8,
      callable: 'any',
      interpret: ([role = { kind: 'target', file, create: false }]) => chosen(role),
      reminder: `Reply with: open ${file}, or with: create ${file}.`,
    });
  return { ...among(), whenTuned: () => among(literal('mention', { kind: 'mention', file })) };
}
