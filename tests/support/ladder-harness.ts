import type { Means } from '../../bench/ladder/attempt.ts';
import { runLevel } from '../../bench/ladder/run.ts';
import type { Demand, Scenario } from '../../bench/ladder/scenario.ts';
import type { Model } from '../../workers/contracts/completion.ts';
import type { Circumstances, RunOrder } from '../../workers/contracts/ladder.ts';
import { SHOP } from './planning-agent.ts';
import { checkFitForBackup, NO_SANDBOX } from './tasks.ts';

export const ORDER: RunOrder = {
  ...{ series: 'one', set: 'development', track: 'research', way: 'loupe' },
  ...{ level: 2, turn: 0, seed: 7, language: 'en' },
};

export const CIRCUMSTANCES: Circumstances = {
  ...{ revision: 'abc', vramMb: 900, plannerVramMb: 2000 },
  machine: { gpu: null, cores: 4, browser: 'none' },
};

export const says = (words: string): Demand => ({
  what: `says ${words}`,
  isMet: ({ said }) => said.some((it) => it.includes(words)),
});

export const holds = (file: string, words: string): Demand => ({
  what: `${file} holds ${words}`,
  isMet: ({ files }) => new TextDecoder().decode(files[file]).includes(words),
});

/** On the shop's table. */
export const asking = (request: string, ...demands: Demand[]): Scenario => ({
  title: { de: 'Laden', en: 'Shop' },
  draw: () => ({
    ...{ request, demands, files: { 'shop.csv': SHOP } },
    solution: () => ({ said: [], files: {} }),
  }),
});

export function meansOf(guardian: Model, planner: Model | null = null): Means {
  const { signal } = new AbortController();
  return {
    ...{ signal, sandbox: NO_SANDBOX },
    rig: { run: (program) => NO_SANDBOX.run(program, signal), probe: async () => null },
    models: {
      modelFor: async (role) => (role === 'planner' && planner) || guardian,
      hasPlanner: async () => planner !== null,
      restPlanner: async () => undefined,
    },
  };
}

export async function runWith(scenario: Scenario, means: Means, order: Partial<RunOrder> = {}) {
  const ignore = () => undefined;
  const made = await runLevel(scenario, { ...ORDER, ...order }, CIRCUMSTANCES, means, ignore);
  checkFitForBackup(made.trace);
  return made;
}
