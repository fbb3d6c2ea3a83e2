import type { Situation } from '../context/situation.ts';
import { amend } from '../decisions/amend.ts';
import type { Query } from '../tables/query-schema.ts';
import { queryTable } from '../tools/query-table.ts';
import type { Move } from './next-move.ts';
import type { Progress } from './progress.ts';

/** The first move of a task that changes the last question. Null for any other task. */
export function amending(
  { followsUp, setbacks, calls }: Progress,
  situation: Situation,
): Move | null {
  const { amendment } = situation;
  if (!amendment || followsUp !== null) return null;
  if (setbacks.at(-1)?.cause === 'tool-error') {
    const tables = [amendment.lead];
    const answer = queryTable.noResult?.(calls.at(-1)?.input as Query, { ...situation, tables });
    if (answer) return { kind: 'finish', answer };
  }
  const decision = amend(situation, amendment);
  return decision && { kind: 'ask', decision };
}
