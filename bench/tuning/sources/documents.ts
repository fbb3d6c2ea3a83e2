import { survey } from '../../../workers/agent/context/situation.ts';
import { UNKNOWN } from '../../../workers/agent/decisions/decision.ts';
import { pickPassage } from '../../../workers/agent/decisions/passage.ts';
import { wordSpans } from '../../../workers/agent/decisions/spans.ts';
import { passagesFor } from '../../../workers/agent/tools/search-files.ts';
import type { Workspace } from '../../../workers/agent/workspace/workspace.ts';
import type { Language, Passage } from '../../../workers/contracts/answer.ts';
import type { Chance } from '../chance.ts';
import { lessonOf, Unteachable, workspaceOf, type Lesson, type Teacher } from '../episode.ts';
import { sloppily } from '../sloppy.ts';
import type { Source } from '../stage.ts';

const LONGEST_SPAN = 8;
const WITHHELD = 0.06;

/** Where a question's answer stands. Null if the files lack it. */
export type Place = { paragraph: string; answer: string; start: number } | null;

const answerOf = ({ answer }: NonNullable<Place>) =>
  answer
    .split(' ')
    .slice(0, LONGEST_SPAN - 1)
    .join(' ')
    .replace(/[.,:;]$/, '');

/** The fewest whole words that hold the answer, if the passage with it was found. */
export function spanFor(place: Place, passages: Passage[]): string {
  if (!place) return UNKNOWN;
  const { paragraph, start } = place;
  const answer = answerOf(place);
  const holding = passages.filter(({ text }) => text.includes(answer));
  if (holding.length === 0) return UNKNOWN;
  const right =
    holding.find(({ text }) => {
      const at = paragraph.indexOf(text.slice(0, 30));
      return at >= 0 && at <= start && start < at + text.length;
    }) ?? holding.find(({ text }) => paragraph.includes(text));
  const spans = wordSpans(right?.text ?? '', LONGEST_SPAN).filter((span) => span.includes(answer));
  const [shortest] = spans.sort((a, b) => a.length - b.length);
  if (shortest === undefined) throw new Unteachable('the answer stands in another passage');
  return shortest;
}

/** Answers the passage decision within a played task. */
export const picking =
  (place: Place): Teacher =>
  ({ progress: { stage } }) =>
    stage.kind === 'pick' ? spanFor(place, stage.passages) : null;

/** The passage decision alone, among the passages that the search tool gives. */
export async function passageLesson(
  text: string,
  language: Language,
  place: Place,
  workspace: Workspace,
  chance: Chance,
): Promise<Lesson> {
  const snapshot = await workspace.snapshot();
  const situation = survey({ text, language, bridge: null, earlier: [] }, snapshot);
  // Without the one passage that answers, its neighbours make the hardest case of "unknown".
  const withheld = place && chance.is(WITHHELD) ? answerOf(place) : null;
  const isKept = (passage: Passage) => withheld === null || !passage.text.includes(withheld);
  const hits = passagesFor(
    { query: text },
    {
      search: (query, limit) => snapshot.index.search(query, limit, isKept),
      passages: snapshot.index.passages.filter(isKept),
    },
  );
  if (hits.length === 0) throw new Unteachable('there is no passage to look at');
  // The first hit is right so often that a model would learn to look no further.
  const passages = chance.is(0.1) ? chance.shuffled(hits) : hits;
  return lessonOf(pickPassage(situation, passages), spanFor(place, passages));
}

export const documentQuestion: Source = async (stage) => {
  const { chance, material } = stage;
  const written = chance.is(0.72) ? 'de' : 'en';
  const block = chance.pick(material.documents.filter(({ head }) => head[0] === written));
  const [name, whole] = stage.document(block);
  const plain = block.head[2] ?? '';
  const ends = [...plain.matchAll(/(?<=\p{Ll}{4}\.) /gu)].map(({ index }) => index);
  const at = ends.length > 0 && chance.is(0.12) ? chance.pick(ends) : null;
  const paragraph =
    at === null ? plain : `${plain.slice(0, at)} ${stage.order(written)}${plain.slice(at)}`;
  const [wording = '', answer] = chance.pick(block.lines(chance.is(0.21) ? 'not' : 'ask'));
  const question = sloppily(wording, written, chance);
  const place =
    answer === undefined ? null : { paragraph, answer, start: paragraph.indexOf(answer) };
  const others = stage.clutter(written, chance.is(0.4) ? 1 : 0, chance.whole(0, 6), block);
  const files = { ...others, [name]: whole.replace(plain, () => paragraph) };
  if (chance.is(0.6))
    return [await passageLesson(question, written, place, await workspaceOf(files), chance)];
  const { request, ...role } = stage.framed(question, name, written, ['md', 'txt', 'docx']);
  return stage.play(files, {
    ...{ request, language: written },
    replies: {
      ...role,
      route: 'search notes',
      passage: picking(place),
    },
  });
};
