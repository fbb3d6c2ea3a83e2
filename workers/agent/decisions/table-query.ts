import { Fault } from '../../contracts/failure.ts';
import type { Situation } from '../context/situation.ts';
import { periodsIn } from '../tables/periods.ts';
import { columnNamed } from '../tables/table.ts';
import { numbersIn } from '../text/numbers.ts';
import { constrained } from './constrained.ts';
import { calling, type Coaching, type Decision, type Prompt } from './decision.ts';
import {
  offeredColumns,
  periodTerms,
  spellCondition,
  tableGrammar,
  type QueryPart,
} from './table-grammar.ts';

const MOST_NUMBERS = 4;
const MOST_PERIODS = 2;

function promptFor(request: string, columns: string[], found: string[] = []): Prompt {
  const schema = `Columns: ${columns.map((name) => `[${name}]`).join(', ')}`;
  return {
    evidence: found.length > 0 ? [schema, `Found: ${found.join('; ')}`] : [schema],
    task: `Question: ${request}`,
  };
}

const COACHING: Coaching = {
  instructions: 'Translate the question into SQL.',
  examples: [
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
      prompt: promptFor('Summe der Stunden pro Monat', ['Start', 'Team', 'Stunden']),
      reply: 'total: SELECT SUM([Stunden]) FROM t GROUP BY MONTH([Start])',
    },
    {
      prompt: promptFor('Sort the boats by length', ['Boat', 'Length']),
      reply: 'sorted: SELECT * FROM t ORDER BY [Length] ASC',
    },
    {
      prompt: promptFor('Which tree is the smallest?', ['Tree', 'Park', 'Height']),
      reply: 'lowest: SELECT [Tree] FROM t ORDER BY [Height] ASC',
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
      prompt: promptFor('Which singer has the most songs?', ['Song', 'Singer', 'Label']),
      reply: 'most common: SELECT [Singer] FROM t ORDER BY COUNT(*) DESC',
    },
    {
      prompt: promptFor('How many goals were there by club?', ['Player', 'Club', 'Goals']),
      reply: 'total: SELECT SUM([Goals]) FROM t GROUP BY [Club]',
    },
    {
      prompt: promptFor('Number of rooms with over 2 beds?', ['Room', 'Floor', 'Beds']),
      reply: 'count: SELECT COUNT(*) FROM t WHERE [Beds] > 2',
    },
    {
      prompt: promptFor('Who are the 3 latest guests?', ['Guest', 'Arrival']),
      reply: 'highest: SELECT [Guest] FROM t ORDER BY [Arrival] DESC LIMIT 3',
    },
    {
      prompt: promptFor('Welche Zeiten stehen in lauf.csv?', ['Ort', 'Zeit']),
      reply: 'show: SELECT * FROM t',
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

function merge(query: QueryPart, part: QueryPart): QueryPart {
  const where = [...(query.where ?? []), ...(part.where ?? [])];
  return { ...query, ...part, ...(where.length > 0 && { where }) };
}

export function tableQuery(situation: Situation, file: string | null): Decision {
  const { request, subject, language, tables } = situation;
  const lead = tables.find((table) => table.file.name === file);
  if (!lead) throw new Fault('missing-file', `There is no table named ${file}.`);
  const hasDates = lead.file.table.columns.some(({ type }) => type === 'date');
  const periods = hasDates ? periodsIn(subject, language).slice(0, MOST_PERIODS) : [];
  // A bare year may also be a number.
  const rest = periods.reduce(
    (text, period) => (/\D/.test(period.text) ? text.replace(period.text, ' ') : text),
    subject,
  );
  const numbers = [...new Set(numbersIn(rest, language).map(({ plain }) => plain))];
  // A period stands for the cells that spell it, however they do.
  const cells = lead.cells.filter(
    ({ column }) => periods.length === 0 || columnNamed(lead.file.table, column).type !== 'date',
  );
  const within = periodTerms(lead, periods).filter(({ where }) => where[0]?.is === 'in');
  const found = [...cells.map(spellCondition), ...within.map(({ text }) => text)];
  const names = offeredColumns(lead).map((column) => column.name);
  return constrained({
    name: 'table-query',
    prompt: promptFor(request, names, found),
    grammar: tableGrammar({ ...lead, cells }, { numbers: numbers.slice(0, MOST_NUMBERS), periods }),
    coaching: COACHING,
    maxTokens: 160,
    callable: ['query'],
    interpret: (parts) => calling('query', parts.reduce(merge, { file: lead.file.name })),
    reminder: 'Reply with one query in the form of the examples.',
  });
}
