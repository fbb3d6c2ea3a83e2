/** Plans a request as the agent does. The right reply about a piece follows from where it stands. */
import { passingMemory } from '../../../workers/agent/aams/recall.ts';
import { NONE, type Decision } from '../../../workers/agent/decisions/decision.ts';
import { STEP } from '../../../workers/agent/decisions/split.ts';
import { QUESTION } from '../../../workers/agent/planning/clauses.ts';
import type { Ask } from '../../../workers/agent/planning/inquiry.ts';
import { jointsOf, type Joint } from '../../../workers/agent/planning/joints.ts';
import { makePlan } from '../../../workers/agent/planning/make-plan.ts';
import { clip, wordsOf } from '../../../workers/agent/text/words.ts';
import type { Language } from '../../../workers/contracts/answer.ts';
import { MOST_SUBTASKS } from '../../../workers/contracts/plan.ts';
import type { Chance } from '../chance.ts';
import { lessonOf, workspaceOf, type Lesson } from '../episode.ts';
import type { Files } from '../stage.ts';

export type Part =
  | {
      kind: 'step';
      text: string;
      /** To the other decisions about it, by name. */
      replies: Partial<Record<string, string>>;
      /** Whether its first words already ask. Else its order may follow a preamble. */
      asksAtOnce: boolean;
    }
  | { kind: 'remark'; text: string }
  /** Names the deliverable before the steps. It is neither a step nor idle, so it has no label. */
  | { kind: 'heading'; text: string };

export interface Strung {
  request: string;
  /** Each with its text as it stands in the request, and where. */
  parts: (Part & { from: number })[];
}

interface Piece {
  text: string;
  from: number;
  joint: Joint | undefined;
}

export function piecesOf(request: string, isTuned = true): Piece[] {
  const { pieces, joints } = jointsOf(request, isTuned);
  let end = 0;
  return pieces.map((text, at) => {
    const joint = joints[at - 1];
    const from = request.indexOf(text, end + (joint?.gap.length ?? 0));
    end = from + text.length;
    return { text, from, joint };
  });
}

/** Undefined where either reply could be defended. */
function splitReply({ text, from, joint }: Piece, { request, parts }: Strung): string | undefined {
  const to = from + text.length;
  const [part, ...later] = parts.filter((it) => it.from < to && from < it.from + it.text.length);
  if (!part || part.kind === 'heading') return undefined;
  const holdsLaterStep = later.some(({ kind }) => kind === 'step');
  if (part.kind === 'remark') return holdsLaterStep ? undefined : NONE;
  if (from <= part.from) {
    const isWhole = to >= part.from + part.text.length - 1;
    return isWhole || part.asksAtOnce ? STEP : undefined;
  }
  if (holdsLaterStep) return undefined;
  if (part.asksAtOnce) return NONE;
  const isFurtherQuestion = QUESTION.test(text) && /\p{L}/u.test(joint?.gap ?? '');
  const hasBegun = wordsOf(request.slice(part.from, from)).length > 3;
  return joint?.isLoose && hasBegun && !isFurtherQuestion ? NONE : undefined;
}

export async function planned(
  strung: Strung,
  language: Language,
  files: Files,
  isTuned = true,
): Promise<Lesson[]> {
  const pieces = piecesOf(strung.request, isTuned);
  let next = 0;
  const replyTo = ({ name, prompt }: Decision) => {
    const said = prompt.task.replace(/^\w+: /, '');
    if (name === 'split') {
      next = pieces.findIndex(({ text }, at) => at >= next && clip(text, 200) === said) + 1;
      const piece = pieces[next - 1];
      return piece && splitReply(piece, strung);
    }
    const part = strung.parts.find(({ text }) => wordsOf(text).join() === wordsOf(said).join());
    const reply = part?.kind === 'step' ? part.replies[name] : undefined;
    return reply === 'value' ? `value ${prompt.evidence.length}` : reply;
  };
  const lessons: Lesson[] = [];
  const ask: Ask = (decision) => {
    const tuned = decision.whenTuned?.() ?? decision;
    const reply = replyTo(tuned);
    // What the label leaves open is not taught, and planning goes on without it.
    if (reply === undefined) return Promise.resolve(decision.name === 'delivery' ? 'new' : NONE);
    const lesson = lessonOf(decision, reply);
    const reading = lesson.decision.parse(reply);
    lessons.push(lesson);
    const choice = reading.kind === 'choice' ? reading.choice : null;
    return Promise.resolve(choice?.kind === 'plan' ? (choice.parts[0] ?? '') : '');
  };
  const text = strung.request;
  const request = { text, language, bridge: null, earlier: [], memory: passingMemory() };
  const snapshot = await (await workspaceOf(files)).snapshot();
  await makePlan({ request, snapshot, ask, askPlanner: ask, isTuned }, MOST_SUBTASKS);
  return lessons;
}

/** What a request of one step teaches about its commas and its "and". Most have none to teach. */
export async function undivided(
  text: string,
  language: Language,
  files: Files,
  chance: Chance,
  asksAtOnce = false,
): Promise<Lesson[]> {
  // A question mark keeps code from offering most joints, and people leave it out.
  const request = chance.is(0.6) ? text.replace(/\?$/, '') : text;
  if (jointsOf(request, true).joints.length === 0) return [];
  const part = { kind: 'step', text: request, from: 0, replies: {}, asksAtOnce } as const;
  const lessons = await planned({ request, parts: [part] }, language, files);
  return lessons.filter(({ reply }) => reply === NONE);
}
