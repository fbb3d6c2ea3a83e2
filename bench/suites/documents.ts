import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { Fault } from '../../workers/contracts/failure.ts';
import type { Item } from './item.ts';
import { linesAt, textAt } from './lines.ts';

interface Question {
  id: string;
  question: string;
  answer: string;
}

async function itemsIn(folder: string, language: string): Promise<Item[]> {
  const questions = await linesAt<Question>(
    join(folder, `questions.${language}.jsonl`),
    'id',
    'question',
    'answer',
  );
  const files: Record<string, string> = {};
  for (const name of (await readdir(join(folder, language))).sort())
    files[name] = await textAt(join(folder, language, name));
  return questions.map(({ id, question, answer }) => ({
    id,
    kind: 'task',
    part: language,
    scenario: { task: question, files, expect: { kind: 'quote', text: answer } },
  }));
}

/** XQuAD items. The workspace holds all articles of the question's language. */
export async function documentItems(folder: string): Promise<Item[]> {
  const names = await readdir(folder).catch((): string[] => []);
  const languages = ['en', 'de'].filter((it) => names.includes(`questions.${it}.jsonl`));
  if (languages.length === 0) throw new Fault('bad-input', `${folder} has no questions.en.jsonl.`);
  return (await Promise.all(languages.map((language) => itemsIn(folder, language)))).flat();
}
