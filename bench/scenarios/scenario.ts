import type { Reply } from '../checks/reply.ts';
import type { Wanted } from '../checks/results.ts';

export type Expectation =
  /** The bare value, as a number or as text after folding. `|` separates the items of a list. */
  | { kind: 'value'; accepted: (string | number)[] }
  /** The answer holds every one of these texts. */
  | { kind: 'contains'; texts: string[] }
  /** The value is one passage that holds the text. The whole file around it does not pass. */
  | { kind: 'quote'; text: string }
  /** The whole answer, as text. */
  | { kind: 'answer'; text: string }
  /** It makes the scenario's `call`, and ends well. */
  | { kind: 'call' }
  | { kind: 'artifact'; file: string; text: string }
  /** It ends well, and every one of these is there. */
  | { kind: 'results'; results: Wanted[] }
  | ({ kind: 'reply' } & Reply)
  | { kind: 'small-talk' }
  | { kind: 'nothing-found' }
  | { kind: 'failure'; code: string };

export interface Scenario {
  task: string;
  /** By name. With none, the sample project stands in. */
  files: Record<string, string>;
  expect: Expectation;
  /** Its language, where that is also scored by itself. */
  part?: string;
  /** The first tool call that is meant. */
  call?: { tool: string; input: unknown };
  /** Facts that are in the memory. They stay there, so a suite with any runs last. */
  memory?: string[];
  /** A task that is run first, in the same session. */
  after?: string;
  /** Runs as the tour does, with the simulated bridge. */
  tour?: boolean;
}

export const value = (wanted: string | number): Expectation => ({
  kind: 'value',
  accepted: [wanted],
});

export const quote = (text: string): Expectation => ({ kind: 'quote', text });

export const content = (...texts: string[]): Expectation => ({ kind: 'contains', texts });

export const artifact = (file: string, text: string): Expectation => ({
  kind: 'artifact',
  file,
  text,
});

export function on(files: Scenario['files'], tasks: [string, Expectation][]): Scenario[] {
  return tasks.map(([task, expect]) => ({ task, files, expect }));
}
