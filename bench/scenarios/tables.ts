import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { Fault } from '../../workers/contracts/failure.ts';
import type { Scenario } from './scenario.ts';

interface Question {
  question: string;
  table: string;
  answer: string;
  answerCanon: string;
}

/** WikiTableQuestions items, from `questions.jsonl` and the tables that it names. */
export async function tableQuestions(data: string | undefined, set: string): Promise<Scenario[]> {
  if (!data) throw new Fault('bad-input', `The suite ${set} needs --data or LOUPE_DATA.`);
  const folder = join(data, set);
  const lines = (await readFile(join(folder, 'questions.jsonl'), 'utf8')).trim().split('\n');
  return Promise.all(
    lines.map(async (line): Promise<Scenario> => {
      const { question, table, answer, answerCanon } = JSON.parse(line) as Question;
      return {
        task: question,
        files: { [basename(table)]: await readFile(join(folder, table), 'utf8') },
        expect: { kind: 'value', accepted: [answer, answerCanon] },
      };
    }),
  );
}
