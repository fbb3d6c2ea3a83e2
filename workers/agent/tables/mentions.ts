import { isAmong, isCommon, oneLine, wordsOf } from '../text/words.ts';
import type { Condition } from './query-schema.ts';
import type { Column, Table } from './table.ts';

const MOST_MENTIONS = 10;
const LONGEST_CELL = 80;

interface Mention {
  condition: Condition;
  /** The request's words that it accounts for. */
  covers: string[];
  score: number;
}

/** The columns whose names the request seems to use. */
export function mentionedColumns(table: Table, request: string): Column[] {
  const asked = wordsOf(request);
  const isInCompound = (word: string) =>
    word.length >= 5 && asked.some((other) => other.includes(word));
  return table.columns.filter((column) =>
    wordsOf(column.name).some(
      (word) => word.length > 1 && (isAmong(word, asked) || isInCompound(word)),
    ),
  );
}

/** Rules out most cells before they are folded, which is too slow for a million. It passes all accents. */
function hintOf(asked: string[]): RegExp {
  const starts = asked.map((word) => {
    const isWhole = word.length < 3 || (/\d/.test(word) && word.length <= LONGEST_CELL);
    const start = isWhole ? word : [...word].slice(0, word.length > 5 ? 3 : 2).join('');
    return start.replace(/[aou]/g, '$&e?') + (isWhole ? '(?![a-z0-9])' : '');
  });
  return new RegExp(`[^\\0-\\x7f]|(?<![a-z0-9])(?:${starts.join('|')})`, 'i');
}

function mentionsIn(column: Column, asked: string[], headings: string[], isNamed: boolean) {
  const mentions: Mention[] = [];
  const partial = new Map<string, string[]>();
  // A condition ignores case, so one spelling stands for all: the first.
  const hint = hintOf(asked);
  const distinct = [...new Set(column.cells.filter((cell) => hint.test(cell)))].map(oneLine);
  const spellings = new Map(distinct.reverse().map((cell) => [cell.toLowerCase(), cell]));
  for (const cell of [...spellings.values()].reverse()) {
    const words = wordsOf(cell);
    const found = words.filter((word) => isAmong(word, asked));
    if (found.length === 0) continue;
    if (found.length === words.length && cell.length <= LONGEST_CELL) {
      mentions.push({
        condition: { column: column.name, is: '=', value: cell },
        covers: found,
        score: found.length + (found.every(isCommon) ? -0.5 : 1) + (isNamed ? 0.25 : 0),
      });
    } else if (column.type !== 'number') {
      const telling = found.filter(
        (word) => word.length > 2 && !isCommon(word) && !isAmong(word, headings),
      );
      const together = telling.join(' ');
      const phrase = words.join(' ').includes(together) ? together : telling[0];
      // Two are enough to know that it is not the only one.
      if (phrase) partial.set(phrase, [...(partial.get(phrase) ?? []), cell].slice(0, 2));
    }
  }
  for (const [phrase, [cell = '', ...others]] of partial) {
    const covers = phrase.split(' ');
    const isOnly = others.length === 0 && cell.length <= LONGEST_CELL;
    const spelling = cell
      .match(/[\p{L}\p{N}]+/gu)
      ?.filter((word) => covers.includes(wordsOf(word)[0] ?? ''));
    mentions.push({
      condition: isOnly
        ? { column: column.name, is: '=', value: cell }
        : {
            column: column.name,
            is: 'contains',
            value: spelling?.length === covers.length ? spelling.join(' ') : phrase,
          },
      covers,
      score: covers.length + (isNamed ? 0.25 : 0),
    });
  }
  return mentions;
}

/** Conditions on cells that the request seems to name, best first. The model picks among them. */
export function mentionedCells(table: Table, request: string): Condition[] {
  const asked = wordsOf(request);
  const headings = wordsOf(table.columns.map((column) => column.name).join(' '));
  const named = mentionedColumns(table, request);
  const mentions = table.columns
    .flatMap((column) => mentionsIn(column, asked, headings, named.includes(column)))
    .sort((a, b) => b.score - a.score);
  // "New York" in the request is no reason to offer "New Jersey" too.
  const isOutdone = (mention: Mention) =>
    mentions.some(
      (other) =>
        other.covers.length > mention.covers.length &&
        mention.covers.every((word) => other.covers.includes(word)),
    );
  return mentions
    .slice(0, 50)
    .filter((mention) => !isOutdone(mention))
    .slice(0, MOST_MENTIONS)
    .map((mention) => mention.condition);
}
