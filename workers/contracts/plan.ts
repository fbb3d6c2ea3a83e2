/** A task of several steps. All of this is stored data: a field may be added, and never changes its meaning. */

/** What code holds a subtask's result to. */
export const CHECKS = ['answer', 'table', 'chart', 'file'] as const;

export type Check = (typeof CHECKS)[number];

export const MOST_SUBTASKS = 10;

export interface Call {
  tool: string;
  input: unknown;
}

export interface Subtask {
  /** From 1. It stays the same when the plan changes. */
  id: number;
  text: string;
  /** The subtasks whose results it takes, by handle. */
  needs: number[];
  /** Whether it takes their bare values, and not their rows. */
  byValue?: true;
  check: Check;
  /** Where the plan or a skill has settled the call. Whoever changes `text` takes it away. */
  call?: Call;
}

export interface Plan {
  /** The goal, in the user's own words. */
  understood: string;
  subtasks: Subtask[];
  /** What was assumed on the user's behalf. */
  decisions: string[];
  open: string[];
}

export type Author = 'guardian' | 'planner' | 'user' | 'skill';

/** A plan that passed. The calls of its subtasks name its files, and get others in their place. */
export interface Skill {
  plan: Plan;
  /** A document has no columns. */
  files: { name: string; columns: string[] }[];
}

/** What the agent may do only with the user's consent. `before` and `after` are previews, as text. */
export interface Effect {
  kind: 'overwrite' | 'delete' | 'rename' | 'change-skill' | 'call' | 'fetch';
  /** The name of the file, the skill or the bridge's tool; for `fetch`, the address. */
  target: string;
  before: string;
  /** For `rename` the new name; for `delete`, ''; for `call` and `fetch`, what the bridge would do. */
  after: string;
}

/** The subtasks so that each follows those it needs, else in their order. Any in a circle are left out. */
export function inOrder(subtasks: readonly Subtask[]): Subtask[] {
  const placed: Subtask[] = [];
  const isReady = (subtask: Subtask) =>
    !placed.includes(subtask) && subtask.needs.every((id) => placed.some((it) => it.id === id));
  for (let next = subtasks.find(isReady); next; next = subtasks.find(isReady)) placed.push(next);
  return placed;
}

/** The ids, and those of all subtasks that build on them. */
export function withDependents({ subtasks }: Plan, ids: readonly number[]): number[] {
  const all = new Set(ids);
  for (const id of all) for (const it of subtasks) if (it.needs.includes(id)) all.add(it.id);
  return [...all];
}

export type PlanFlaw =
  'no-steps' | 'too-many' | 'empty-step' | 'same-id' | 'bad-check' | 'bad-need';

/** Why the plan cannot be run, or null. */
export function flawIn({ subtasks }: Plan): PlanFlaw | null {
  if (subtasks.length === 0) return 'no-steps';
  if (subtasks.length > MOST_SUBTASKS * 2) return 'too-many';
  if (subtasks.some(({ text }) => text.trim() === '')) return 'empty-step';
  if (new Set(subtasks.map(({ id }) => id)).size < subtasks.length) return 'same-id';
  if (subtasks.some(({ check }) => !CHECKS.includes(check))) return 'bad-check';
  return inOrder(subtasks).length < subtasks.length ? 'bad-need' : null;
}
