import { answerFrom } from '../../contracts/answer.ts';
import { choice, literal } from '../../contracts/grammar.ts';
import type { Situation } from '../context/situation.ts';
import type { Wording } from '../text/language.ts';
import { constrained } from './constrained.ts';
import {
  calling,
  chosen,
  UNKNOWN,
  type Coaching,
  type Decision,
  type Reading,
} from './decision.ts';
import { pairsIn, rarerForms, tableGrammar } from './table-grammar.ts';
import { merged, promptFrom, tablePrompt, termsFor } from './table-terms.ts';
import type { QueryPart, Terms } from './table-terms.ts';
import { widePrompt, wideTerms } from './wide-terms.ts';

const promptFor = (request: string, columns: string[], found?: string[]) =>
  tablePrompt(`Question: ${request}`, columns, found);

const COACHING: Coaching = {
  instructions: 'Translate the question into SQL.',
  examples: [
    {
      prompt: promptFor('Sort the boats by length', ['Boat', 'Length']),
      reply: 'sorted: SELECT * FROM t ORDER BY [Length] ASC',
    },
    {
      prompt: promptFor('How many goals were there by club?', ['Player', 'Club', 'Goals']),
      reply: 'total: SELECT SUM([Goals]) FROM t GROUP BY [Club]',
    },
    {
      prompt: promptFor('What is the last stop listed?', ['Stop', 'Zone']),
      reply: 'last: SELECT [Stop] FROM t',
    },
    {
      prompt: promptFor('Welcher Film folgt auf Nebel?', ['Film', 'Saal'], ["[Film] = 'Nebel'"]),
      reply: "next: SELECT [Film] FROM t WHERE [Film] = 'Nebel'",
    },
    {
      prompt: promptFor('What share of the cost is oak?', ['Wood', 'Cost'], ["[Wood] = 'Oak'"]),
      reply: "percent: SELECT SUM([Cost]) FROM t WHERE [Wood] = 'Oak'",
    },
    {
      prompt: promptFor('Wie viel Regen fiel im Schnitt?', ['Tag', 'Regen']),
      reply: 'average: SELECT AVG([Regen]) FROM t',
    },
    {
      prompt: promptFor('What was the longest delay?', ['Gate', 'Delay']),
      reply: 'highest: SELECT MAX([Delay]) FROM t',
    },
    {
      prompt: promptFor(
        'Wie viel kostet alles von Sam zusammen?',
        ['Dish', 'Cook', 'Cost'],
        ["[Cook] = 'Sam'"],
      ),
      reply: "total: SELECT SUM([Cost]) FROM t WHERE [Cook] = 'Sam'",
    },
    {
      prompt: promptFor('Which tree is the smallest?', ['Tree', 'Park', 'Height']),
      reply: 'lowest: SELECT [Tree] FROM t ORDER BY [Height] ASC',
    },
    {
      prompt: promptFor('Which singer has the most songs?', ['Song', 'Singer', 'Label']),
      reply: 'most common: SELECT [Singer] FROM t ORDER BY COUNT(*) DESC',
    },
    {
      prompt: promptFor('Number of rooms with over 2 beds?', ['Room', 'Floor', 'Beds']),
      reply: 'count: SELECT COUNT(*) FROM t WHERE [Beds] > 2',
    },
    {
      prompt: promptFor('Welche Zeiten stehen in lauf.csv?', ['Ort', 'Zeit']),
      reply: 'show: SELECT * FROM t',
    },
    {
      prompt: promptFor(
        'How many dogs are pugs?',
        ['Name', 'Breed', 'Weight'],
        ["[Breed] = 'Pug'"],
      ),
      reply: "count: SELECT COUNT(*) FROM t WHERE [Breed] = 'Pug'",
    },
    {
      prompt: promptFor(
        'Which lake lies in Tyrol?',
        ['No', 'Lake', 'Region'],
        ["[Region] = 'Tyrol'"],
      ),
      reply: "find: SELECT [Lake] FROM t WHERE [Region] = 'Tyrol'",
    },
  ],
};

// The examples below follow only where the grammar can spell their form.
const BY_MONTH = {
  prompt: promptFor('Summe der Stunden pro Monat', ['Start', 'Team', 'Stunden']),
  reply: 'total: SELECT SUM([Stunden]) FROM t GROUP BY MONTH([Start])',
};
const TOP_FEW = {
  prompt: promptFor('Who are the 3 latest guests?', ['Guest', 'Arrival']),
  reply: 'highest: SELECT [Guest] FROM t ORDER BY [Arrival] DESC LIMIT 3',
};

const TWO = ["[Kid] = 'Al'", "[Kid] = 'Bea'"];

const COMPARING: Coaching['examples'] = [
  {
    prompt: promptFor('Who has more pens, Al or Bea?', ['Kid', 'Pens'], TWO),
    reply: `which more: SELECT SUM([Pens]) FROM t WHERE ${TWO.join(' VS ')}`,
  },
  {
    prompt: promptFor('Pens of Al and Bea together?', ['Kid', 'Pens'], TWO),
    reply: `total: SELECT SUM([Pens]) FROM t WHERE ${TWO.join(' OR ')}`,
  },
  {
    prompt: promptFor('How many more pens has Al than Bea?', ['Kid', 'Pens'], TWO),
    reply: `difference: SELECT SUM([Pens]) FROM t WHERE ${TWO.join(' VS ')}`,
  },
];

const NOT_IN_TABLE: Wording<[string]> = {
  en: (file) => `The files do not say. The model found nothing in ${file} that answers this.`,
  de: (file) => `Das steht nicht in den Dateien. Das Modell hat in ${file} nichts dazu gefunden.`,
};
const LOOKED_AT: Wording<[string]> = {
  en: (columns) => `Looked at the columns ${columns}, and at the cells that your words name.`,
  de: (columns) => `Angesehen: die Spalten ${columns} und die Zellen, die deine Worte nennen.`,
};

/** What the table lacks, a document may hold. */
function notInTable({ request, language, hits, named }: Situation, terms: Terms): Reading {
  if (hits.length > 0 && named.length === 0) return calling('search', { query: request });
  const text = NOT_IN_TABLE[language](terms.lead.file.name);
  const basis = LOOKED_AT[language](terms.columns.map(({ name }) => name).join(', '));
  return chosen({ kind: 'conclude', answer: answerFrom({ text, basis }) });
}

const querying = (parts: QueryPart[], { lead }: Terms) =>
  calling('query', parts.reduce(merged, { file: lead.file.name }));

const ASKING = { name: 'table-query', maxTokens: 160, callable: ['query'] };

function tunedQuery(situation: Situation, file: string | null): Decision {
  const terms = wideTerms(situation, file);
  return constrained({
    ...ASKING,
    prompt: widePrompt(`Question: ${situation.request}`, terms),
    grammar: choice([tableGrammar(terms), ...rarerForms(terms), literal(UNKNOWN)]),
    coaching: COACHING,
    interpret: (parts) =>
      parts.length > 0 ? querying(parts, terms) : notInTable(situation, terms),
    reminder: 'Reply with one query.',
  });
}

export function tableQuery(situation: Situation, file: string | null): Decision {
  const terms = termsFor(situation, file);
  const examples = [
    ...COACHING.examples,
    ...(terms.units.length > 0 ? [BY_MONTH] : []),
    ...(terms.numbers.length > 0 ? [TOP_FEW] : []),
    ...(pairsIn(terms).length > 0 ? COMPARING : []),
  ];
  return constrained({
    ...ASKING,
    prompt: promptFrom(`Question: ${situation.request}`, terms),
    grammar: tableGrammar(terms),
    coaching: { ...COACHING, examples },
    interpret: (parts) => querying(parts, terms),
    reminder: 'Reply with one query in the form of the examples.',
    whenTuned: () => tunedQuery(situation, file),
  });
}
