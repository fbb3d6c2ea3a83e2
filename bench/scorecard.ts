/** One run of the benchmark. This is the object that `loupe bench --json` prints: fields may be added only. */
import { execFileSync } from 'node:child_process';
import { cpus, totalmem, type } from 'node:os';
import { FINGERPRINTS } from '#tuning';
import type { DrivenApp } from '../cli/driver.ts';
import type { ResolvedEngine } from '../cli/engine-options.ts';
import { trainingIn } from '../workers/contracts/adapters.ts';
import type { ModelInfo } from '../workers/contracts/completion.ts';
import { BASELINES, runBaseline, type BaselineScore, type Weights } from './baselines/baselines.ts';
import { browserBytes } from './gauges.ts';
import { Runner, type Result } from './runner.ts';
import { conductOf, scoreOf } from './statistics.ts';
import type { Item } from './suites/item.ts';

export interface Progress {
  begin(name: string, steps: number): void;
  step(result?: Result): void;
}

export interface Plan {
  suites: Map<string, Item[]>;
  seed: number;
  baselines: boolean;
  /** Where the model is known, and nothing more is to be asked of it. */
  info?: ModelInfo;
}

const WITH_BASELINES = ['tables', 'tables-hard'];

/** Null outside a checkout. */
function commit(): string | null {
  try {
    const options = {
      cwd: new URL('.', import.meta.url),
      encoding: 'utf8',
      stdio: 'pipe',
    } as const;
    return execFileSync('git', ['describe', '--always', '--dirty', '--abbrev=12'], options).trim();
  } catch {
    return null;
  }
}

async function circumstancesOf(
  app: DrivenApp,
  { lineup, folder, served }: ResolvedEngine,
  info: ModelInfo,
) {
  const { adapter, name, engine, library } = info;
  const { guardian, planner } = lineup;
  const manifest = (await folder.wholeModels()).find(
    ({ id }) => 'model' in guardian && id === guardian.model,
  );
  const plannerId = planner && 'model' in planner ? planner.model : null;
  return {
    commit: commit(),
    time: new Date().toISOString(),
    model: {
      name,
      engine,
      library,
      revision: manifest?.revision ?? null,
      adapter: adapter?.file ?? null,
    },
    planner: served.find((it) => it.manifest.id === plannerId)?.manifest.name ?? plannerId,
    /** The decisions that run without the adapter. */
    untuned: Object.fromEntries(
      Object.keys(FINGERPRINTS)
        .map((decision) => [
          decision,
          adapter ? trainingIn(adapter, decision, FINGERPRINTS) : 'tuned',
        ])
        .filter(([, training]) => training !== 'tuned'),
    ) as Record<string, string>,
    machine: {
      system: type(),
      processor: cpus()[0]?.model ?? '',
      cores: cpus().length,
      memoryBytes: totalmem(),
      gpu: engine === 'gpu' ? (await app.call('capabilities')).adapter : null,
      browser: await app.page.evaluate<string>('navigator.userAgent'),
    },
  };
}

function suiteOf(items: Result[], peakBytes: number, baselines: Record<string, BaselineScore>) {
  const names = [...new Set(items.flatMap(({ part }) => part ?? []))];
  const parts = names.map(
    (name) => [name, scoreOf(items.filter(({ part }) => part === name))] as const,
  );
  return {
    ...scoreOf(items),
    parts: Object.fromEntries(parts),
    ...conductOf(items),
    /** Of the browser, on Linux. A local runtime's is not in it. */
    peakMemoryBytes: peakBytes || null,
    baselines,
    items,
  };
}

export async function score(
  app: DrivenApp,
  engine: ResolvedEngine,
  plan: Plan,
  progress: Progress,
) {
  const { seed } = plan;
  const info = plan.info ?? (await app.call('seat', { ...engine.lineup, stepsDown: false }));
  const circumstances = await circumstancesOf(app, engine, info);
  const allWeights: Weights[] = info.adapter ? ['base', 'tuned'] : ['base'];
  const runner = new Runner(app, seed);
  const suites: Record<string, ReturnType<typeof suiteOf>> = {};
  const fillsMemory = ([item]: Item[]) => Number(item?.kind === 'task' && !!item.scenario.memory);
  const inOrder = [...plan.suites].sort(([, a], [, b]) => fillsMemory(a) - fillsMemory(b));
  for (const [name, items] of inOrder) {
    const results: Result[] = [];
    let peak = 0;
    progress.begin(name, items.length);
    for (const item of items) {
      results.push(await runner.run(item));
      peak = Math.max(peak, browserBytes());
      progress.step(results.at(-1));
    }
    const baselines: Record<string, BaselineScore> = {};
    for (const baseline of plan.baselines && WITH_BASELINES.includes(name) ? BASELINES : []) {
      progress.begin(`${name}, ${baseline.name}`, items.length * allWeights.length);
      baselines[baseline.name] = await runBaseline(baseline, items, { app, seed, allWeights }, () =>
        progress.step(),
      );
    }
    suites[name] = suiteOf(results, peak, baselines);
  }
  return { ...circumstances, seed, suites };
}

export type Scorecard = Awaited<ReturnType<typeof score>>;
