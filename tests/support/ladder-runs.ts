import type { LadderRun, RunOrder } from '../../workers/contracts/ladder.ts';

/** A made-up run that worked, on a CPU. */
export function madeUpRun(order: RunOrder, change: Partial<LadderRun> = {}): LadderRun {
  const { level, turn } = order;
  return {
    ...order,
    ...{ id: crypto.randomUUID(), time: new Date().toISOString(), check: 1, score: 2 },
    ...{ demands: [{ what: 'Says 42', isMet: true }], failure: null, subtasks: level },
    tokens: { prompt: 1000 * level + 100 * turn, cached: 200, completion: 50, estimated: false },
    ...{ modelCalls: 3 * level, seconds: 10 * level, vramMb: null, outOfMemory: 0 },
    ...{ flushes: 0, kernIntact: true, artifacts: [], commit: 'c0ffee1' },
    model: { name: 'Tiny', engine: 'cpu', revision: 'abc1234', adapter: null, planner: null },
    libraries: { '@wllama/wllama': '3.13.0' },
    machine: { gpu: null, cores: 8, browser: 'Chromium' },
    ...change,
  };
}
