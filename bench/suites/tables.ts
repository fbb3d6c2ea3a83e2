import { basename, join } from 'node:path';
import type { Item } from './item.ts';
import { linesAt, textAt } from './lines.ts';

interface Question {
  id: string;
  question: string;
  table: string;
  answer: string;
  answerCanon?: string;
}

/** WikiTableQuestions items, from `questions.jsonl` and the tables that it names. */
export async function tableItems(folder: string): Promise<Item[]> {
  const questions = await linesAt<Question>(
    join(folder, 'questions.jsonl'),
    'id',
    'question',
    'table',
    'answer',
  );
  return Promise.all(
    questions.map(async ({ id, question, table, answer, answerCanon = answer }): Promise<Item> => ({
      id,
      kind: 'task',
      scenario: {
        task: question,
        files: { [basename(table)]: await textAt(join(folder, table)) },
        expect: { kind: 'value', accepted: [answer, answerCanon] },
      },
    })),
  );
}

/** Only the misses of the first half may be studied, so the second shows what was not fitted to. */
export const inHalves = (items: Item[]): Item[] =>
  items.map((item, at) => ({
    ...item,
    part: at < items.length / 2 ? 'first half' : 'second half',
  }));
