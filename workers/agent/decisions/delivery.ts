import { requestAlone, type Coaching, type Decision } from './decision.ts';
import { asThemselves, oneOfThese } from './planning.ts';

/** What goes into the file: the result before, all results so far, or one that has yet to be worked out. */
export type Delivery = 'it' | 'all' | 'new';

const example = (request: string, reply: Delivery) => ({ prompt: requestAlone(request), reply });

const COACHING: Coaching = {
  instructions:
    'What is to be saved? Reply: it (one result), all (several results), or new (something to work out).',
  examples: [
    example('export that as a.csv', 'it'),
    example('write the two into one page', 'all'),
    example('save the 3 oldest boats as b.csv', 'new'),
    example('leg das als Word ab', 'it'),
    example('alles zusammen in ein Dokument', 'all'),
    example('schreib die Miete je Haus in c.xlsx', 'new'),
    example('store the list as Excel', 'it'),
    example('put the list and the graph in d.docx', 'all'),
    example('speichere Liste und Grafik als e.html', 'all'),
    example('gib mir das Ergebnis als CSV', 'it'),
    example('save everything', 'all'),
  ],
};

export const delivery = (piece: string, options: Delivery[]): Decision =>
  oneOfThese('delivery', requestAlone(piece), COACHING, asThemselves(options));
