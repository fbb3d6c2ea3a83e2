export type Expectation =
  /** The bare value, as a number or as text after folding. `|` separates the items of a list. */
  | { kind: 'value'; accepted: (string | number)[] }
  /** The answer holds every one of these texts, and is no longer than `longest`. */
  | { kind: 'contains'; texts: string[]; longest: number }
  | { kind: 'artifact'; file: string; text: string }
  | { kind: 'small-talk' }
  | { kind: 'nothing-found' }
  | { kind: 'failure'; code: string };

export interface Scenario {
  task: string;
  /** By name. With none, the sample project stands in. */
  files: Record<string, string>;
  expect: Expectation;
  /** Runs as the tour does, with the simulated bridge. */
  tour?: boolean;
}

export const value = (wanted: string | number): Expectation => ({
  kind: 'value',
  accepted: [wanted],
});

/** A fact, not the whole file around it. */
export const quote = (text: string): Expectation => ({
  kind: 'contains',
  texts: [text],
  longest: 300,
});

export const content = (...texts: string[]): Expectation => ({
  kind: 'contains',
  texts,
  longest: Infinity,
});

export const artifact = (file: string, text: string): Expectation => ({
  kind: 'artifact',
  file,
  text,
});

export function on(files: Scenario['files'], tasks: [string, Expectation][]): Scenario[] {
  return tasks.map(([task, expect]) => ({ task, files, expect }));
}
