/** What a scenario of the ladder is. All of this folder runs in the browser too. */
import type { Language } from '../../workers/contracts/answer.ts';
import type { Ending, Program } from '../../workers/contracts/sandbox.ts';
import type { Dice } from './dice.ts';

/** What an agent handed over, however it got there. */
export interface Delivery {
  /** Each answer that the user was shown, of a step or of the whole task. A table has a line a row. */
  said: string[];
  /** The files that it made. */
  files: Record<string, Uint8Array>;
}

/** Runs what was delivered. */
export interface Rig {
  run(program: Program): Promise<Ending>;
  /** Opens the page, and runs `script` in it as the body of an async function. Gives what it returns, or null. */
  probe(html: string, script: string): Promise<unknown>;
}

/** One thing that the request asks for. The hard check passes if all are met. */
export interface Demand {
  /** In the scenario's language, with the true values. */
  what: string;
  isMet(delivery: Delivery, rig: Rig): boolean | Promise<boolean>;
}

export interface Drawn {
  request: string;
  files: Record<string, string>;
  demands: Demand[];
  /** A right delivery, with which the check is tested. No agent sees it. */
  solution(): Delivery | Promise<Delivery>;
}

export interface Scenario {
  title: Record<Language, string>;
  draw(dice: Dice, language: Language): Drawn;
}
