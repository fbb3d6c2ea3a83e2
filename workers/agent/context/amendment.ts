/** A fragment such as "and for March?" is no question by itself: it changes a part of the last one. */
import type { Entry } from '../../contracts/events.ts';
import type { Call } from '../../contracts/plan.ts';
import { periodsIn } from '../tables/periods.ts';
import type { Query } from '../tables/query-schema.ts';
import { rangesIn } from '../tables/ranges.ts';
import type { Column } from '../tables/table.ts';
import { SPOKEN_NUMBER } from '../text/numbers.ts';
import { fold, isAmong, isCommon, wordsOf } from '../text/words.ts';
import { contentNamed } from '../tools/file-lookup.ts';
import { chainOf, isLastResult, lastDone } from './last-result.ts';
import type { Situation } from './situation.ts';
import { strength, tableLeads, type TableLead } from './table-leads.ts';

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
  link: 'and now also same again about instead then und jetzt nun auch dasselbe gleiche nochmal stattdessen dann es',
  filler:
    'what how it the a for in on at of with to do just only please ok okay thanks thing one so much wie sieht steht mit aus der die das den dem des für im am an bei beim vom von zum zur nur bitte danke noch viel',
  verb: 'is s was were ist war',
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

const kindsOf = (word: string) =>
  KINDS.flatMap(([kind, words]) =>
    (/figure|unit/.test(kind) ? isAmong(word, words) : words.includes(word)) ? kind : [],
  );

const isQuestion = (tool: string) => tool === 'query' || tool === 'chart';

/** Saving a result leaves its question as the last. */
function lastQuestion(events: readonly Entry[]): Call | null {
  const [before, task] = lastDone(events);
  const [call, ...earlier] = chainOf(task);
  const last = call?.input as Query | undefined;
  if (!call || !last) return null;
  if (isQuestion(call.tool)) return call;
  return isLastResult(last.file) && earlier.length === 0 ? lastQuestion(before) : null;
}

function withoutPeriods({ subject, language }: Situation, { file }: TableLead): string {
  const hasDates = file.table.columns.some(({ type }) => type === 'date');
  const periods = hasDates ? [...rangesIn(subject), ...periodsIn(subject, language)] : [];
  return periods.reduce((text, period) => text.replace(period.text, ' '), subject);
}

/** The request's words, but for those that name a value. */
function besideValues(situation: Situation, lead: TableLead): string[] {
  const rest = withoutPeriods(situation, lead);
  const cells = wordsOf(lead.allCells.map(({ value }) => value).join(' '));
  return wordsOf(rest.replace(SPOKEN_NUMBER, ' ')).filter(
    (word) => kindsOf(word).length > 0 || !isAmong(word, cells),
  );
}

/** "And 300?" is a new limit only where there was one. Else numbers are more likely to be worked with. */
function takesNumbers(
  situation: Situation,
  lead: TableLead,
  { where = [] }: Query,
  isLimit: boolean,
) {
  const typeOf = (name: string) => lead.file.table.columns.find((it) => it.name === name)?.type;
  const names = lead.allCells.filter(({ column }) => typeOf(column) === 'text');
  const spelled = wordsOf(names.map(({ value }) => value).join(' '));
  const rest = withoutPeriods(situation, lead);
  const numbers = (rest.match(SPOKEN_NUMBER) ?? []).filter((it) => !spelled.includes(it));
  if (numbers.length === 0) return true;
  if (/[%*/+×÷^]/.test(rest)) return false;
  return (
    isLimit || (numbers.length === 1 && where.some(({ column }) => typeOf(column) === 'number'))
  );
}

/** "And for Paris?" asks for Paris, also where no cell has it. Else the model would pick one that exists. */
function withStranger(lead: TableLead, { where = [] }: Query, situation: Situation): TableLead {
  const [, value] = /\s(?:for|in|at|für|bei|von) (\p{L}+)\W*$/iu.exec(situation.subject) ?? [];
  const [only, other] = where.filter(({ is }) => is === '=');
  const isKnown = situation.tables.some((it) => strength(it) > 0) || situation.hits.length > 0;
  if (!value || !only || other || isKnown) return lead;
  const word = fold(value);
  const isStranger = besideValues(situation, lead).includes(word) && !isCommon(word);
  const cells = [{ column: only.column, is: only.is, value }];
  return isStranger && kindsOf(word).length === 0 ? { ...lead, cells, allCells: cells } : lead;
}

const RANKINGS = ['highest', 'lowest'];
const FIGURES = ['count', 'sum', 'average', 'min', 'max'];

export const isRanking = ({ operation, order }: Query) => RANKINGS.includes(operation) || !!order;

/** Null unless the request is such a fragment. A whole question, or one about "those", is none. */
export function amendmentOf(situation: Situation, { tool, input }: Call): Amendment | null {
  const { subject, files, named, absent } = situation;
  if (named.length + absent.length > 0 || wordsOf(subject).length > MOST_WORDS) return null;
  const last = input as Query;
  const file = isQuestion(tool) && contentNamed(files, last.file);
  const [found] = file ? tableLeads([file], subject) : [];
  if (!found) return null;
  const lead = withStranger(found, last, situation);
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
    !has('link') &&
    (lead !== found ||
      has('verb') ||
      columns.length > 0 ||
      hasLimit ||
      (namesFigure && (namesValue || namesGroup)));
  const isComputed = FIGURES.includes(last.operation);
  const fits =
    takesNumbers(situation, lead, last, hasLimit) &&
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
  return { tool, last, lead, columns, namesValue, namesRelation, namesFigure, namesGroup };
}

/** Of the question that the last task put. */
export function amendmentIn(situation: Situation, earlier: readonly Entry[]): Amendment | null {
  const call = lastQuestion(earlier);
  return call && amendmentOf(situation, call);
}
