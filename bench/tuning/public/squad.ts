/** Articles of SQuAD's training split. Its development split holds the outside test data. */
import { readFile } from 'node:fs/promises';
import type { Workspace } from '../../../workers/agent/workspace/workspace.ts';
import type { Language } from '../../../workers/contracts/answer.ts';
import { workspaceOf } from '../episode.ts';
import { splitOf, type Split } from '../material.ts';
import { undivided } from '../plans/planned.ts';
import { passageLesson } from '../sources/documents.ts';
import type { Source } from '../stage.ts';
import { answerWithin, type German } from './german.ts';

export interface Paragraph {
  context: string;
  qas: { question: string; answers: { text: string; answer_start: number }[] }[];
}

const PARAGRAPHS_A_WORKSPACE = 12;

const segmenter = new Intl.Segmenter('en', { granularity: 'sentence' });
const sentencesOf = ({ context }: Paragraph) => [...segmenter.segment(context)];

async function articlesAt(path: string) {
  const text = await readFile(path, 'utf8');
  return (JSON.parse(text) as { data: { title: string; paragraphs: Paragraph[] }[] }).data;
}

/** All that the German copy needs translated. */
export async function squadTexts(path: string): Promise<string[]> {
  return (await articlesAt(path))
    .flatMap(({ paragraphs }) => paragraphs)
    .flatMap((it) => [
      ...sentencesOf(it).map(({ segment }) => segment),
      ...it.qas.flatMap(({ question, answers }) => [question, answers[0]?.text ?? '']),
    ])
    .map((text) => text.trim());
}

/** Without the questions whose answer cannot be found again in the translation. */
export function inGerman(paragraph: Paragraph, german: German): Paragraph {
  let context = '';
  const sentences = sentencesOf(paragraph).map(({ segment, index }) => {
    const [start, text] = [context.length, german.get(segment.trim()) ?? ''];
    context += text && `${text} `;
    return { start, text, englishStart: index };
  });
  const qas = paragraph.qas.flatMap(({ question: english, answers: [gold] }) => {
    const question = german.get(english.trim());
    const sentence = gold && sentences.findLast((it) => it.englishStart <= gold.answer_start);
    if (!question || !sentence) return [];
    const text = answerWithin(sentence.text, [gold.text, german.get(gold.text.trim()) ?? '']);
    if (text === null) return [];
    const start = sentence.start + sentence.text.indexOf(text);
    return { question, answers: [{ text, answer_start: start }] };
  });
  return { context: context.trimEnd(), qas };
}

/** One task a question. A paragraph is left out of the files, so that its questions have no answer. */
function tasksOn(group: Paragraph[], language: Language): Source[] {
  const kept = group.filter((_, at) => at !== 4).map(({ context }) => context);
  let workspace: Promise<Workspace> | undefined;
  return group.flatMap(({ context, qas }) =>
    qas.map(({ question, answers: [gold] }): Source => {
      const request = question.trim();
      const place = gold
        ? { paragraph: context, answer: gold.text, start: gold.answer_start }
        : null;
      return async (stage) => {
        const { chance } = stage;
        workspace ??= workspaceOf({ 'article.txt': kept.join('\n\n') });
        const lesson = await passageLesson(request, language, place, await workspace, chance);
        const whole = await undivided(request, language, { 'article.txt': context }, chance);
        if (!chance.is(0.15)) return [lesson, ...whole];
        const files = {
          ...stage.clutter(language, chance.is(0.4) ? 1 : 0, 2),
          'article.txt': context,
        };
        const replies = { route: 'search notes' };
        return [lesson, ...whole, ...(await stage.play(files, { request, language, replies }))];
      };
    }),
  );
}

/** In English or, given the translations, in German. */
export async function squadTasks(path: string, split: Split, german?: German): Promise<Source[]> {
  return (await articlesAt(path))
    .filter(({ title }) => splitOf(title) === split)
    .map(({ paragraphs }) => (german ? paragraphs.map((it) => inGerman(it, german)) : paragraphs))
    .flatMap((paragraphs) =>
      Array.from({ length: Math.ceil(paragraphs.length / PARAGRAPHS_A_WORKSPACE) }, (_, at) =>
        paragraphs.slice(at * PARAGRAPHS_A_WORKSPACE, (at + 1) * PARAGRAPHS_A_WORKSPACE),
      ),
    )
    .flatMap((group) => tasksOn(group, german ? 'de' : 'en'));
}
