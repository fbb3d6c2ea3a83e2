import type { Answer, Passage } from '../../contracts/answer.ts';
import type { ModelInfo } from '../../contracts/completion.ts';
import type {
  Artifact,
  Choice,
  Entry,
  Payload,
  PayloadOf,
  Question,
  ToolResult,
} from '../../contracts/events.ts';
import type { Failure } from '../../contracts/failure.ts';
import type { Remembered } from '../../contracts/memory.ts';
import type { Correction } from '../context/prompt.ts';
import { clip } from '../text/words.ts';

export interface Call {
  tool: string;
  input: unknown;
}

export type Stage =
  | { kind: 'start' }
  | { kind: 'goal'; tool: string | null }
  | { kind: 'prepare'; tool: string; file: string | null }
  | { kind: 'pick'; passages: Passage[] }
  /** The entries that the last call found. */
  | { kind: 'memories'; entries: Remembered[] }
  /** The last call's questions, and the answers to the first of them. */
  | { kind: 'job'; questions: Question[]; values: (string | null)[] }
  | { kind: 'converse' }
  | { kind: 'answered'; answer: Answer }
  | { kind: 'refused'; reason: string };

export interface Setback extends Correction {
  cause: PayloadOf<'reply.rejected'>['mistake']['kind'] | 'tool-error';
}

/** Where a task stands. It is derived from the log alone. */
export interface Progress {
  stage: Stage;
  /** A call that the model asked for, and that has neither run nor been turned down. */
  pending: Call | null;
  /** The one that was asked last. */
  model: ModelInfo | null;
  /** Whether it was asked with its adapter. */
  wasTuned: boolean;
  passes: number;
  /** The passes that answered a tool's questions. Neither they nor their tokens count to a limit. */
  fills: number;
  tokens: number;
  /** Whether the request is about the last task's result. Null until that is decided. */
  followsUp: boolean | null;
  /** The names of the decisions so far. */
  asked: string[];
  replies: string[];
  /** What went wrong at this stage, and the engine's failures since its last reply. */
  setbacks: Setback[];
  outages: Failure[];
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
  model: null,
  wasTuned: false,
  passes: 0,
  fills: 0,
  tokens: 0,
  followsUp: null,
  asked: [],
  replies: [],
  setbacks: [],
  outages: [],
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
    case 'conclude':
      return answered(choice.answer);
    case 'scope':
      return { followsUp: choice.followsUp, setbacks: [] };
    case 'plan':
      return { setbacks: [], replies: [] };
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
      return enter({ kind: 'job', questions: result.questions, values: [] });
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
      return enter({ kind: 'refused', reason: result.reason });
  }
}

function change(now: Progress, payload: Payload): Change {
  switch (payload.type) {
    case 'model.asked':
      return {
        passes: payload.pass,
        wasTuned: payload.training === 'tuned',
        asked: [...new Set([...now.asked, payload.decision])],
      };
    case 'model.replied': {
      const { text, usage } = payload.completion;
      const used = now.stage.kind === 'job' ? 0 : usage.promptTokens + usage.completionTokens;
      const tokens = now.tokens + used;
      return { tokens, replies: [...now.replies, text], outages: [] };
    }
    case 'model.failed':
      return { outages: [...now.outages, payload.failure] };
    case 'reply.rejected':
      return setBack(now, payload.mistake.kind, payload.mistake.feedback);
    case 'decision.made':
      return afterChoice(now, payload.choice);
    case 'tool.called':
      return { pending: null, calls: [...now.calls, { tool: payload.tool, input: payload.input }] };
    case 'tool.returned':
      return afterResult(now, payload.result);
    case 'task.started':
      return { model: payload.model };
    // The failures of one model are not held against the next.
    case 'model.changed':
      return { model: payload.model, outages: [] };
    default:
      return {};
  }
}

export function progressOf(events: readonly Entry[]): Progress {
  return events.reduce((now, { payload }) => ({ ...now, ...change(now, payload) }), START);
}
