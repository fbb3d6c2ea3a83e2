import { Fault } from '../../contracts/failure.ts';
import type { Situation } from '../context/situation.ts';
import { constrained } from './constrained.ts';
import { calling, onRequest, requestAlone, type Coaching, type Decision } from './decision.ts';
import { listsIn } from './lists.ts';

export const LIST_ITEMS = 'list-items';

const COACHING: Coaching = {
  instructions: 'Copy the list from the request, and nothing around it.',
  examples: [
    onRequest('Teile die Bücher ein nach Krimi, Lyrik und Sachbuch', 'Krimi, Lyrik, Sachbuch'),
    onRequest(
      'List serial number, colour and year built from all cards',
      'serial number, colour, year built',
    ),
    onRequest('Zieh Name, Ort und Beginn aus den Verträgen', 'Name, Ort, Beginn'),
    onRequest('Label each plant tree, herb or wild flower please', 'tree, herb, wild flower'),
  ],
};

/** Picks the categories or fields out of the request, and calls the tool that they are for. */
export function listItems(
  { subject, request }: Situation,
  tool: string,
  inputFor: (items: string[]) => unknown,
): Decision {
  const grammar = listsIn(subject, 1);
  if (!grammar) throw new Fault('bad-input', 'The request holds no list.');
  return constrained({
    name: LIST_ITEMS,
    prompt: requestAlone(request),
    grammar,
    coaching: COACHING,
    maxTokens: request.length + 8,
    callable: [tool],
    interpret: (items) => calling(tool, inputFor([...new Set(items)])),
    reminder: 'Reply with the items alone, parted by commas.',
  });
}
