import type { Answer, Passage } from '../../contracts/answer.ts';
import type { ModelInfo } from '../../contracts/completion.ts';
import {
  payloadsOf,
  type Artifact,
  type Choice,
  type Entry,
  type Payload,
  type PayloadOf,
  type Question,
  type ToolResult,
} from '../../contracts/events.ts';
import type { Failure } from '../../contracts/failure.ts';
import type { Remembered } from '../../contracts/memory.ts';
import type { Call } from '../../contracts/plan.ts';
import type { Correction } from '../context/prompt.ts';
import { clip } from '../text/words.ts';

export type { Call };

export type Stage =
  | { kind: 'start' }
  | { kind: 'goal'; tool: string | null }
  | { kind: 'prepare'; tool: string; file: string | null }
  | { kind: 'pick'; passages: Passage[] }
  /** The entries that the last call found. */
  | { kind: 'memories'; entries: Remembered[] }
  /** The last call's questions, the answers to the first of them, and how many of those were flushed. */
  | { kind: 'job'; questions: Question[]; values: (string | null)[]; flushed: number }
  | { kind: 'converse' }
  | { kind: 'answered'; answer: Answer };

export interface Setback extends Correction {
  cause: PayloadOf<'reply.rejected'>['mistake']['kind'] | 'tool-error' | 'refused';
}

/** Where a task stands or, under a plan, its present step. It is derived from the log alone. */
export interface Progress {
  stage: Stage;
  /** A call that the model asked for, and that has neither run nor been turned down. */
  pending: Call | null;
  /** A call that began and has not returned: the task was cut off in it. */
  running: Call | null;
  /** The one that was asked last. */
  model: ModelInfo | null;
  /** Whether it was asked with its adapter. */
  wasTuned: boolean;
  passes: number;
  /** The passes that count to no limit: answers to a tool's questions, planning, earlier steps. */
  fills: number;
  tokens: number;
  /** Whether the request is about the last task's result. Null until that is decided. */
  followsUp: boolean | null;
  /** The names of the decisions so far. */
  asked: string[];
  /** The name of the one that was asked last, and by name what each has settled on last. */
  asking: string;
  choices: Partial<Record<string, Choice>>;
  hasFlushed: boolean;
  replies: string[];
  /** Whether the last of them has been neither taken nor turned down. */
  isUnread: boolean;
  /** What went wrong at this stage, and the engine's failures since its last reply. */
  setbacks: Setback[];
  outages: Failure[];
  /** Why the bridge turned calls down. */
  refusals: string[];
  /** The calls that ran since the workspace last changed. */
  calls: Call[];
  /** Files that the request expects to be there. */
  expected: string[];
  /** Files that it only speaks of. */
  mentioned: string[];
  /** Files that the task is to make, and those that it made. */
  targets: string[];
  written: Artifact[];
  /** The latest result worth saving, and the call that gave it. */
  finding: { answer: Answer; call?: Call } | null;
}

const START: Progress = {
  stage: { kind: 'start' },
  pending: null,
  running: null,
  model: null,
  wasTuned: false,
  passes: 0,
  fills: 0,
  tokens: 0,
  followsUp: null,
  asked: [],
  asking: '',
  choices: {},
  hasFlushed: false,
  replies: [],
  isUnread: false,
  setbacks: [],
  outages: [],
  refusals: [],
  calls: [],
  expected: [],
  mentioned: [],
  targets: [],
  written: [],
  finding: null,
};

/** A long wrong reply would crowd out the task when it is shown to the model again. */
const LONGEST_ECHO = 300;
/** A program must be seen whole to be mended. */
const LONGEST_PROGRAM_ECHO = 2000;

type Change = Partial<Progress>;

const enter = (stage: Stage): Change => ({ stage, setbacks: [] });

function answered(answer: Answer, call?: Call): Change {
  const isFinding = answer.value !== null || answer.body !== null;
  return { ...enter({ kind: 'answered', answer }), finding: isFinding ? { answer, call } : null };
}

function setBack(now: Progress, cause: Setback['cause'], feedback: string): Change {
  const last = now.replies.at(-1) ?? '';
  const longest = cause === 'tool-error' ? LONGEST_PROGRAM_ECHO : LONGEST_ECHO;
  const reply = last.length > longest ? clip(last, LONGEST_ECHO) : last;
  return { pending: null, setbacks: [...now.setbacks, { cause, reply, feedback }] };
}

function afterChoice(now: Progress, choice: Choice): Change {
  switch (choice.kind) {
    case 'call':
      return { pending: { tool: choice.tool, input: choice.input } };
    case 'goal':
    case 'prepare':
    case 'converse':
      return enter(choice);
    case 'remote':
      return choice.tool === null
        ? { setbacks: [] }
        : enter({ kind: 'prepare', tool: 'bridge', file: null });
    case 'conclude':
      return answered(choice.answer);
    case 'scope':
      return { followsUp: choice.followsUp, setbacks: [] };
    case 'plan':
      return { setbacks: [], replies: [], asked: [], fills: now.passes, tokens: 0 };
    case 'fill':
      if (now.stage.kind !== 'job') return {};
      return {
        ...enter({ ...now.stage, values: [...now.stage.values, choice.value] }),
        fills: now.fills + 1,
        replies: [],
      };
    case 'mention':
      return { mentioned: [...now.mentioned, choice.file], setbacks: [] };
    case 'target':
      return choice.create
        ? { targets: [...now.targets, choice.file], setbacks: [] }
        : { expected: [...now.expected, choice.file], setbacks: [] };
  }
}

function afterResult(now: Progress, result: ToolResult): Change {
  switch (result.kind) {
    case 'answer':
      return answered(result.answer, now.calls.at(-1));
    case 'produced':
      return { ...answered(result.answer), written: [...now.written, ...result.artifacts] };
    case 'questions':
      return enter({ kind: 'job', questions: result.questions, values: [], flushed: 0 });
    case 'written':
      return {
        ...enter({ kind: 'answered', answer: result.answer }),
        written: [...now.written, result],
        calls: now.calls.slice(-1),
      };
    case 'passages':
      return enter({ kind: 'pick', passages: result.passages });
    case 'memories':
      return enter(result);
    case 'error':
      return setBack(now, 'tool-error', result.message);
    case 'refused':
      return {
        ...setBack(now, 'refused', `The bridge refused: ${result.reason}`),
        refusals: [...now.refusals, result.reason],
      };
  }
}

function change(now: Progress, payload: Payload): Change {
  switch (payload.type) {
    case 'model.asked':
      return {
        passes: payload.pass,
        wasTuned: payload.training === 'tuned',
        asking: payload.decision,
        asked: [...new Set([...now.asked, payload.decision])],
      };
    case 'model.replied': {
      const { text, usage } = payload.completion;
      const used = now.stage.kind === 'job' ? 0 : usage.promptTokens + usage.completionTokens;
      const tokens = now.tokens + used;
      return { tokens, replies: [...now.replies, text], isUnread: true, outages: [] };
    }
    case 'model.failed':
      return { outages: [...now.outages, payload.failure] };
    case 'reply.rejected':
      return { ...setBack(now, payload.mistake.kind, payload.mistake.feedback), isUnread: false };
    case 'decision.made': {
      const { choice, unasked: asking = now.asking } = payload;
      const asked = [...new Set([...now.asked, asking])];
      return {
        ...{ pending: null, asking, asked, choices: { ...now.choices, [asking]: choice } },
        ...afterChoice(now, choice),
        isUnread: false,
      };
    }
    case 'context.flushed':
      if (now.stage.kind !== 'job') return { hasFlushed: true };
      return { stage: { ...now.stage, flushed: now.stage.values.length } };
    case 'tool.called': {
      const call = { tool: payload.tool, input: payload.input };
      return { pending: null, running: call, calls: [...now.calls, call] };
    }
    case 'tool.returned':
      return { ...afterResult(now, payload.result), running: null };
    // The question is put again, so the reply that was lost must not pass for an earlier one.
    case 'task.resumed':
      return {
        replies: now.isUnread ? now.replies.slice(0, -1) : now.replies,
        isUnread: false,
        outages: [],
      };
    case 'plan.made':
    case 'step.started':
    case 'step.ended':
      return { ...START, model: now.model, passes: now.passes, fills: now.passes };
    case 'task.started':
      return { model: payload.model };
    // The failures of one model are not held against the next.
    case 'model.changed':
      return { model: payload.model, outages: [] };
    // Loading it again is a change.
    case 'model.released':
      return { model: null };
    default:
      return {};
  }
}

export function progressOf(events: readonly Entry[]): Progress {
  return events.reduce((now, { payload }) => ({ ...now, ...change(now, payload) }), START);
}

export const asWrittenLast = (artifacts: Artifact[]) => [
  ...new Map(artifacts.map((artifact) => [artifact.file, artifact])).values(),
];

/** The files that the events' calls have written, each as it was written last. */
export function writtenIn(events: readonly Entry[]): Artifact[] {
  const all = payloadsOf(events, 'tool.returned').flatMap(({ result }): Artifact[] => {
    if (result.kind === 'produced') return result.artifacts;
    return result.kind === 'written' ? [result] : [];
  });
  return asWrittenLast(all);
}
