/** Steps that only save what earlier ones gave. */

import type { Language } from '../../contracts/answer.ts';
import type { Plan } from '../../contracts/plan.ts';
import { isAmong, wordsOf } from '../text/words.ts';
import type { Snapshot } from '../workspace/workspace.ts';
import { CHART_WORDS } from './clauses.ts';
import { nameFor, wishIn } from './formats.ts';

/** Where the user has reworded a step that only saves, its call follows from the new words. */
export function withSaves(plan: Plan, { files, own }: Snapshot, language: Language): Plan {
  const subtasks = plan.subtasks.map((subtask) => {
    const sources = plan.subtasks.filter(({ id }) => subtask.needs.includes(id));
    const wish = wishIn(
      subtask.text,
      files.map(({ file }) => file),
      own,
    );
    if (subtask.call || subtask.check !== 'file' || !wish || sources.length === 0) return subtask;
    const known = [...sources.flatMap(({ text }) => wordsOf(text)), ...CHART_WORDS];
    if (wish.rest.some((word) => !isAmong(word, known))) return subtask;
    const file = nameFor(wish, sources.length > 1 ? 'report' : 'result', language);
    return { ...subtask, call: { tool: 'write', input: { file } } };
  });
  return { ...plan, subtasks };
}
