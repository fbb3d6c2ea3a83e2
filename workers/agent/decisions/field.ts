import { choice, literal } from '../../contracts/grammar.ts';
import { isAmong, wordsOf } from '../text/words.ts';
import { constrained } from './constrained.ts';
import { chosen, UNKNOWN, type Coaching, type Decision, type Prompt } from './decision.ts';
import { wordSpans } from './spans.ts';

const LONGEST_VALUE = 6;

// The field comes last, so that the engine reads a document once for all its fields.
const promptFor = (lines: string[], field: string): Prompt => ({
  evidence: lines,
  task: `\nField: ${field}`,
});

const TICKET = [
  'Ferry Lines Ltd',
  'Ticket 4471, issued 2 May 2019',
  'Seat: 12 C',
  'Fare 18.00',
  'Port fee 2.50',
  'To pay £20.50',
];
const LEASE = ['Gartenverein Süd e.V.', 'Pachtvertrag vom 03.04.2018', 'Pächterin: Ida Roth'];

const COACHING: Coaching = {
  instructions: `Copy the value of the field from the document, or reply: ${UNKNOWN}.`,
  examples: [
    { prompt: promptFor(LEASE, 'Telefon'), reply: UNKNOWN },
    { prompt: promptFor(LEASE, 'Aussteller'), reply: 'Gartenverein Süd e.V.' },
    { prompt: promptFor(LEASE, 'Tag'), reply: '03.04.2018' },
    { prompt: promptFor(TICKET, 'company'), reply: 'Ferry Lines Ltd' },
    { prompt: promptFor(TICKET, 'price in all'), reply: '£20.50' },
  ],
};

/** One named field of one document. The value can only be copied from its lines. */
export function field(lines: string[], name: string): Decision {
  const asked = wordsOf(name);
  // A span that repeats the field's name is its label.
  const isValue = (span: string) =>
    /[\p{L}\p{N}]/u.test(span) && !wordsOf(span).some((word) => isAmong(word, asked));
  const parts = lines.flatMap((line) => line.split(/ ?[|·•] ?|: /));
  const spans = new Set(parts.flatMap((part) => wordSpans(part, LONGEST_VALUE)).filter(isValue));
  return constrained<string | null>({
    name: 'field',
    prompt: promptFor(lines, name),
    grammar: choice([literal(UNKNOWN, null), ...[...spans].map((span) => literal(span, span))]),
    coaching: COACHING,
    maxTokens: 80,
    callable: [],
    interpret: ([value = null]) => chosen({ kind: 'fill', value }),
    reminder: `Reply with a few words copied from the document, or with: ${UNKNOWN}.`,
  });
}
