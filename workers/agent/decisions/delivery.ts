import { onRequest, requestAlone, type Coaching, type Decision } from './decision.ts';
import { asThemselves, oneOfThese } from './planning.ts';

/** What goes into the file: the result before, all results so far, or one that has yet to be worked out. */
export type Delivery = 'it' | 'all' | 'new';

const COACHING: Coaching = {
  instructions:
    'What is to be saved? Reply: it (one result), all (several results), or new (something to work out).',
  examples: [
    onRequest('export that as a.csv', 'it'),
    onRequest('write the two into one page', 'all'),
    onRequest('save the 3 oldest boats as b.csv', 'new'),
    onRequest('leg das als Word ab', 'it'),
    onRequest('alles zusammen in ein Dokument', 'all'),
    onRequest('schreib die Miete je Haus in c.xlsx', 'new'),
    onRequest('store the list as Excel', 'it'),
    onRequest('put the list and the graph in d.docx', 'all'),
    onRequest('speichere Liste und Grafik als e.html', 'all'),
    onRequest('gib mir das Ergebnis als CSV', 'it'),
    onRequest('save everything', 'all'),
  ],
};

export const delivery = (piece: string, options: Delivery[]): Decision =>
  oneOfThese('delivery', requestAlone(piece), COACHING, asThemselves(options));
