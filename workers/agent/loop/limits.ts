import { PASSING, type Failure } from '../../contracts/failure.ts';
import { MOST_SUBTASKS } from '../../contracts/plan.ts';
import { clip } from '../text/words.ts';
import type { Progress, Setback } from './progress.ts';

/** Under a plan, passes, tokens and tries hold for each attempt at a step. */
export interface Limits {
  passes: number;
  tokens: number;
  /** Tries at one decision, and tries to get any reply from the engine. */
  tries: number;
  /** With 1, no plan is made. */
  steps: number;
  /** How often a plan may be changed because a step failed. */
  replans: number;
}

export const LIMITS: Limits = {
  passes: 12,
  tokens: 20_000,
  tries: 3,
  steps: MOST_SUBTASKS,
  replans: 2,
};

const CAUSES: Record<Setback['cause'], string> = {
  unreadable: 'it sent prose, or nothing, instead of an allowed reply',
  'broken-json': 'it sent broken JSON',
  'cut-off': 'its reply ran past the token limit',
  'unknown-tool': 'it named a tool that does not exist',
  'bad-input': 'it gave a tool invalid input',
  repeat: 'it repeated itself',
  'unbacked-claim': 'it made up a file or a figure',
  'tool-error': 'the tool could not do what it asked',
  refused: 'the bridge refused what it asked',
};

function stuck(setbacks: Setback[], last: Setback): Failure {
  const toolError = setbacks.findLast(({ cause }) => cause === 'tool-error');
  const reply = `Its last reply: "${clip(last.reply, 120)}"`;
  if (last.cause === 'repeat' || last.cause === 'tool-error') {
    return {
      code: last.cause === 'repeat' ? 'repeated-call' : 'unusable-replies',
      message: `The model got no further: ${CAUSES[last.cause]}. ${toolError?.feedback ?? reply}`,
    };
  }
  const isSame = setbacks.every((setback) => setback.reply === last.reply);
  const tries = `${setbacks.length} tries${isSame ? ', repeating the same one' : ''}`;
  return {
    code: 'unusable-replies',
    message: `The model gave no usable reply in ${tries}: ${CAUSES[last.cause]}. ${reply}`,
  };
}

/** Why the model may not be asked again, if there is a reason. */
export function exhaustion(progress: Progress, limits: Limits): Failure | null {
  const { outages, setbacks } = progress;
  const outage = outages.at(-1);
  if (outage && (outages.length >= limits.tries || !PASSING.includes(outage.code))) return outage;
  const setback = setbacks.at(-1);
  if (setback && setbacks.length >= limits.tries) return stuck(setbacks, setback);
  if (progress.passes - progress.fills >= limits.passes) {
    return {
      code: 'step-limit',
      message: `The task reached its limit of ${limits.passes} passes.`,
    };
  }
  if (progress.tokens >= limits.tokens) {
    return {
      code: 'token-limit',
      message: `The task reached its limit of ${limits.tokens} tokens.`,
    };
  }
  return null;
}
