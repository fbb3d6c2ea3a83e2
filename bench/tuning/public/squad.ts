/** Articles of SQuAD's training split. Its development split holds the outside test data. */
import { readFile } from 'node:fs/promises';
import type { Workspace } from '../../../workers/agent/workspace/workspace.ts';
import { workspaceOf, type Lesson } from '../episode.ts';
import { splitOf, type Split } from '../material.ts';
import { passageLesson } from '../sources/documents.ts';
import type { Stage } from '../stage.ts';

interface Paragraph {
  context: string;
  qas: { question: string; answers: { text: string; answer_start: number }[] }[];
}

const PARAGRAPHS_A_WORKSPACE = 12;

const asFile = (paragraphs: Paragraph[]) => paragraphs.map(({ context }) => context).join('\n\n');

/** One task a question. Every ninth paragraph is left out of the files, so its questions have no answer. */
export async function squadTasks(
  path: string,
  split: Split,
): Promise<((stage: Stage) => Promise<Lesson[]>)[]> {
  const { data } = JSON.parse(await readFile(path, 'utf8')) as {
    data: { title: string; paragraphs: Paragraph[] }[];
  };
  const groups = data
    .filter(({ title }) => splitOf(title) === split)
    .flatMap(({ paragraphs }) =>
      Array.from({ length: Math.ceil(paragraphs.length / PARAGRAPHS_A_WORKSPACE) }, (_, at) =>
        paragraphs.slice(at * PARAGRAPHS_A_WORKSPACE, (at + 1) * PARAGRAPHS_A_WORKSPACE),
      ),
    );
  return groups.flatMap((group) => {
    const kept = group.filter((_, at) => at % 9 !== 4);
    let workspace: Promise<Workspace> | undefined;
    return group.flatMap((it) =>
      it.qas.map(({ question, answers: [gold] }) => async (stage: Stage) => {
        const { chance } = stage;
        const text = question.trim();
        const place = gold
          ? { paragraph: it.context, answer: gold.text, start: gold.answer_start }
          : null;
        workspace ??= workspaceOf({ 'article.txt': asFile(kept) });
        const lesson = await passageLesson(text, 'en', place, await workspace, chance);
        if (!chance.is(0.15)) return [lesson];
        const files = {
          ...stage.clutter('en', chance.is(0.4) ? 1 : 0, 2),
          'article.txt': it.context,
        };
        return [
          lesson,
          ...(await stage.play(files, {
            request: text,
            language: 'en',
            replies: { route: 'search notes' },
          })),
        ];
      }),
    );
  });
}
