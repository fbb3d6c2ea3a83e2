import { attempt } from '../contracts/failure.ts';
import type { LadderApi } from '../contracts/ladder.ts';
import type { BenchmarkStore } from './aams/benchmark-store.ts';
import type { EntryStore } from './aams/entry-store.ts';
import type { Agent, Surroundings } from './agent.ts';
import type { SafetySnapshot } from './backup/snapshot.ts';
import type { SandboxLine } from './sandbox-line.ts';

interface Parts extends Pick<Surroundings, 'models'> {
  benchmarks: BenchmarkStore;
  entries: EntryStore;
  snapshot: SafetySnapshot;
  sandbox: Pick<SandboxLine, 'run' | 'recognise' | 'probe'>;
}

/** The only part of bench/ that the app holds. It loads when it is first used. */
const loadLadder = () => import('../../bench/ladder/ladder.ts');

export function ladderApi(agent: Agent, parts: Parts): LadderApi {
  const { benchmarks, entries, snapshot, models, sandbox } = parts;
  return {
    readScenario: (rung, seed, language) =>
      attempt(async () => {
        const { scenarioAt, viewOf } = await loadLadder();
        return viewOf(scenarioAt(rung), rung, seed, language);
      }),
    runLevel: (order, circumstances, onEvent) =>
      attempt(() =>
        agent.aside(async (signal) => {
          const { scenarioAt, runLevel } = await loadLadder();
          const { run, trace } = await runLevel(
            scenarioAt(order),
            order,
            circumstances,
            {
              models,
              sandbox,
              signal,
              rig: {
                run: (program) => sandbox.run(program, signal),
                probe: (html, script) => sandbox.probe(html, script),
              },
            },
            onEvent,
          );
          await benchmarks.keep(run, trace);
          return run;
        }),
      ),
    ladderRuns: () => attempt(() => benchmarks.runs()),
    ladderTrace: (run) => attempt(() => benchmarks.trace(run)),
    forgetSeries: (series) =>
      attempt(() =>
        agent.change(async () => {
          const run = (await benchmarks.runs()).find((it) => it.series === series);
          if (run) await entries.forget(run.id, (gone) => snapshot.forget(gone));
        }),
      ),
  };
}
