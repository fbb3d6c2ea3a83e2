/** How many a recipe is for, where the request leaves that to a table: "for all who said yes". */
import { Fault } from '../../contracts/failure.ts';
import type { Situation } from '../context/situation.ts';
import { explain } from '../tables/explain.ts';
import type { Query } from '../tables/query-schema.ts';
import { runQuery } from '../tables/query.ts';
import { constrained } from './constrained.ts';
import { chosen, mistaken, type Decision, type Prompt, type Reading } from './decision.ts';
import { totals } from './table-grammar.ts';
import { merged, promptFrom, tablePrompt, termsFor, type Terms } from './table-terms.ts';
import { widePrompt, wideTerms } from './wide-terms.ts';

const COACHING = {
  instructions: 'Write the SQL that counts those whom the food is for.',
  examples: [
    {
      prompt: tablePrompt('Question: Stew for the whole choir', ['Singer', 'Voice']),
      reply: 'count: SELECT COUNT(*) FROM t',
    },
    {
      prompt: tablePrompt('Question: Flan for bus 2', ['Bus', 'Seats'], ["[Bus] = '2'"]),
      reply: "total: SELECT SUM([Seats]) FROM t WHERE [Bus] = '2'",
    },
  ],
};

/** The value is the number, followed by how it was reached. */
function counted(query: Query, { lead: { file } }: Terms, { language }: Situation): Reading {
  try {
    const { value, rows } = runQuery(file.table, query);
    const count = value.kind === 'number' ? value.number.toNumber() : 0;
    if (count <= 0) return mistaken('unreadable', 'That counts nobody. Count in another way.');
    const basis = explain(query, rows.length, file.table, language);
    return chosen({ kind: 'fill', value: `${count}: ${basis}` });
  } catch (thrown) {
    if (thrown instanceof Fault) return mistaken('unreadable', thrown.message);
    throw thrown;
  }
}

export function headCount(situation: Situation, file: string): Decision {
  const question = `Question: ${situation.request}`;
  const on = (terms: Terms, prompt: Prompt) =>
    constrained({
      ...{ name: 'head-count', form: 'table-query', prompt, coaching: COACHING },
      ...{ grammar: totals(terms), maxTokens: 160, callable: [] },
      interpret: (parts) => counted(parts.reduce(merged, { file }) as Query, terms, situation),
      reminder: 'Reply with one query.',
    });
  const terms = termsFor(situation, file);
  return {
    ...on(terms, promptFrom(question, terms)),
    whenTuned() {
      const wide = wideTerms(situation, file);
      return on(wide, widePrompt(question, wide));
    },
  };
}
