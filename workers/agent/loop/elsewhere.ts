/** A question does not say whether its answer was told or is in a file, so a miss in one tries the other. */
import type { Situation } from '../context/situation.ts';
import { strength } from '../context/table-leads.ts';
import { tableQuery } from '../decisions/table-query.ts';
import { recall } from '../tools/recall.ts';
import { searchFiles } from '../tools/search-files.ts';
import type { Move } from './next-move.ts';
import type { Progress } from './progress.ts';

/** Null where nothing is left to try. */
export function elsewhere({ calls, asked }: Progress, situation: Situation): Move | null {
  const { request: query, named, lastResult, hits, offered, remembers } = situation;
  if (named.length > 0 || lastResult) return null;
  const didAsk = (tool: string) =>
    calls.some((call) => call.tool === tool && 'query' in (call.input as object));
  const didQuery = asked.includes('table-query');
  if (!didAsk(recall.name)) {
    const hasLooked = didAsk(searchFiles.name) || didQuery;
    return remembers && hasLooked ? { kind: 'call', tool: recall.name, input: { query } } : null;
  }
  if (didAsk(searchFiles.name) || didQuery) return null;
  const [lead] = offered;
  if (lead && strength(lead) > (hits[0]?.shared ?? 0))
    return { kind: 'ask', decision: tableQuery(situation, lead.file.name) };
  return hits.length > 0 ? { kind: 'call', tool: searchFiles.name, input: { query } } : null;
}
