import type { Static, TSchema } from '@sinclair/typebox';
import type { Answer, Language, Lessons } from '../../contracts/answer.ts';
import type { Actor, Choice, Entry, Question, ToolResult } from '../../contracts/events.ts';
import type { Remembered } from '../../contracts/memory.ts';
import type { Effect } from '../../contracts/plan.ts';
import type { Memory } from '../aams/recall.ts';
import type { Material } from '../artifacts/material.ts';
import type { Bridge } from '../bridge/bridge.ts';
import type { Situation } from '../context/situation.ts';
import type { TableLead } from '../context/table-leads.ts';
import type { Decision } from '../decisions/decision.ts';
import type { ProbePage, RunProgram } from '../sandbox-line.ts';
import type { TableFile } from '../workspace/readers/reader.ts';
import type { Workspace } from '../workspace/workspace.ts';

export interface Kept {
  name: string;
  sha256: string;
}

export interface ToolContext {
  workspace: Workspace;
  bridge: Bridge | null;
  language: Language;
  runProgram: RunProgram;
  probePage?: ProbePage;
  corrections: Lessons;
  memory: Memory;
  /** The table that the task before gave, if this one follows up on it. */
  lastResult: TableFile | null;
  /** The task's result so far, in full. Tools take it by handle, so that the model never retypes it. */
  finding: () => Promise<Material | null>;
  /** The session's events before this task. */
  earlier: readonly Entry[];
  /** Whether the call ran before and was cut off, so that its effect may be there already. */
  isAgain: boolean;
  /** Resolves with the user's answer. It is logged, so a call that runs again does not ask again. */
  approve: (effect: Effect) => Promise<boolean>;
  /** Keeps a file that the call made: once, even if the call runs again. It may get another name. */
  keepFile: (name: string, bytes: Uint8Array, caption?: string, revises?: boolean) => Promise<Kept>;
  signal: AbortSignal;
}

export interface Clue {
  text: string;
  /** About how many of the request's words it accounts for. Prompts put the heaviest first. */
  weight: number;
}

/** One way to use a tool in the present situation: what the model says, and what that means. */
export interface Offer {
  text: string;
  choice: Choice;
  /** What code found that speaks for it, such as a matching column. The prompt shows it. */
  clue?: Clue;
  /** For a tool with a goal of its own: it is offered among the ways to an answer too. */
  isLikely?: boolean;
}

function clueOf({ columns, cells }: TableLead): Clue | undefined {
  const words = new Set([...columns.map(({ name }) => name), ...cells.map(({ value }) => value)]);
  // The name of a text column alone is the weakest sign that the answer is in a table.
  const isWeak = cells.length === 0 && columns.every(({ type }) => type !== 'number');
  return words.size > 0
    ? { text: [...words].join(', '), weight: words.size - (isWeak ? 0.5 : 0) }
    : undefined;
}

export const tableOffer = (tool: string, lead: TableLead): Offer => ({
  text: `${tool} ${lead.file.name}`,
  choice: { kind: 'prepare', tool, file: lead.file.name },
  clue: clueOf(lead),
});

export interface Tool<Schema extends TSchema = TSchema> {
  name: string;
  actor: Actor;
  schema: Schema;
  /** For a tool that makes something other than an answer: the word that the model picks it by. */
  goal?: string;
  /** None where the tool has nothing to work on. */
  offers(situation: Situation): Offer[];
  /** The decision that fills the input, for a tool that offers `prepare`. */
  prepare?(situation: Situation, file: string | null): Decision;
  /** A thrown `Fault` goes back to the model as text. */
  run(input: Static<Schema>, context: ToolContext): Promise<ToolResult> | ToolResult;
  /** The answer where a call that was well put found nothing; null if it failed otherwise. */
  noResult?(input: Static<Schema>, situation: Situation): Answer | null;
  /** The decision for one of the `questions` that `run` gave. */
  ask?(input: Static<Schema>, question: Question, situation: Situation): Decision;
  /** The decision among the `memories` that `run` gave. */
  choose?(input: Static<Schema>, entries: Remembered[], situation: Situation): Decision;
  /** The result once more, whole and typed, for a file. Without this, the answer is all there is. */
  material?(input: Static<Schema>, context: ToolContext): Promise<Material>;
  /** For a tool whose result is a file: its name, unless the request gives one. */
  yields?: Record<Language, string>;
}
