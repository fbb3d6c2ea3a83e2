/** Two runs side by side, on the items that both have: base and tuned, or one adapter on two engines. */
import { isDeepStrictEqual } from 'node:util';
import { attempt, Fault } from '../workers/contracts/failure.ts';
import type { Result } from './runner.ts';
import { conductOf, scoreOf, type Score } from './statistics.ts';
import type { Item } from './suites/item.ts';
import { textAt } from './suites/lines.ts';

export interface Run {
  suites: Record<string, { items: Result[]; peakMemoryBytes: number | null }>;
}

/** Read before the new run starts, so that a wrong file costs no time. */
export async function earlierRun(path: string, planned: Map<string, Item[]>): Promise<Run> {
  const text = await textAt(path);
  const read = await attempt(() => {
    const run = JSON.parse(text) as Run;
    const isShared = [...planned].some(([name, items]) =>
      run.suites[name]?.items.some((result) => items.some(({ id }) => id === result.id)),
    );
    return isShared ? run : null;
  });
  if (!read.ok) throw new Fault('bad-input', `${path} is not what \`loupe bench --json\` prints.`);
  if (!read.value) throw new Fault('bad-input', `${path} has none of this run's items.`);
  return read.value;
}

function verdictOf({ score }: Score, { interval: [low, high] }: Score) {
  if (score > high) return 'better';
  return score < low ? 'worse' : 'within the interval';
}

const figuresOf = (items: Result[], peakMemoryBytes: number | null) => ({
  ...scoreOf(items),
  ...conductOf(items),
  peakMemoryBytes,
});

/** A question and its translation share their id. */
const keyOf = ({ id, part = '' }: Result) => `${part}/${id}`;

export function compared(run: Run, earlier: Run) {
  const entries = Object.entries(run.suites).flatMap(([name, suite]) => {
    const other = earlier.suites[name];
    const byKey = new Map(other?.items.map((result) => [keyOf(result), result]));
    const items = suite.items.filter((item) => byKey.has(keyOf(item)));
    if (!other || items.length === 0) return [];
    const then = items.flatMap((item) => byKey.get(keyOf(item)) ?? []);
    const now = figuresOf(items, suite.peakMemoryBytes);
    const before = figuresOf(then, other.peakMemoryBytes);
    const sameIn = (field: 'output' | 'replies') =>
      items.filter((item, at) => isDeepStrictEqual(item[field], then[at]?.[field])).length;
    const same = { sameOutput: sameIn('output'), sameReplies: sameIn('replies') };
    const verdict = verdictOf(now, before);
    return [[name, { items: items.length, before, now, verdict, ...same }] as const];
  });
  return Object.fromEntries(entries);
}

export type Comparison = ReturnType<typeof compared>;
