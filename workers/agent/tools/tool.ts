import type { Static, TSchema } from '@sinclair/typebox';
import type { Answer, Language } from '../../contracts/answer.ts';
import type { Actor, Choice, ToolResult } from '../../contracts/events.ts';
import type { Bridge } from '../bridge/bridge.ts';
import type { Situation } from '../context/situation.ts';
import type { Decision } from '../decisions/decision.ts';
import type { Workspace } from '../workspace/workspace.ts';

export interface ToolContext {
  workspace: Workspace;
  bridge: Bridge | null;
  language: Language;
  /** The task's result so far. Tools take it by handle, so that the model never retypes it. */
  finding: Answer | null;
  /** Set when the result is for a file: it must be whole, however long. */
  unabridged: boolean;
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
}

export interface Tool<Schema extends TSchema = TSchema> {
  name: string;
  actor: Actor;
  schema: Schema;
  /** None where the tool has nothing to work on. */
  offers(situation: Situation): Offer[];
  /** The decision that fills the input, for a tool that offers `prepare`. */
  prepare?(situation: Situation, file: string | null): Decision;
  /** A thrown `Fault` goes back to the model as text. */
  run(input: Static<Schema>, context: ToolContext): Promise<ToolResult> | ToolResult;
}
