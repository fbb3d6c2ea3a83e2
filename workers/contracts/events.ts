import type { Training } from './adapters.ts';
import type { Answer, Language, Passage } from './answer.ts';
import type { BridgeTool } from './bridge.ts';
import type { Completion, Message, ModelInfo, Role, TokenCount } from './completion.ts';
import type { Failure } from './failure.ts';
import type { Remembered } from './memory.ts';
import type { Author, Effect, Plan } from './plan.ts';

/** What a model settled on at one decision. */
export type Choice =
  | { kind: 'call'; tool: string; input: unknown }
  /** The tool is picked, and its input needs a decision of its own. */
  | { kind: 'prepare'; tool: string; file: string | null }
  /** The request names a file that is not there: is it to be made, or was it expected? */
  | { kind: 'target'; file: string; create: boolean }
  /** The request only speaks of that file, as a thing to remember may. */
  | { kind: 'mention'; file: string }
  /** Is the request about the table that the task before gave? */
  | { kind: 'scope'; followsUp: boolean }
  /** What is to be made: the tool that makes it, or null for an answer. */
  | { kind: 'goal'; tool: string | null }
  /** Which of the bridge's tools is to be called, or null for none. */
  | { kind: 'remote'; tool: string | null }
  /** The answer to a tool's next question. */
  | { kind: 'fill'; value: string | null }
  /** A part of a plan, in the terms of the decision that asked for it. */
  | { kind: 'plan'; parts: string[] }
  | { kind: 'converse' }
  | { kind: 'conclude'; answer: Answer };

export interface Mistake {
  kind:
    | 'unreadable'
    | 'broken-json'
    | 'cut-off'
    | 'unknown-tool'
    | 'bad-input'
    | 'repeat'
    | 'unbacked-claim';
  /** The words that go back to the model. */
  feedback: string;
}

export interface Artifact {
  file: string;
  /** The name that was asked for, which may have been taken. */
  requested: string;
  sha256: string;
}

/** What a tool needs the model to decide for one row or document. */
export interface Question {
  about: string;
  field: string;
  lines: string[];
}

export type ToolResult =
  | { kind: 'answer'; answer: Answer }
  | ({ kind: 'written'; answer: Answer } & Artifact)
  | { kind: 'produced'; artifacts: Artifact[]; answer: Answer }
  | { kind: 'questions'; questions: Question[] }
  | { kind: 'passages'; passages: Passage[] }
  | { kind: 'memories'; entries: Remembered[] }
  | { kind: 'error'; message: string }
  | { kind: 'refused'; by: 'bridge'; reason: string };

export type Outcome =
  { status: 'done'; answer: Answer } | { status: 'failed' | 'stopped'; failure: Failure };

export type Actor = 'model' | 'agent' | 'bridge';

/** A pass is one model call and what follows from it. Passes count from 1 within a task. */
export type Payload =
  | {
      type: 'task.started';
      text: string;
      language: Language;
      model: ModelInfo;
      seed: number;
      files: string[];
      bridge: 'simulated' | 'paired' | null;
      /** What a paired bridge had on offer. */
      bridgeTools?: BridgeTool[];
      /** Only of a tour task with a paired bridge. The simulated one implies it. */
      tour?: true;
      /** Only of a task that another program ran: that program, and its own record of the task. */
      imported?: { from: string; record: Record<string, unknown> };
      /** Only of a branch: its task, and how many of the next events are copies from there. */
      from?: { task: string; how: 'fork' | 'retry' | 'resume'; events: number };
      /** Whether a plan is to wait for the user's word. */
      review?: true;
    }
  /** It was cut off after the event before. */
  | { type: 'task.resumed' }
  /** The first plan, or a changed one. The `reopened` subtasks, and all that build on them, run anew. */
  | {
      type: 'plan.made';
      plan: Plan;
      by: Author;
      reopened: number[];
      /** The entry of the skill that it comes from. */
      skill?: string;
    }
  /** One attempt at a subtask. `reason` is why the one before failed, `on` the subtask whose table it takes. */
  | { type: 'step.started'; step: number; role: Role; reason: string | null; on?: number }
  /** It is done only if its check passed. `checked` then says what code looked at. */
  | { type: 'step.ended'; step: number; outcome: Outcome; artifacts: string[]; checked: string }
  | { type: 'user.steered'; text: string }
  | { type: 'approval.asked'; effect: Effect }
  | { type: 'approval.answered'; granted: boolean }
  /** Stored before the file is, so that a call which is cut off writes the same one again. */
  | { type: 'file.claimed'; file: string; requested: string; replaces: string | null }
  /** One flush cycle: the context held `tokens` of the `window`, and `stored` has left it. */
  | { type: 'context.flushed'; tokens: number; window: number; stored: string[] }
  /** The role's model was unloaded. */
  | { type: 'model.released'; role: Role }
  /** From here on another model answers: the planner, the guardian again, or a stand-in. */
  | { type: 'model.changed'; role: Role; model: ModelInfo }
  | {
      type: 'model.asked';
      pass: number;
      decision: string;
      messages: Message[];
      constrained: boolean;
      /** Only where the model has an adapter, and the reply is no free text. */
      training?: Training;
      prompt: TokenCount;
      /** How many examples and lines of evidence had to go for the prompt to fit. */
      trimmed: number;
    }
  | { type: 'model.replied'; pass: number; completion: Completion }
  | { type: 'model.failed'; pass: number; failure: Failure }
  | { type: 'reply.rejected'; pass: number; mistake: Mistake }
  /** `unasked` names a decision that needed no call of its own. */
  | { type: 'decision.made'; pass: number; choice: Choice; unasked?: string }
  | { type: 'tool.called'; pass: number; tool: string; input: unknown; actor: Actor }
  | { type: 'tool.returned'; pass: number; tool: string; result: ToolResult; ms: number }
  | { type: 'task.ended'; outcome: Outcome; artifacts: string[] }
  /** In place of what the user had forgotten. The event's `salt` is then ''. */
  | { type: 'erased' };

export type PayloadOf<T extends Payload['type']> = Extract<Payload, { type: T }>;

export const EVENT_VERSION = 1;

/**
 * The chain runs over `payloadHash`, not over the payload, so that erasing a payload together with
 * its salt leaves the chain whole and the text unguessable.
 */
export interface LogEvent {
  version: typeof EVENT_VERSION;
  id: string;
  session: string;
  task: string;
  /** Position in the session, from 0. */
  seq: number;
  /** ISO 8601, UTC. */
  time: string;
  /** The `hash` of the session's event before, or '' for the first. */
  previous: string;
  salt: string;
  payloadHash: string;
  hash: string;
  payload: Payload;
  /** Only where a merge filed the event under a branch: the two fields as its `hash` covers them. */
  original?: { id: string; session: string };
}

/** All that the loop needs of an event. */
export type Entry = Pick<LogEvent, 'payload'>;

export function payloadsOf<T extends Payload['type']>(
  events: readonly Entry[],
  type: T,
): PayloadOf<T>[] {
  const found: PayloadOf<T>[] = [];
  for (const { payload } of events) if (payload.type === type) found.push(payload as PayloadOf<T>);
  return found;
}

export const isTour = ({ bridge, tour }: Pick<PayloadOf<'task.started'>, 'bridge' | 'tour'>) =>
  bridge === 'simulated' || tour === true;
