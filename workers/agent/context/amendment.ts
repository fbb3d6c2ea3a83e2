/** A fragment such as "and for March?" is no question by itself: it changes a part of the last one. */
import type { Entry } from '../../contracts/events.ts';
import { periodsIn } from '../tables/periods.ts';
import type { Query } from '../tables/query-schema.ts';
import { rangesIn } from '../tables/ranges.ts';
import type { Column } from '../tables/table.ts';
import { SPOKEN_NUMBER } from '../text/numbers.ts';
import { areAkin, wordsOf } from '../text/words.ts';
import { contentNamed } from '../tools/file-lookup.ts';
import { chainOf, isLastResult, lastDone } from './last-result.ts';
import type { Situation } from './situation.ts';
import { tableLeads, type TableLead } from './table-leads.ts';

/** The last question, and the kinds of part that the request names. What they mean is the model's to say. */
export interface Amendment {
  tool: string;
  last: Query;
  lead: TableLead;
  /** A cell, a period or a number, and whether with a word such as "after" or "without". */
  namesValue: boolean;
  namesRelation: boolean;
  namesFigure: boolean;
  namesGroup: boolean;
  /** The columns that are to take the place of the last question's. */
  columns: Column[];
}

/** Every word of a fragment is one of these, or names something of the table. */
const WORDS = {
  link: 'and now also same again about instead then und jetzt nun auch dasselbe gleiche nochmal stattdessen dann sieht steht',
  filler:
    'what how s is was it the a for in on at of with to do just only please ok okay thanks thing one so much wie ist war es mit aus der die das den dem des für im am an bei beim vom von zum zur nur bitte danke mal noch viel',
  relation:
    'after before since until from over under above below more less than least most without except not or nach vor seit bis ab über unter mehr weniger als mindestens höchstens ohne außer nicht oder',
  figure:
    'average mean avg total sum overall count number many highest lowest maximum minimum max min largest smallest biggest durchschnitt durchschnittlich schnitt mittel mittelwert summe insgesamt gesamt anzahl viele höchste niedrigste größte kleinste',
  group: 'by per each je pro nach jeweils',
  unit: 'month quarter year monat quartal jahr',
};

type Kind = keyof typeof WORDS;

const KINDS = Object.entries(WORDS).map(([kind, words]) => [kind as Kind, wordsOf(words)] as const);
const MOST_WORDS = 12;

const isAmong = (word: string, words: string[]) => words.some((other) => areAkin(word, other));
const kindsOf = (word: string) =>
  KINDS.flatMap(([kind, words]) =>
    (/figure|unit/.test(kind) ? isAmong(word, words) : words.includes(word)) ? kind : [],
  );

/** Saving a result leaves its question as the last. */
function lastQuestion(events: readonly Entry[]): Pick<Amendment, 'tool' | 'last'> | null {
  const [before, task] = lastDone(events);
  const [call, ...earlier] = chainOf(task);
  const last = call?.input as Query | undefined;
  if (!call || !last) return null;
  if (call.tool === 'query' || call.tool === 'chart') return { tool: call.tool, last };
  return isLastResult(last.file) && earlier.length === 0 ? lastQuestion(before) : null;
}

/** The request's words, but for those that name a value. */
function besideValues({ subject, language }: Situation, lead: TableLead): string[] {
  const hasDates = lead.file.table.columns.some(({ type }) => type === 'date');
  const periods = hasDates ? [...rangesIn(subject), ...periodsIn(subject, language)] : [];
  const rest = periods.reduce((text, period) => text.replace(period.text, ' '), subject);
  const cells = wordsOf(lead.allCells.map(({ value }) => value).join(' '));
  return wordsOf(rest.replace(SPOKEN_NUMBER, ' ')).filter(
    (word) => kindsOf(word).length > 0 || !isAmong(word, cells),
  );
}

const RANKINGS = ['highest', 'lowest'];
export const FIGURES = ['count', 'sum', 'average', 'min', 'max'];

export const isRanking = ({ operation, order }: Query) => RANKINGS.includes(operation) || !!order;

/** Null unless the request is such a fragment. A whole question, or one about "those", is none. */
export function amendmentIn(situation: Situation, earlier: readonly Entry[]): Amendment | null {
  const { subject, files, named, absent } = situation;
  if (named.length + absent.length > 0 || wordsOf(subject).length > MOST_WORDS) return null;
  const question = lastQuestion(earlier);
  const file = question && contentNamed(files, question.last.file);
  const [lead] = file ? tableLeads([file], subject) : [];
  if (!question || !lead) return null;
  const { last } = question;
  const words = besideValues(situation, lead);
  const isNamed = ({ name }: Column) => words.some((word) => isAmong(word, wordsOf(name)));
  const spoken = lead.columns.filter(isNamed);
  const headings = wordsOf(spoken.map(({ name }) => name).join(' '));
  if (words.some((word) => kindsOf(word).length === 0 && !isAmong(word, headings))) return null;

  const has = (kind: Kind) => words.some((word) => kindsOf(word).includes(kind));
  const namesValue = words.length < wordsOf(subject).length;
  const labels = spoken.filter(
    ({ name, type }) => type !== 'number' && !lead.allCells.some(({ column }) => column === name),
  );
  const namesGroup = has('group') && (has('unit') || labels.length > 0);
  const hasLimit = has('relation') && /\d/.test(subject);
  const columns = spoken.filter((it) =>
    it.type === 'number' ? !hasLimit : labels.includes(it) && !namesGroup,
  );
  const namesFigure = has('figure');
  const namesRelation = has('relation') && !namesGroup;
  const isWhole =
    !has('link') && (columns.length > 0 || hasLimit || (namesFigure && (namesValue || namesGroup)));
  const isComputed = FIGURES.includes(last.operation);
  const fits =
    columns.length <= 1 &&
    (namesValue || namesFigure || namesGroup || columns.length > 0) &&
    (namesValue || !namesRelation) &&
    (!namesFigure || isComputed || isRanking(last)) &&
    (!namesGroup || isComputed) &&
    columns.every(
      ({ type }) =>
        last.operation === 'get' || (type === 'number' && (isComputed || isRanking(last))),
    );
  if (isWhole || !fits || last.between) return null;
  return { ...question, lead, columns, namesValue, namesRelation, namesFigure, namesGroup };
}
