import { choice, literal, sequence } from '../../contracts/grammar.ts';
import type { Situation } from '../context/situation.ts';
import { constrained } from './constrained.ts';
import {
  calling,
  mistaken,
  onRequest,
  requestAlone,
  type Coaching,
  type Decision,
} from './decision.ts';

/** How many words may stand before the statement, and after it. */
const MOST_AROUND = { before: 16, after: 12 };
const WORDS_AN_END = 2;
export const GAP = ' ... ';

const COACHING: Coaching = {
  instructions: 'What is to be remembered? Give its kind, its first two and its last two words.',
  examples: [
    onRequest('Remember that the van is due in May', 'fact: the van ... in May'),
    onRequest(
      'Merk dir: Wir haben uns für Eiche entschieden',
      'decision: Wir haben ... Eiche entschieden',
    ),
    onRequest('Ida likes green tea. Keep that in mind.', 'fact: Ida likes ... green tea'),
    onRequest('Bitte merken, dass der Zaun neu ist', 'fact: dass der ... neu ist'),
  ],
};

type Part = { kind: string } | { from: number } | { to: number };

/** Where the request's words begin and end, without the marks that set a statement off. */
function wordsIn(request: string): { from: number; to: number }[] {
  return [...request.matchAll(/\S*[\p{L}\p{N}\p{S}%]\S*/gu)].map(({ 0: word, index }) => ({
    from: index,
    to: index + word.replace(/[.,:;]+$/, '').length,
  }));
}

/** The ways to name a statement's start and its end. Of two that read alike, the outer one counts. */
export function endsIn(request: string) {
  const words = wordsIn(request);
  const said = (first: number, last: number) =>
    request
      .slice(words[Math.max(first, 0)]?.from, words[Math.min(last, words.length - 1)]?.to)
      .replace(/\s+/g, ' ');
  const starts = words.map(({ from }, at) => ({ from, said: said(at, at + WORDS_AN_END - 1) }));
  const ends = words.map(({ to }, at) => ({ to, said: said(at - WORDS_AN_END + 1, at) }));
  return {
    starts: starts.slice(0, MOST_AROUND.before),
    ends: ends.slice(-MOST_AROUND.after).reverse(),
  };
}

/** A word too few can turn a statement round, as "not" does. A few too many do no harm. */
function endOfClause(request: string, to: number): number {
  const endsClause = (at: number) =>
    /^[.,;:]*\s*$|^[.,;]+\s|^[ \t]*\n|^ [-–—] /.test(request.slice(at)) &&
    // The dot of "am 3. Mai" or "Dr. Berg" ends nothing.
    !(
      /^\.\s+\S/.test(request.slice(at)) &&
      /(^|[\s.])(\d{1,2}|\p{L}|\p{Lu}\p{Ll})$/u.test(request.slice(0, at))
    );
  const ends = wordsIn(request).map((word) => word.to);
  const isExclaimed = (at: number) => /[!?]/.test(request[at - 1] ?? '');
  return ends.find((at) => at >= to && (endsClause(at) || isExclaimed(at))) ?? request.length;
}

/** Which part of the request is to be remembered. The model names its ends, so it is kept word for word. */
export function statement({ request }: Situation): Decision {
  const { starts, ends } = endsIn(request);
  const reminder = `Reply as in: fact: first words${GAP}last words`;
  return constrained<Part>({
    name: 'statement',
    prompt: requestAlone(request),
    grammar: sequence<Part>(
      choice(['fact', 'decision'].map((kind) => literal(`${kind}: `, { kind }))),
      choice(starts.map(({ said, from }) => literal(said, { from }))),
      GAP,
      choice(ends.map(({ said, to }) => literal(said, { to }))),
    ),
    coaching: COACHING,
    maxTokens: 200,
    callable: ['remember'],
    interpret(parts) {
      const { kind, from, to } = Object.assign({}, ...parts) as {
        kind: string;
        from: number;
        to: number;
      };
      if (to <= from) return mistaken('unreadable', `Its end comes before its start. ${reminder}`);
      return calling('remember', { kind, text: request.slice(from, endOfClause(request, to)) });
    },
    reminder,
  });
}
