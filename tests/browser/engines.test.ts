import { beforeEach, describe, expect, test } from 'vitest';
import { withApp, type DrivenApp } from '../../cli/driver.ts';
import { resolveEngine, type EngineOptions } from '../../cli/engine-options.ts';
import { payloadsOf } from '../../workers/contracts/events.ts';
import { whyNoGpuForGguf } from '../../workers/contracts/inference-api.ts';
import { lineupOf, type EngineChoice } from '../../workers/contracts/pool.ts';
import { reportOf } from '../../workers/contracts/report.ts';
import { fakeRuntime, schemaOnly } from '../support/fake-runtime.ts';
import { listen } from '../support/loopback.ts';
import { needBrowser } from '../support/needs.ts';
import { llamaServer, MODEL, pulledModel } from '../support/real-model.ts';

async function on(
  options: EngineOptions,
  work: (app: DrivenApp, choice: EngineChoice) => Promise<void>,
) {
  const engine = await resolveEngine(options);
  await withApp(
    engine,
    undefined,
    () => undefined,
    (app) => work(app, engine.lineup.guardian),
  );
}

async function keepsContract(app: DrivenApp, choice: EngineChoice): Promise<void> {
  const checks = await app.call('checkContract', choice);
  expect(checks).toHaveLength(8);
  expect(checks.filter(({ problem }) => problem !== null)).toEqual([]);
}

/** The whole loop, with the real model behind the engine. */
const alsoWorks = (estimated: boolean) => async (app: DrivenApp, choice: EngineChoice) => {
  await keepsContract(app, choice);
  await app.call('seat', lineupOf(choice));
  const report = reportOf(await app.call('run', 'Was steht in messung.csv?', 1, false));
  expect(report).toMatchObject({ status: 'done', usage: { estimated } });
  expect(payloadsOf(report.events, 'reply.rejected')).toEqual([]);
};

beforeEach((context) => void needBrowser(context));

describe('the engine contract holds for', () => {
  test('demo', () => on({ engine: 'demo' }, keepsContract));

  test('cpu', async (context) => {
    await on({ engine: 'cpu', model: (await pulledModel(context)).gguf }, keepsContract);
  });

  test('local, on llama-server', async (context) => {
    await on({ engine: 'local', url: await llamaServer(context) }, alsoWorks(false));
  });

  test('local, on a server that takes only a JSON Schema and counts no tokens', async (context) => {
    const { url } = await listen(fakeRuntime(schemaOnly(await llamaServer(context))));
    await on({ engine: 'local', url }, alsoWorks(true));
  });

  test('gpu', async (context) => {
    const { models } = await pulledModel(context);
    await on({ engine: 'gpu', model: MODEL, models }, async (app, choice) => {
      const lack = whyNoGpuForGguf(await app.call('capabilities'));
      if (!lack) return keepsContract(app, choice);
      await expect(app.call('seat', lineupOf(choice))).rejects.toMatchObject({ code: 'no-gpu' });
      context.skip(`Needs a real GPU, but ${lack}.`);
    });
  });
});
