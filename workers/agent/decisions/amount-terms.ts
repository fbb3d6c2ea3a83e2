/** What a request offers to say about lists of amounts: the lists, things, numbers and units that it names. */
import { baseName } from '../../contracts/files.ts';
import { earlierOf, type Earlier } from '../amounts/earlier.ts';
import { hasWords, wordsOfName } from '../amounts/items.ts';
import type { List } from '../amounts/lists.ts';
import type { Spoken } from '../amounts/reading.ts';
import { heatsIn, isMeasure, unitNamed } from '../amounts/units.ts';
import { stemWords } from '../context/file-names.ts';
import { isLastResult } from '../context/last-result.ts';
import type { Situation } from '../context/situation.ts';
import { shareStem } from '../text/echoes.ts';
import { numberWordsIn } from '../text/number-words.ts';
import { numbersIn, plainNumber, SPOKEN_NUMBER } from '../text/numbers.ts';
import { fold, isCommon, isTelling, oneLine, wordsOf } from '../text/words.ts';
import { quotedSpans } from './spans.ts';

const MOST_LISTS = 7;
const MOST_ROLLS = 2;
const MOST_NUMBERS = 6;
const MOST_ITEMS = 6;
const LONGEST_NAME = 3;

const AMOUNT = String.raw`(?<![\p{L}\d.,/])(\d+ \d/\d|\d+/\d+|\d+(?:\.\d+)?|\d* ?[¼-¾⅐-⅞]) ?`;

const OVEN = /^(?:oven|(?:back)?ofen(?:temperatur)?)$/i;

export interface Offered {
  list: List;
  /** Its file's name where the request has that, and else its title. */
  label: string;
  isSpoken: boolean;
}

export interface AmountTerms extends Spoken {
  lists: Offered[];
  /** Other tables, in which people or orders could be counted. */
  rolls: string[];
  /** "8 oz" and "350 °F"; "3 eggs" and "200 g flour". */
  quantities: string[];
  haves: string[];
  units: string[];
}

/** How many words of its title or its file's name the text has, and where the first stands. */
function mentionOf({ id, file, title }: List, text: string): [words: number, at: number] {
  const at = id === file ? text.toLowerCase().indexOf(baseName(file).toLowerCase()) : -1;
  if (at >= 0) return [Infinity, at];
  const own = [...wordsOf(title), ...(id === file ? stemWords(file) : [])];
  const telling = own.filter((word) => !isCommon(word) && !/^(recipe|rezept)/.test(word));
  const echoes = [...text.matchAll(/\p{L}+(?![\p{L}-]*\.\p{L})/gu)].filter(
    ([word]) => isTelling(word) && telling.some((it) => shareStem(it, fold(word))),
  );
  return [echoes.length, echoes[0]?.index ?? 0];
}

/**
 * "The cheese" and "the oven" are no mention of a cheesecake or an oven pancake, as long as another
 * recipe is spoken of, or was before.
 */
function namingText({ lists, request }: Situation, items: string[], hasEarlier: boolean): string {
  const own = items.flatMap(wordsOf);
  const rest = request.replace(/\p{L}+(?![\p{L}-]*\.\p{L})/gu, (word) => {
    const isTitle = lists.some(({ title }) => fold(title) === fold(word));
    const isTerm = !isTitle && (OVEN.test(word) || own.includes(fold(word)));
    return isTerm ? ' '.repeat(word.length) : word;
  });
  const isNamed = lists.some((list) => list.serves !== null && mentionOf(list, rest)[0] > 0);
  return isNamed || hasEarlier ? rest : request;
}

function listsFor(situation: Situation, { all }: Earlier, items: string[]): Offered[] {
  const { lists, request, plan, named } = situation;
  const used = all.flatMap(({ parts }) => parts.map(({ list }) => list));
  const naming = namingText(situation, items, all.length > 0);
  const ranked = lists.map((list) => {
    const [words, at] = mentionOf(list, naming)[0] > 0 ? mentionOf(list, request) : [0, 0];
    const isNear =
      named.includes(list.file) ||
      used.includes(list.id) ||
      mentionOf(list, plan?.understood ?? '')[0] > 0;
    return {
      list,
      words,
      at,
      rank: Math.min(words, 9) * 4 + (list.serves ? 0 : 2) + Number(isNear),
    };
  });
  const kept = ranked.sort((a, b) => b.rank - a.rank).slice(0, MOST_LISTS);
  const isTwin = ({ title }: List) => kept.filter(({ list }) => list.title === title).length > 1;
  return kept
    .sort((a, b) => Number(b.words > 0) - Number(a.words > 0) || a.at - b.at)
    .map(({ list, words }) => ({
      list,
      label: words === Infinity ? baseName(list.file) : isTwin(list) ? list.id : list.title,
      isSpoken: words > 0,
    }));
}

/** The longest runs of the request's words that name something on the lists. */
function itemsIn(text: string, lists: List[]): string[] {
  const names = [...new Set(lists.flatMap(({ items }) => items.map(({ name }) => name)))].map(
    wordsOfName,
  );
  const isListed = (wanted: string[]) => names.some((name) => hasWords(name, wanted));
  const words = text.match(/[\p{L}-]+|[^\p{L}\s]+/gu) ?? [];
  const isEdge = (word = '') => wordsOfName(word).length > 0 && (isTelling(word) || word === 'Ei');
  const found: string[] = [];
  for (let at = 0; at < words.length && names.length > 0; at++) {
    const runs = Array.from({ length: LONGEST_NAME }, (_, more) =>
      words.slice(at, at + LONGEST_NAME - more),
    );
    const run = runs.find(
      (some) =>
        [some[0], some.at(-1)].every(isEdge) &&
        some.every((word) => /\p{L}/u.test(word) && !unitNamed(word)) &&
        isListed(wordsOfName(some.join(' '))),
    );
    if (run) found.push(run.join(' '));
    at += (run?.length ?? 1) - 1;
  }
  return [...new Set(found)].slice(0, MOST_ITEMS);
}

function quantitiesIn(text: string, items: string[]): Pick<AmountTerms, 'quantities' | 'haves'> {
  const all = [...text.matchAll(new RegExp(`${AMOUNT}(?=(.*))`, 'gu'))].map(
    ([, digits, rest = '']) => {
      const words = [/^\p{L}+ \p{L}+/u, /^\p{L}+/u].map((it) => it.exec(rest)?.[0] ?? '');
      const word = words.find(unitNamed) ?? '';
      const unit = unitNamed(word);
      const after = rest.slice(word.length).replace(/^\.? ?(?:of )?/, '');
      const amount = oneLine(`${digits} ${unit?.id ?? ''}`);
      // A thing that no list has may still have a usual weight.
      const item = items.find((it) => after.startsWith(it));
      const other = unit && /^\p{L}+/u.exec(after)?.find((it) => isTelling(it) && !unitNamed(it));
      return { amount, isMeasured: !!unit && isMeasure(unit), item: item ?? other };
    },
  );
  const heats = heatsIn(text).map(({ degrees, scale }) => `${degrees} ${scale}`);
  return {
    quantities: [...all.flatMap((it) => (it.isMeasured ? it.amount : [])), ...heats],
    haves: all.flatMap(({ amount, item }) => (item ? `${amount} ${item}` : [])),
  };
}

/** Those with no number before them, which may be what is wanted. */
function unitsIn(text: string): string[] {
  const bare = text.replace(
    new RegExp(`${AMOUNT}(?:°|degrees? |Grad |fl\\S* )?\\p{L}*`, 'gu'),
    ' ',
  );
  const measures = (bare.match(/(?:fl\p{L}* (?=o))?\p{L}+/giu) ?? []).flatMap((word) => {
    const unit = unitNamed(word);
    return unit && isMeasure(unit) ? unit.id : [];
  });
  const scales = [
    ...(/celsius|centigrade|\bC\b/i.test(bare) ? ['°C'] : []),
    ...(/fahrenheit|\bF\b/i.test(bare) ? ['°F'] : []),
  ];
  return [...new Set([...measures, ...scales])];
}

/** Those that the request speaks of come first. A step that is handed its number needs none. */
function rollsIn({ tables, lists, named, hinted, handed }: Situation): string[] {
  const isSpoken = (name: string) => Number([...named, ...hinted].includes(name));
  const names = tables
    .filter(({ file }) => !isLastResult(file.name) && lists.every((it) => it.file !== file.file))
    .map(({ file }) => file.name);
  return handed.length > 0
    ? []
    : names.sort((a, b) => isSpoken(b) - isSpoken(a)).slice(0, MOST_ROLLS);
}

function termsOf(situation: Situation): AmountTerms {
  const { subject, language } = situation;
  const text = subject.replace(SPOKEN_NUMBER, (it) => plainNumber(it, language) ?? it);
  const earlier = earlierOf(situation);
  // What is quoted is text to be written, or a title.
  const unquoted = quotedSpans(text).reduce((rest, span) => rest.replaceAll(span, ''), text);
  const items = itemsIn(unquoted, situation.lists);
  const digits = numbersIn(subject, language).map(({ plain }) => plain);
  const numbers = [...new Set([...digits, ...numberWordsIn(subject, language)])];
  return {
    ...{ earlier, items, ...quantitiesIn(text, items) },
    lists: listsFor(situation, earlier, items),
    rolls: rollsIn(situation),
    numbers: numbers.filter((it) => Number(it) > 0).slice(0, MOST_NUMBERS),
    units: unitsIn(text),
  };
}

const known = new WeakMap<Situation, AmountTerms>();

export function amountTerms(situation: Situation): AmountTerms {
  const terms = known.get(situation) ?? termsOf(situation);
  known.set(situation, terms);
  return terms;
}
