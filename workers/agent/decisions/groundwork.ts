import type { Column } from '../tables/table.ts';
import { clip } from '../text/words.ts';
import { NONE, type Coaching, type Decision, type Prompt } from './decision.ts';
import { asThemselves, oneOfThese } from './planning.ts';

const SHOWN_VALUES = 4;
/** Offered any column, an untuned model takes the payee for the category. */
const KIND =
  /type|kind|group|class|area|range|budget|department|art\b|typ\b|gruppe|bereich|rubrik|sparte/i;

const promptFor = (request: string, columns: string[]): Prompt => ({
  evidence: columns,
  task: `Request: ${request}`,
});

const COACHING: Coaching = {
  instructions: `Which column says what each row was for? Reply with its name, or with: ${NONE}.`,
  examples: [
    {
      prompt: promptFor('Fees by category', ['Paid by: card, cash', 'State: open, done']),
      reply: NONE,
    },
    {
      prompt: promptFor('Stock per category', ['Store: north, south', 'Range: tools, paint, wood']),
      reply: 'Range',
    },
    {
      prompt: promptFor('Kosten je Kategorie', [
        'Vorgang: Lastschrift, Dauerauftrag',
        'Währung: EUR, CHF',
      ]),
      reply: NONE,
    },
    {
      prompt: promptFor('Summe nach Kategorie', ['Zweck: Reise, Büro, Essen', 'Wer: Ida, Tom']),
      reply: 'Zweck',
    },
  ],
};

/** The request groups by category, and no column has that name. Is it one of these, or are the rows to be sorted first? */
export function groundwork(request: string, columns: Column[]): Decision {
  const among = (some: Column[], coaching: Coaching) => {
    const lines = some.map(({ name, cells }) => {
      const values = [...new Set(cells)].filter(Boolean).slice(0, SHOWN_VALUES);
      return `${name}: ${values.map((value) => clip(value, 24)).join(', ')}`;
    });
    const options = asThemselves([NONE, ...some.map(({ name }) => name)]);
    return oneOfThese('groundwork', promptFor(request, lines), coaching, options);
  };
  const likely = columns.filter(({ name }) => KIND.test(name));
  return {
    ...among(likely, likely.length > 0 ? COACHING : { ...COACHING, examples: [] }),
    whenTuned: () => among(columns, COACHING),
  };
}
