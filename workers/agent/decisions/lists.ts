/** A list that a request spells out, such as categories or fields. The model says where it ends. */
import { choice, literal, sequence, type Grammar } from '../../contracts/grammar.ts';
import { isTelling, oneLine } from '../text/words.ts';
import { quotedSpans, wordSpans } from './spans.ts';

const SEPARATOR = /\s*[,;/]\s*(?:(?:and|or|und|oder)\s+)?|\s+(?:and|or|und|oder|sowie)\s+/;
/** Up to the comma after the last item, as in "A, B and C, please". */
const CLOSED = /^.*\s(?:and|or|und|oder|sowie)\s[^,;]+(?=[,;])/;
const LONGEST_ITEM = 3;
const MOST_ITEMS = 20;

/** "The date" is a date. "Other", standing alone, is an item all the same. */
const bare = (words: string[]) =>
  /^\p{Ll}/u.test(words[0] ?? '') ? words.slice(Math.max(words.findIndex(isTelling), 0)) : words;

/** A piece's last or first words: the item is somewhere among them. */
function edges(piece: string[], side: 'last' | 'first'): string[] {
  const words = side === 'first' ? bare(piece) : piece;
  const lengths = words.slice(0, LONGEST_ITEM).map((_, at) => at + 1);
  const isItem = (item: string[]) =>
    item.length === 1 ||
    (isTelling(item[0]) && (isTelling(item.at(-1)) || item.length === words.length));
  return lengths
    .map((length) => (side === 'last' ? words.slice(-length) : words.slice(0, length)))
    .filter(isItem)
    .map((item) => item.join(' '));
}

function oneOf(items: string[], before = ''): Grammar<string> {
  return choice(items.map((item) => literal(before + item, item)));
}

/** Each way to read a run of pieces as a list: short ones in the middle, the edge of any at the ends. */
function readingsOf(clause: string): Grammar<string>[] {
  const pieces = oneLine(clause)
    .split(SEPARATOR)
    .map((piece) => piece.split(/\s+/).filter(Boolean));
  const isInner = (at: number) =>
    at > 0 && at < pieces.length - 1 && (pieces[at]?.length ?? 0) <= LONGEST_ITEM;
  return pieces.slice(0, -1).flatMap((first, start) => {
    // The first piece may be a word of address, with the list behind it.
    if (isInner(start) && start > 1) return [];
    let end = start + 1;
    while (isInner(end) && end - start < MOST_ITEMS) end++;
    const inner = pieces.slice(start + 1, end).map((words) => oneOf([bare(words).join(' ')], ', '));
    if (pieces.slice(start, end + 1).some(({ length }) => length === 0)) return [];
    const last = oneOf(edges(pieces[end] ?? [], 'first'), ', ');
    return sequence(oneOf(edges(first, 'last')), ...inner, last);
  });
}

/** Null where the request holds no list. A list of one is any telling word or two. */
export function listsIn(request: string, fewest: 1 | 2): Grammar<string> | null {
  const quoted = quotedSpans(request);
  if (quoted.length > 1)
    return sequence(...quoted.map((item, at) => oneOf([item], at ? ', ' : '')));
  const lines = request.replace(/\n\s*[-*•]\s+/g, ', ').replace(/:\s*,/, ':');
  const clauses = lines.split(/[:()!?\n]|\.(?:\s|$)/);
  const closed = clauses.flatMap((clause) => CLOSED.exec(clause)?.[0] ?? []);
  const lists = [...clauses, ...closed].flatMap(readingsOf);
  if (lists.length > 0) return choice(lists);
  const isItem = (span: string) => span.split(' ').every(isTelling);
  const items = quoted.length > 0 ? quoted : wordSpans(request, 2).filter(isItem);
  return fewest === 1 && items.length > 0 ? oneOf(items) : null;
}
