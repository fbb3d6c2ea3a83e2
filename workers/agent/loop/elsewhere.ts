/** A question does not say whether its answer was told, or is in a table or a document, so a miss in one tries another. */
import type { Answer } from '../../contracts/answer.ts';
import type { Situation } from '../context/situation.ts';
import { strength } from '../context/table-leads.ts';
import { borrowed } from '../decisions/decision.ts';
import { tableQuery } from '../decisions/table-query.ts';
import { queryTable } from '../tools/query-table.ts';
import { recall } from '../tools/recall.ts';
import { searchFiles } from '../tools/search-files.ts';
import type { Move } from './next-move.ts';
import type { Progress } from './progress.ts';

const OTHER_TABLE = 'other-table';

/** The route had to guess where another table has as many of the request's words. */
function inOtherTable({ choices, asked }: Progress, situation: Situation): Move | null {
  const { route, 'table-query': query } = choices;
  const { offered, named } = situation;
  const tried = offered.find(({ file }) => route?.kind === 'prepare' && file.name === route.file);
  // A query that ran and found no row was on the right table.
  const didRun = query?.kind === 'call' && query.tool === queryTable.name;
  if (!tried || !query || didRun || named.length > 0 || asked.includes(OTHER_TABLE)) return null;
  const other = offered.find((lead) => lead !== tried && strength(lead) >= strength(tried));
  if (!other) return null;
  const decision = tableQuery(situation, other.file.name);
  return { kind: 'ask', decision: borrowed(OTHER_TABLE, decision) };
}

function inOtherKind({ calls, asked }: Progress, situation: Situation): Move | null {
  const { request: query, named, lastResult, hits, offered, remembers, files } = situation;
  if (named.length > 0 || lastResult) return null;
  const didAsk = (tool: string) =>
    calls.some((call) => call.tool === tool && 'query' in (call.input as object));
  const didQuery = asked.includes('table-query');
  const [didRecall, didSearch] = [didAsk(recall.name), didAsk(searchFiles.name)];
  if (!didRecall && !didQuery && !didSearch) return null;
  if (!didRecall && remembers) return { kind: 'call', tool: recall.name, input: { query } };
  if (didSearch) return null;

  const search: Move = { kind: 'call', tool: searchFiles.name, input: { query } };
  const [lead] = offered;
  const [inTable, inDocuments] = [lead ? strength(lead) : 0, hits[0]?.shared ?? 0];
  // Where the table has more of the request's words, its "not there" is the answer.
  if (didQuery)
    return inDocuments >= inTable && files.some(({ kind }) => kind === 'document') ? search : null;
  if (lead && inTable > inDocuments)
    return { kind: 'ask', decision: tableQuery(situation, lead.file.name) };
  return hits.length > 0 ? search : null;
}

/** Null where nothing is left to try. */
export const elsewhere = (progress: Progress, situation: Situation): Move | null =>
  inOtherKind(progress, situation) ?? inOtherTable(progress, situation);

/** Where the documents had nothing either, the table's miss says more: which table, and its columns. */
export function bestMiss(last: Answer, { choices }: Progress): Answer {
  const inTable = choices['table-query'];
  return inTable?.kind === 'conclude' && choices['passage'] && !last.wants ? inTable.answer : last;
}
