import type { ToolSpec } from '../../workers/contracts/tool-spec.ts';
import type { Scenario } from '../scenarios/scenario.ts';

/** By parameter, the values that pass. `''` among them means that it may be left out. */
export type Accepted = Record<string, unknown[]>;

export interface CallTest {
  request: string;
  tools: ToolSpec[];
  /** Null where no tool is to be called. */
  gold: { name: string; accepted: Accepted } | null;
}

/** `part` is a language, a category or a half, which is also scored by itself. */
export type Item = { id: string; part?: string } & (
  { kind: 'task'; scenario: Scenario } | ({ kind: 'call' } & CallTest)
);

/** The first `limit`, taken from each part in turn, in their own order. */
export function limited(items: Item[], limit: number): Item[] {
  const counts = new Map<string | undefined, number>();
  const ranked = items.map((item) => {
    counts.set(item.part, (counts.get(item.part) ?? 0) + 1);
    return { item, rank: counts.get(item.part) ?? 0 };
  });
  const kept = new Set(
    ranked
      .sort((a, b) => a.rank - b.rank)
      .slice(0, limit)
      .map(({ item }) => item),
  );
  return items.filter((item) => kept.has(item));
}
