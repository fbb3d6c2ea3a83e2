/** What a step works on: an earlier step's table, its bare value, or the files. */
import type { Language } from '../../contracts/answer.ts';
import { payloadsOf } from '../../contracts/events.ts';
import type { Call, Plan, Subtask } from '../../contracts/plan.ts';
import type { Work } from '../../contracts/work.ts';
import { AMOUNTS } from '../amounts/earlier.ts';
import { amendmentOf } from '../context/amendment.ts';
import { fileMentions, withoutNames } from '../context/file-names.ts';
import { isLastResult } from '../context/last-result.ts';
import { survey, type Handed, type Request, type Situation } from '../context/situation.ts';
import { situationsOf } from '../context/situations.ts';
import { strength, tableLeads } from '../context/table-leads.ts';
import type { Progress } from '../loop/progress.ts';
import { mentionedColumns } from '../tables/mentions.ts';
import { clip } from '../text/words.ts';
import type { Content } from '../workspace/readers/reader.ts';
import type { Snapshot } from '../workspace/workspace.ts';
import { savedBy, type Results } from './results.ts';

/** The step whose table it takes; undefined for the files. */
export type Handle = number | undefined;

const LONGEST_VALUE = 400;
const POINTER =
  /\b(?:(?:the|that|this|d(?:as|ie|e[mnr])|diese[mnrs]?) (?:result|total|sum|amount|figure|number|value|Ergebnis|Summe|Betrag|Zahl|Wert)|it|that|this|das|es)\b/i;

const namesIn = (files: Content[]) => [...new Set(files.map(({ file }) => file))];
const fileOf = (input: unknown) => (input as { file?: string } | undefined)?.file ?? '';

/** The nearest first. A step that only saves stands for what it saves. */
function ancestorsOf(plan: Plan, { needs }: Subtask): Subtask[] {
  const parents = needs.flatMap((id) => plan.subtasks.filter((it) => it.id === id)).reverse();
  const all = [...parents, ...parents.flatMap((parent) => ancestorsOf(plan, parent))];
  return [...new Set(all)].filter((it) => savedBy(it) === null);
}

/** Where those steps gave rows and no bare value, it takes the rows after all. */
const isByValue = ({ byValue, needs }: Subtask, results: Results) =>
  byValue === true && needs.some((id) => results.value(id) !== null);

/** The ways to take the step, the likeliest first. A retry takes the next. */
export async function handlesFor(
  { plan }: Work,
  subtask: Subtask,
  results: Results,
  { files }: Snapshot,
): Promise<Handle[]> {
  if (savedBy(subtask) !== null) return [undefined];
  const { named, rest } = fileMentions(subtask.text, namesIn(files));
  const fit = (file: Content) =>
    file.kind === 'table' ? mentionedColumns(file.table, rest).length : 0;
  const byValue = isByValue(subtask, results);
  const ancestors = ancestorsOf(plan, subtask).filter(({ check }) => !byValue || check === 'table');
  const tables: { id: Handle; fit: number }[] = [];
  for (const { id, check } of ancestors) {
    const table = await results.table(id);
    // Who names a file means that file, or the copy of it that has gained a column.
    if (table && (named.length === 0 || check === 'table')) tables.push({ id, fit: fit(table) });
  }
  const meant = files.filter(({ file }) => named.length === 0 || named.includes(file));
  const source = { id: undefined, fit: Math.max(0, ...meant.map(fit)) };
  const ranked = [...tables, source].sort((a, b) => b.fit - a.fit).map(({ id }) => id);
  const others = ranked.filter((id) => id !== undefined);
  if (subtask.call)
    return isLastResult(fileOf(subtask.call.input))
      ? [others[0], ...ranked]
      : [undefined, ...ranked];
  if (byValue) return ranked;
  const value = ancestors[0] && results.answer(ancestors[0].id)?.value;
  const isValue =
    typeof value === 'string' ? !value.includes('|') : typeof value === 'number' && !source.fit;
  const isRefined = ancestors.some(({ check }) => check === 'table');
  if (!isValue || subtask.check !== 'answer') return ranked;
  return isRefined && typeof value === 'string'
    ? [...others.toReversed(), undefined]
    : [undefined, ...others];
}

export interface Words {
  /** The user's words, with any figures that earlier steps gave. */
  own: string;
  /** Text that earlier steps took from files. */
  values: string;
  handed?: Handed[];
}

const spoken = (value: number, language: Language) =>
  String(Number(value.toFixed(6))).replace('.', language === 'de' ? ',' : '.');

/** The step keeps its own words, and each value comes with the question that it answered. */
export const handing = (own: string, handed: Handed[]): Words => ({
  own,
  values: handed.map(({ value }) => value).join('; '),
  handed,
});

export function wordsFor(
  { plan }: Work,
  subtask: Subtask,
  on: Handle,
  results: Results,
  { files, own }: Snapshot,
  language: Language,
): Words {
  const withoutFiles = (text: string) =>
    clip(fileMentions(text, namesIn(files)).rest, LONGEST_VALUE);
  const sources = namesIn(files).filter((name) => !own.has(name));
  if (isByValue(subtask, results)) {
    const handed = plan.subtasks.flatMap(({ id, text: step }) => {
      const value = subtask.needs.includes(id) ? results.value(id) : null;
      if (typeof value === 'number') return { step, value: spoken(value, language) };
      return value === null ? [] : { step, value: withoutFiles(value.replaceAll('|', ', ')) };
    });
    return handing(on === undefined ? subtask.text : withoutNames(subtask.text, sources), handed);
  }
  // An amount would lose its unit. The next step finds it in the log.
  const needs = subtask.call ? [] : subtask.needs.filter((id) => results.toolOf(id) !== AMOUNTS);
  const given = needs.flatMap((id) => results.answer(id)?.value ?? []);
  const texts = given.filter((value) => typeof value === 'string' && !value.includes('|'));
  const values = withoutFiles(texts.join(', '));
  const { text } = subtask;
  if (on !== undefined) return { own: withoutNames(text, sources), values };
  const figures = given.flatMap((it) => (typeof it === 'number' ? spoken(it, language) : []));
  const [only = ''] = figures;
  if (figures.length === 1 && POINTER.test(text))
    return { own: text.replace(POINTER, only), values };
  return { own: figures.length > 0 ? `${text}: ${figures.join('; ')}` : text, values };
}

/** What a value from a file may take part in. It has no say in which tool runs. */
const takesValues = ({ stage }: Progress) =>
  stage.kind === 'pick' ||
  (stage.kind === 'prepare' &&
    /^(query|chart|dashboard|calculate|amounts|remember)$/.test(stage.tool));

export function situationsWith(
  { own, values, handed }: Words,
  request: Omit<Request, 'text'>,
  snapshot: Snapshot,
): (progress: Progress) => Situation {
  const text = values ? `${own} (${values})` : own;
  const situations = situationsOf({ ...request, text, handed }, snapshot);
  return (progress) => {
    const situation = situations(progress);
    return !values || takesValues(progress) ? situation : { ...situation, request: own, values };
  };
}

/** A step that names no table keeps to those of its task, unless another fits its words better. */
export function inContext({ plan, steps }: Work, text: string, snapshot: Snapshot): Snapshot {
  const { files } = snapshot;
  const { named, hinted, rest } = fileMentions(text, namesIn(files));
  if (named.length + hinted.length > 0) return snapshot;
  const passed = steps.filter(({ status }) => status === 'passed');
  const calls = payloadsOf(
    passed.flatMap(({ attempts }) => attempts.at(-1)?.events ?? []),
    'tool.called',
  );
  const spokenOf = fileMentions(plan.understood, namesIn(files)).named;
  const isKnown = ({ name, file }: Content) =>
    spokenOf.includes(file) || calls.some(({ input }) => fileOf(input) === name);
  const leads = tableLeads(files, rest);
  const best = leads.find(({ file }) => isKnown(file));
  if (!best) return snapshot;
  const weaker = leads.filter((lead) => !isKnown(lead.file) && strength(lead) <= strength(best));
  return { ...snapshot, files: files.filter((file) => !weaker.some((it) => it.file === file)) };
}

/** The call of the step before, if this one only changes a part of its question: "and in June?" */
export function amendedBy(
  { steps }: Work,
  { id, text, byValue }: Subtask,
  snapshot: Snapshot,
  language: Language,
): Call | undefined {
  const at = steps.findIndex(({ subtask }) => subtask.id === id);
  const { events = [], end } = steps[at - 1]?.attempts.at(-1) ?? {};
  if (end?.outcome.status !== 'done' || !text.endsWith('?') || byValue) return undefined;
  const call = payloadsOf(events, 'tool.called').at(-1);
  const situation = survey({ text, language, bridge: null, earlier: [] }, snapshot);
  return call && amendmentOf(situation, call) ? call : undefined;
}
