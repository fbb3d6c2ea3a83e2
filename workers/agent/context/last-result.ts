/** The table that the task before gave, worked out again from the log. */
import type { Language } from '../../contracts/answer.ts';
import { payloadsOf, type Entry } from '../../contracts/events.ts';
import { explain } from '../tables/explain.ts';
import { asTable } from '../tables/present.ts';
import type { Query } from '../tables/query-schema.ts';
import { runQuery } from '../tables/query.ts';
import type { Wording } from '../text/language.ts';
import { contentNamed } from '../tools/file-lookup.ts';
import type { Content, TableFile } from '../workspace/readers/reader.ts';

/** As it reads after "in". */
const LAST_RESULT = { en: 'the last result', de: 'dem letzten Ergebnis' };

/** A request may name it, as it names a file. */
export const NAMES_LAST_RESULT =
  /\b(?:i[nm] )?(?:(?:the )?last result|(?:d\w\w )?letzte[ns]? Ergebnis)\b:?/i;

/** The events of the last task that was done, and all that came before them. */
function lastDone(events: readonly Entry[]): [before: Entry[], task: Entry[]] {
  const end = events.findLastIndex(
    ({ payload }) => payload.type === 'task.ended' && payload.outcome.status === 'done',
  );
  const start = events.findLastIndex(
    ({ payload }, at) => at < end && payload.type === 'task.started',
  );
  return start < 0 ? [[], []] : [events.slice(0, start), events.slice(start, end)];
}

/** Null if there is none. */
export function lastResult(
  events: readonly Entry[],
  files: Content[],
  language: Language,
): TableFile | null {
  const [before, task] = lastDone(events);
  const call = payloadsOf(task, 'tool.called').findLast(({ tool }) => tool !== 'write');
  // Saving or drawing it leaves it as it is.
  const isOnIt = Object.values(LAST_RESULT).includes((call?.input as Partial<Query>)?.file ?? '');
  if (call?.tool !== 'query') return isOnIt ? lastResult(before, files, language) : null;
  const query = call.input as Query;
  const source = isOnIt ? lastResult(before, files, language) : contentNamed(files, query.file);
  if (source?.kind !== 'table') return null;
  try {
    const result = runQuery(source.table, query);
    const basis = (tongue: Language) => explain(query, result.rows.length, source.table, tongue);
    const origin: Wording = {
      en: () => `Before that: ${basis('en')}`,
      de: () => `Davor: ${basis('de')}`,
    };
    const table = asTable(source.table, query, result, language);
    const warnings = [origin, ...source.table.warnings];
    return { ...source, name: LAST_RESULT[language], table: { ...table, warnings } };
  } catch {
    // The file has changed since, and the query no longer fits it.
    return null;
  }
}
