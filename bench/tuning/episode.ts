/** Plays a task through the agent's own control flow, with a teacher in the model's place. */
import { answerFrom, type Answer, type Language } from '../../workers/contracts/answer.ts';
import type { Message } from '../../workers/contracts/completion.ts';
import type { Entry } from '../../workers/contracts/events.ts';
import { meaningsOf } from '../../workers/contracts/grammar.ts';
import { passingMemory, type Memory } from '../../workers/agent/aams/recall.ts';
import { simulatedBridge } from '../../workers/agent/bridge/simulated-bridge.ts';
import { messagesOf } from '../../workers/agent/context/prompt.ts';
import type { Handed, Situation } from '../../workers/agent/context/situation.ts';
import { formOf, tunedForm, type Decision } from '../../workers/agent/decisions/decision.ts';
import { AN_ANSWER, goal } from '../../workers/agent/decisions/goal.ts';
import { route } from '../../workers/agent/decisions/route.ts';
import { act } from '../../workers/agent/loop/act.ts';
import { foregone } from '../../workers/agent/loop/foregone.ts';
import { LIMITS } from '../../workers/agent/loop/limits.ts';
import { nextMove } from '../../workers/agent/loop/next-move.ts';
import { progressOf, type Call, type Progress } from '../../workers/agent/loop/progress.ts';
import type { Task } from '../../workers/agent/loop/task.ts';
import { handing, situationsWith } from '../../workers/agent/planning/handles.ts';
import { languageOf } from '../../workers/agent/text/language.ts';
import type { Tool } from '../../workers/agent/tools/tool.ts';
import { toolsFor } from '../../workers/agent/tools/tools.ts';
import { MemoryStore } from '../../workers/agent/workspace/memory-store.ts';
import { Workspace } from '../../workers/agent/workspace/workspace.ts';
import { mayBeOnText } from '../../workers/agent/writing/moves.ts';

/** One decision, and its right reply. */
export interface Lesson {
  decision: Decision;
  messages: Message[];
  reply: string;
}

export interface Scene {
  situation: Situation;
  progress: Progress;
  decision: Decision;
}

/** Null: the episode does not teach this decision, and ends here. */
export type Teacher = string | ((scene: Scene) => string | null);

export interface Episode {
  request: string;
  language: Language;
  workspace: Workspace;
  /** By the decision's name. */
  replies: Partial<Record<string, Teacher>>;
  hasBridge?: boolean;
  earlier?: Entry[];
  memory?: Memory;
  /** Makes it a step that takes these values. */
  handed?: Handed[];
}

/** Thrown for a label that the decision's grammar cannot spell, or that fails when it is run. */
export class Unteachable extends Error {}

/** Nothing is decided after these, and they would change the workspace or need a sandbox. */
const LAST_TOOLS = ['write', 'code', 'run', 'pack', 'compose', 'gist', 'delete', 'rename'];

const unused = () => Promise.reject(new Error('An episode has no model, sandbox or scanner.'));

export async function workspaceOf(files: Record<string, string>): Promise<Workspace> {
  const workspace = new Workspace(new MemoryStore(), { recognise: unused });
  for (const [name, text] of Object.entries(files))
    await workspace.add(name, new TextEncoder().encode(text));
  return workspace;
}

export function lessonOf(plain: Decision, reply: string): Lesson {
  const decision = { ...tunedForm(plain), name: formOf(plain) };
  if (!decision.grammar || !meaningsOf(decision.grammar, reply))
    throw new Unteachable(`${decision.name} cannot spell: ${reply}`);
  return { decision, messages: messagesOf(decision), reply };
}

function taskOf(episode: Episode, events: Entry[]): Task {
  const { request: text, workspace, earlier = [], memory = passingMemory() } = episode;
  return {
    ...{ text, workspace, earlier, memory, events, seed: 1, hasPlanner: false, limits: LIMITS },
    language: languageOf(text, episode.language),
    bridge: episode.hasBridge ? simulatedBridge : null,
    modelFor: unused,
    runProgram: unused,
    corrections: new Map(),
    signal: new AbortController().signal,
    record: (payload) => Promise.resolve(void events.push({ payload })),
    consent: () => Promise.resolve(false),
    showDraft: () => undefined,
    beforeStep: () => Promise.resolve(),
  };
}

const UNMEASURED = {
  finish: 'stop',
  usage: { promptTokens: 0, cachedTokens: 0, completionTokens: 0, estimated: true },
  timing: { promptMs: 0, outputMs: 0 },
} as const;

function replyTo(scene: Scene, { replies }: Episode): string | null {
  const teacher = replies[scene.decision.name] ?? null;
  return typeof teacher === 'function' ? teacher(scene) : teacher;
}

/** A teacher may name the table also where it is the only one. */
function routeLesson(decision: Decision, reply: string, { offered }: Situation): Lesson {
  const isOnly = offered.length === 1 && reply === `query ${offered[0]?.file.name}`;
  return lessonOf(decision, isOnly ? 'query' : reply);
}

/** The last one is acted on. A task's opening teaches the goal alone too, as planning asks for it so. */
function lessonsAt(scene: Scene, episode: Episode, tools: Tool[]): Lesson[] {
  const { decision, situation, progress } = scene;
  const reply = replyTo(scene, episode);
  if (reply === null || decision.grammar === null) return [];
  if (decision.name === 'route') return [routeLesson(decision, reply, situation)];
  if (decision.name !== 'goal') return [lessonOf(decision, reply)];
  const asking = route(situation, tools, null, mayBeOnText(progress, situation));
  const way = reply === AN_ANSWER.text ? replyTo({ ...scene, decision: asking }, episode) : reply;
  const alone = lessonOf(goal(situation, tools), reply);
  return way === null ? [alone] : [alone, routeLesson(decision, way, situation)];
}

export interface Played {
  lessons: Lesson[];
  /** The first tool call, if it came to one. */
  call?: Call;
  /** Only if the task was played to its end. */
  answer?: Answer;
}

export async function play(episode: Episode): Promise<Played> {
  const task = taskOf(episode, []);
  const tools = toolsFor(task.bridge !== null);
  const situations = situationsWith(
    handing(task.text, episode.handed ?? []),
    task,
    await task.workspace.snapshot(),
  );
  const lessons: Lesson[] = [];
  for (;;) {
    const progress = progressOf(task.events);
    const [setback] = progress.setbacks;
    if (setback) throw new Unteachable(`a tool refused: ${setback.feedback}`);
    const situation = situations(progress);
    const move = nextMove(progress, situation, tools);
    const call = progress.calls[0] ?? progress.pending ?? undefined;
    if (move.kind === 'finish') return { lessons, call, answer: move.answer };
    if (move.kind === 'fail' || (move.kind === 'call' && LAST_TOOLS.includes(move.tool)))
      return { lessons, call };
    if (move.kind === 'call') {
      await act(task, move, tools, progress, { lastResult: situation.lastResult });
      continue;
    }
    const { decision } = move;
    const pass = progress.passes + 1;
    const known = foregone(decision, progress);
    if (known) {
      await task.record({ type: 'decision.made', pass, choice: known, unasked: decision.name });
      continue;
    }
    const taught = lessonsAt({ situation, progress, decision }, episode, tools);
    const lesson = taught.at(-1);
    if (!lesson) return { lessons, call };
    const { messages, reply } = lesson;
    const reading = lesson.decision.parse(reply);
    if (reading.kind === 'mistake') throw new Unteachable(reading.mistake.feedback);
    lessons.push(...taught);
    await task.record({
      ...{ type: 'model.asked', pass, decision: decision.name, messages, training: 'tuned' },
      ...{ prompt: { tokens: 0, estimated: true }, constrained: true, trimmed: 0 },
    });
    await task.record({ type: 'model.replied', pass, completion: { ...UNMEASURED, text: reply } });
    await task.record({ type: 'decision.made', pass, choice: reading.choice });
  }
}

/** The log of a task that gave a table's rows. */
export const afterShowing = (file: string) => afterCall('query', { file, operation: 'rows' });

export function afterCall(tool: string, input: object): Entry[] {
  const model = {
    engine: 'demo',
    library: 'rules',
    name: '',
    contextWindow: { tokens: 0, estimated: true },
  } as const;
  const outcome = { status: 'done', answer: answerFrom({ text: '', basis: '' }) } as const;
  return [
    {
      payload: {
        type: 'task.started',
        text: '',
        language: 'en',
        model,
        seed: 1,
        files: [],
        bridge: null,
      },
    },
    { payload: { type: 'tool.called', pass: 1, tool, input, actor: 'agent' } },
    { payload: { type: 'task.ended', outcome, artifacts: [] } },
  ];
}
