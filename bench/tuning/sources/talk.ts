/** Messages that need no tool, texts to be written, and what is to be done with a document. */
import { survey } from '../../../workers/agent/context/situation.ts';
import { tunedForm } from '../../../workers/agent/decisions/decision.ts';
import { PLAIN } from '../../../workers/agent/decisions/manner.ts';
import { nothingFound } from '../../../workers/agent/decisions/passage.ts';
import { talkAfter } from '../../../workers/agent/decisions/talk.ts';
import { WRITINGS } from '../../../workers/agent/writing/cues.ts';
import type { Language } from '../../../workers/contracts/answer.ts';
import { spellings } from '../../../workers/contracts/grammar.ts';
import { lessonOf, workspaceOf, type Episode, type Lesson, type Teacher } from '../episode.ts';
import { filled } from '../material.ts';
import { sloppily } from '../sloppy.ts';
import { offerFrom, type Files, type Source, type Stage } from '../stage.ts';

/** The base model knows far less German. */
const languageFor = ({ chance }: Stage): Language => (chance.is(0.6) ? 'de' : 'en');

/** A lone table is what draws a message to a query, as every question there could be one. */
const filesFor = (language: Language, stage: Stage): Files =>
  stage.chance.is(0.65)
    ? stage.clutter(language, stage.chance.whole(1, 2), 0)
    : stage.anyFiles(language);

/** Code withholds a kind that would not be safe. The decisions before are still worth teaching. */
const ifOffered =
  (reply: string): Teacher =>
  ({ decision }) => {
    const { grammar } = tunedForm(decision);
    return grammar && spellings(grammar, 20)?.includes(reply) ? reply : null;
  };

const only = (name: string, lessons: Lesson[]) =>
  lessons.filter(({ decision }) => decision.name === name);

export const smallTalk: Source = async (stage) => {
  const language = languageFor(stage);
  const [request, kind = ''] = stage.wording('talk', language);
  const play = (replies: Episode['replies']) =>
    stage.play(filesFor(language, stage), { request, language, replies });
  const lessons = await play({
    route: 'chat',
    manner: kind === 'write' ? () => null : PLAIN,
    talk: ifOffered(kind),
  });
  // The route sends the user's own affairs to the files, and a text to the manner.
  if (kind === 'my_records') return only('talk', lessons);
  if (kind !== 'write') return lessons;
  return [...only('talk', lessons), ...(await play({ route: 'text', manner: 'compose' }))];
};

function knowledgeQuestion(language: Language, stage: Stage): string {
  if (stage.chance.is(0.75)) return stage.say('knowledge', language);
  return stage.say('explain', language, { topic: stage.tidyWording('topic', language)[0] });
}

export const generalKnowledge: Source = (stage) => {
  const language = languageFor(stage);
  return stage.play(filesFor(language, stage), {
    ...{ request: knowledgeQuestion(language, stage), language },
    replies: { route: 'chat', talk: ifOffered('encyclopedia') },
  });
};

/** The files had nothing on a question. Was it one for them at all? */
export const afterMiss: Source = async (stage) => {
  const language = languageFor(stage);
  const isGeneral = stage.chance.is(0.5);
  const text = isGeneral ? knowledgeQuestion(language, stage) : stage.say('at-hand', language);
  const snapshot = await (await workspaceOf({})).snapshot();
  const situation = survey({ text, language, bridge: null, earlier: [] }, snapshot);
  const decision = talkAfter(nothingFound(language, []), situation, false);
  return [lessonOf(decision, isGeneral ? 'encyclopedia' : 'my_records')];
};

export function letterOf(language: Language, stage: Stage): string {
  const [to, whom = '', that = '', about = ''] = stage.tidyWording('matter', language);
  const wording = filled(stage.tidyWording('letter', language)[0], { to, whom, that, about });
  return sloppily(wording, language, stage.chance);
}

export const letter: Source = (stage) => {
  const language = languageFor(stage);
  return stage.play(filesFor(language, stage), {
    ...{ request: letterOf(language, stage), language },
    replies: { route: 'text', manner: ifOffered('compose') },
  });
};

/** The user's own words, to be kept as they are. The route could also take them for the memory. */
export const ownNote: Source = async (stage) => {
  const language = languageFor(stage);
  const request = stage.say('note', language, {
    fact: stage.tidyWording('long-fact', language)[0],
  });
  const replies = { route: offerFrom('write'), manner: PLAIN };
  return only('manner', await stage.play(stage.anyFiles(language), { request, language, replies }));
};

export const mannerOfPasted: Source = async (stage) => {
  const language = languageFor(stage);
  const [wording, manner = ''] = stage.wording('pasted', language);
  const request = filled(wording, { text: stage.chance.pick(stage.material.documents).head[2] });
  const isNote = manner === 'note';
  const replies = isNote
    ? { route: offerFrom('write'), manner: PLAIN }
    : { route: 'text', manner: ifOffered(manner) };
  const lessons = await stage.play(stage.anyFiles(language), { request, language, replies });
  return isNote ? only('manner', lessons) : lessons;
};

export const mannerOfFile: Source = (stage) => {
  const { chance } = stage;
  const language = languageFor(stage);
  const document = stage.clutter(language, 0, 1);
  const [file = ''] = Object.keys(document);
  const [wording, manner = ''] = stage.wording('manner', language);
  const saved = stage.newFile('txt', 'md', 'docx');
  const isWriting = WRITINGS.some((it) => it === manner);
  const spoken = isWriting && chance.is(0.15) ? file.replace(/\.\w+$/, '') : file;
  const question = filled(wording, { file: spoken, new: saved });
  const isSaved = isWriting && chance.is(0.15);
  const request = isSaved ? stage.say('save', language, { question, new: saved }) : question;
  const replies = {
    'file-role': `create ${saved}`,
    route: isWriting ? 'text' : `read ${file}`,
    manner: manner === 'show' ? PLAIN : ifOffered(manner),
  };
  const isThere = wording.includes('{file}') || chance.is(0.6);
  const files = { ...filesFor(language, stage), ...(isThere && document) };
  return stage.play(files, { request, language, replies });
};
