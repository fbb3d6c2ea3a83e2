/** The table that the task before gave, worked out again from the log. */
import type { Language } from '../../contracts/answer.ts';
import { payloadsOf, type Entry } from '../../contracts/events.ts';
import type { Call } from '../../contracts/plan.ts';
import { workOf } from '../../contracts/work.ts';
import { listsIn } from '../amounts/lists.ts';
import { materialOfTallies } from '../amounts/together.ts';
import type { Tallies } from '../amounts/tally.ts';
import { explain } from '../tables/explain.ts';
import { asTable } from '../tables/present.ts';
import type { Query } from '../tables/query-schema.ts';
import { runQuery } from '../tables/query.ts';
import type { Table } from '../tables/table.ts';
import type { Wording } from '../text/language.ts';
import { contentNamed } from '../tools/file-lookup.ts';
import type { Content, TableFile } from '../workspace/readers/reader.ts';

/** As it reads after "in". */
export const LAST_RESULT = { en: 'the last result', de: 'dem letzten Ergebnis' };

export const isLastResult = (name: string) => Object.values(LAST_RESULT).includes(name);

/** A request may name it, as it names a file. */
export const NAMES_LAST_RESULT =
  /\b(?:i[nm] )?(?:(?:the )?last result|(?:d\w\w )?letzte[ns]? Ergebnis)\b:?/i;

/** The events of the last task that was done, and all that came before them. */
export function lastDone(events: readonly Entry[]): [before: Entry[], task: Entry[]] {
  const end = events.findLastIndex(
    ({ payload }) => payload.type === 'task.ended' && payload.outcome.status === 'done',
  );
  const start = events.findLastIndex(
    ({ payload }, at) => at < end && payload.type === 'task.started',
  );
  return start < 0 ? [[], []] : [events.slice(0, start), events.slice(start, end)];
}

export function resultOfQuery(source: TableFile, query: Query, language: Language): TableFile {
  const result = runQuery(source.table, query);
  const basis = (tongue: Language) => explain(query, result.rows.length, source.table, tongue);
  const origin: Wording = {
    en: () => `Before that: ${basis('en')}`,
    de: () => `Davor: ${basis('de')}`,
  };
  const table = asTable(source.table, query, result, language);
  const warnings = [origin, ...source.table.warnings];
  return { ...source, name: LAST_RESULT[language], table: { ...table, warnings } };
}

export function asLastResult({ table }: { table?: Table }, language: Language): TableFile | null {
  const name = LAST_RESULT[language];
  return table ? { kind: 'table', name, file: name, table } : null;
}

const lastCallIn = (events: readonly Entry[]) =>
  payloadsOf(events, 'tool.called').findLast(({ tool }) => tool !== 'write');

/** The task's last call and, under a plan, those whose tables led to it. */
export function chainOf(task: readonly Entry[]): Call[] {
  const attempts = workOf(task)?.steps.flatMap((step) => step.attempts.slice(-1));
  if (!attempts) return [lastCallIn(task) ?? []].flat();
  const chain: Call[] = [];
  let attempt = attempts.findLast(({ events }) => lastCallIn(events));
  while (attempt) {
    const { events, start } = attempt;
    chain.push(...[lastCallIn(events) ?? []].flat());
    attempt = attempts.find((it) => it.start.step === start.on);
  }
  return chain;
}

/** Null if there is none. */
export function lastResult(
  events: readonly Entry[],
  files: Content[],
  language: Language,
): TableFile | null {
  const [before, task] = lastDone(events);
  const resultOf = ([call, ...earlier]: Call[]): TableFile | null => {
    const query = call?.input as Query | undefined;
    const given = () =>
      earlier.length > 0 ? resultOf(earlier) : lastResult(before, files, language);
    const isOnIt = isLastResult(query?.file ?? '');
    if (call?.tool === 'amounts')
      return asLastResult(
        materialOfTallies(call.input as Tallies, listsIn(files), language),
        language,
      );
    // Saving or drawing it leaves it as it is.
    if (call?.tool !== 'query' || !query) return isOnIt ? given() : null;
    const source = isOnIt ? given() : contentNamed(files, query.file);
    return source?.kind === 'table' ? resultOfQuery(source, query, language) : null;
  };
  try {
    return resultOf(chainOf(task));
  } catch {
    // The file has changed since, and the call no longer fits it.
    return null;
  }
}
