/** A list that a request spells out, such as categories or fields. The model says where it ends. */
import { choice, literal, sequence, type Grammar } from '../../contracts/grammar.ts';
import { isCommon, wordsOf } from '../text/words.ts';
import { quotedSpans } from './spans.ts';

const SEPARATOR = /\s*[,;/]\s*(?:(?:and|or|und|oder)\s+)?|\s+(?:and|or|und|oder|sowie)\s+/;
const LONGEST_ITEM = 3;
const MOST_ITEMS = 20;

const isTelling = (word = '') => wordsOf(word).some((part) => !isCommon(part));

/** A piece's last or first words: the item is somewhere among them. */
function edges(words: string[], side: 'last' | 'first'): string[] {
  const lengths = words.slice(0, LONGEST_ITEM).map((_, at) => at + 1);
  return lengths
    .map((length) => (side === 'last' ? words.slice(-length) : words.slice(0, length)))
    .filter((item) => item.length === 1 || (isTelling(item[0]) && isTelling(item.at(-1))))
    .map((item) => item.join(' '));
}

function oneOf(items: string[], before = ''): Grammar<string> {
  return choice(items.map((item) => literal(before + item, item)));
}

/** Each way to read a run of pieces as a list: short ones in the middle, the edge of any at the ends. */
function readingsOf(clause: string): Grammar<string>[] {
  const pieces = clause.split(SEPARATOR).map((piece) => piece.split(/\s+/).filter(Boolean));
  const isInner = (at: number) =>
    at > 0 && at < pieces.length - 1 && (pieces[at]?.length ?? 0) <= LONGEST_ITEM;
  return pieces.slice(0, -1).flatMap((first, start) => {
    if (isInner(start)) return [];
    let end = start + 1;
    while (isInner(end) && end - start < MOST_ITEMS) end++;
    const inner = pieces.slice(start + 1, end).map((words) => oneOf([words.join(' ')], ', '));
    const last = oneOf(edges(pieces[end] ?? [], 'first'), ', ');
    return sequence(oneOf(edges(first, 'last')), ...inner, last);
  });
}

/** Null where the request holds no list. */
export function listsIn(request: string): Grammar<string> | null {
  const quoted = quotedSpans(request);
  if (quoted.length > 1)
    return sequence(...quoted.map((item, at) => oneOf([item], at ? ', ' : '')));
  const lines = request.replace(/\n\s*[-*•]\s+/g, ', ').replace(/:\s*,/, ':');
  const lists = choice(lines.split(/[:()!?\n]|\.(?:\s|$)/).flatMap(readingsOf));
  return lists.kind === 'choice' && lists.options.length === 0 ? null : lists;
}
